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

    /// A dock behind another tab counts as shown, so the window says when this can really be seen.
    void setExposed(bool isExposed);

private:
    void refresh() override;
    void show(const ChangeReport& report);

    QLabel *m_text, *m_picture;
    CatalogPtr m_compared;
    bool m_isExposed = false;
    LatestJob m_job{tr("Comparing with the saved pack"), QThread::NormalPriority};
};

} // namespace fauna
