#pragma once

#include "delivery/change_report.h"
#include "jobs/latest_job.h"
#include "widgets/entity_view.h"

class QLabel;

namespace fauna {

/// What saving would change for players, worked out on a worker while the panel shows.
class ChangesPanel : public LiveView {
    Q_OBJECT
public:
    explicit ChangesPanel(Workspace workspace);

private:
    void refresh() override;
    void show(const ChangeReport& report);
    /// A dock behind another tab counts as shown, so this catches it coming to the front.
    void paintEvent(QPaintEvent*) override { QTimer::singleShot(0, this, &ChangesPanel::refresh); }

    QLabel *m_text, *m_picture;
    CatalogPtr m_compared;
    LatestJob m_job{tr("Comparing with the saved pack"), QThread::NormalPriority};
};

} // namespace fauna
