#include "kit/health_panel.h"

#include "document/strings.h"
#include "widgets/theme.h"

namespace fauna {

HealthPanel::HealthPanel(KitDesk& desk) : m_desk(desk) {
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSpacing(2);
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Health"));
    m_delay.setSingleShot(true);
    m_delay.setInterval(400);
    connect(&m_delay, &QTimer::timeout, this, &HealthPanel::check);
    const auto jump = [this](const QListWidgetItem* item) {
        if (row(item) >= countOf(m_findings))
            return;
        const Finding finding = m_findings[row(item)];
        m_desk.select(finding.part);
        m_desk.workspace.viewpoint.setRecipe(finding.specimen);
    };
    connect(this, &QListWidget::itemClicked, this, jump);
    connect(this, &QListWidget::itemActivated, this, jump);
    addItem(tr("Checking…"));
}

void HealthPanel::refresh() {
    if (std::exchange(m_examined, m_desk.workspace.document.catalog()) == m_desk.workspace.document.catalog())
        return;
    m_isCurrent = false;
    m_job.cancel();
    m_delay.start();
}

void HealthPanel::check() {
    if (const std::optional<Model> model = modelFor(*m_examined, m_desk.entity))
        m_job.start(
            [model](const std::atomic_bool& cancelled) {
                return checkHealth(model->species, model->palette, {}, cancelled);
            },
            [this](const std::vector<Finding>& findings) { list(findings); });
}

void HealthPanel::list(const std::vector<Finding>& findings) {
    m_findings = findings;
    m_isCurrent = true;
    clear();
    for (const Finding& finding : findings)
        new QListWidgetItem(icon("warning"),
                            tr("Seed %1: %2.").arg(finding.specimen.seed).arg(toQt(finding.message)), this);
    if (findings.empty())
        addItem(tr("Nothing is clipped, detached, hidden or blind in %1 seeds, or at either end of any gene.")
                    .arg(HealthCheck().seeds));
    Q_EMIT checked(countOf(findings));
}

} // namespace fauna
