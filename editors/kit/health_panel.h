#pragma once

#include "analysis/health_check.h"
#include "jobs/latest_job.h"
#include "kit/kit_editor_context.h"

#include <QListWidget>
#include <QTimer>

namespace fauna {

/// What a health check of the kit finds, kept up to date in the background. Choosing a finding shows its
/// specimen.
class HealthPanel : public QListWidget {
    Q_OBJECT
public:
    explicit HealthPanel(KitEditorContext& context);

    void refresh();
    /// False while a check is due or running.
    [[nodiscard]] bool isCurrent() const { return m_isCurrent; }
    [[nodiscard]] const std::vector<HealthFinding>& findings() const { return m_findings; }

Q_SIGNALS:
    void checked(int findings);

private:
    void check();
    void list(const std::vector<HealthFinding>& findings);

    KitEditorContext& m_context;
    CatalogPtr m_examined;
    std::vector<HealthFinding> m_findings;
    bool m_isCurrent = false;
    QTimer m_delay;
    LatestJob m_job{tr("Checking the kit's health")};
};

} // namespace fauna
