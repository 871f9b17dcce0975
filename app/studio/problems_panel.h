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
    Diagnostics m_advice;
    QTimer m_delay;
    LatestJob m_job{tr("Checking the pack")};
};

} // namespace fauna
