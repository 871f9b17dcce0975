#include "kit/health_panel.h"

#include "document/qt_strings.h"
#include "document/showcase.h"
#include "widgets/theme.h"

namespace fauna {

HealthPanel::HealthPanel(KitEditorContext& context) : m_context(context) {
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
        const HealthFinding finding = m_findings[row(item)];
        m_context.select(finding.part);
        m_context.workspace.previewSettings.setRecipe(finding.specimen);
    };
    connect(this, &QListWidget::itemClicked, this, jump);
    connect(this, &QListWidget::itemActivated, this, jump);
    addItem(tr("Checking…"));
}

void HealthPanel::refresh() {
    if (std::exchange(m_examined, m_context.workspace.document.catalog()) ==
        m_context.workspace.document.catalog())
        return;
    m_isCurrent = false;
    m_job.cancel();
    m_delay.start();
}

void HealthPanel::check() {
    if (const std::optional<Showcase> showcase = showcaseFor(*m_examined, m_context.entity))
        m_job.start(
            [showcase](const std::atomic_bool& cancelled) {
                return checkHealth(showcase->species, showcase->palette, {}, cancelled);
            },
            [this](const std::vector<HealthFinding>& findings) { list(findings); });
}

void HealthPanel::list(const std::vector<HealthFinding>& findings) {
    m_findings = findings;
    m_isCurrent = true;
    clear();
    for (const HealthFinding& finding : findings)
        new QListWidgetItem(icon("warning"),
                            tr("Seed %1: %2.").arg(finding.specimen.seed).arg(toQt(finding.message)), this);
    if (findings.empty())
        addItem(tr("Nothing is clipped, detached, hidden or blind in %1 seeds, or at either end of any gene.")
                    .arg(HealthCheck().seeds));
    Q_EMIT checked(countOf(findings));
}

} // namespace fauna
