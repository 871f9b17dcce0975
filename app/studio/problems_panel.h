#pragma once

#include "document/workspace.h"
#include "jobs/latest_job.h"

#include <QTimer>
#include <QTreeWidget>

namespace fauna {

/// The pack's problems, and the notes of the last import. Choosing one selects what it is about.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(Workspace workspace);

    void setNotes(Diagnostics notes);
    /// The list otherwise trails an edit by a moment, so that a drag does not wait for it.
    void seekAdvice();
    void refresh();

Q_SIGNALS:
    void counted(int errors, int others);

private:
    Workspace m_workspace;
    Diagnostics m_notes, m_shown;
    /// The edit that the notes came with, and the position in the history just after it. They go if it is
    /// undone.
    const QUndoCommand* m_notedStep = nullptr;
    int m_notedAt = 0;
    Diagnostics m_advice;
    QTimer m_delay;
    LatestJob m_job{tr("Checking the pack")};
};

} // namespace fauna
