#include "biome/why_panel.h"

#include "analysis/share_gap.h"
#include "document/qt_strings.h"
#include "widgets/theme.h"
#include "widgets/wrapping_delegate.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace fauna {

WhyPanel::WhyPanel(Workspace workspace, EntityRef biome, BackgroundSurvey& survey)
    : SurveyedView(workspace, std::move(biome), survey), m_species(choiceBox(tr("The species to ask about"))),
      m_verdict(headingLabel({})), m_gates(new QTreeWidget) {
    m_species->setObjectName("why-species");
    m_verdict->setObjectName("verdict");
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_gates->setObjectName("gates");
    m_gates->setAccessibleName(tr("Gates"));
    m_gates->setColumnCount(3);
    m_gates->setHeaderHidden(true);
    m_gates->setRootIsDecorated(false);
    m_gates->setItemDelegate(new WrappingDelegate(*m_gates));
    m_gates->header()->setStretchLastSection(false);
    m_gates->header()->setMinimumSectionSize(0);
    m_gates->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_gates->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    connect(m_species, &QComboBox::activated, this, &WhyPanel::catchUp);
    const auto follow = [this](QTreeWidgetItem* item) {
        const auto [owner, field] = m_fields[m_gates->indexOfTopLevelItem(item)];
        selection().select(owner, field);
    };
    connect(m_gates, &QTreeWidget::itemClicked, this, follow);
    connect(m_gates, &QTreeWidget::itemActivated, this, follow);

    auto* header = new QHBoxLayout;
    header->addWidget(m_species);
    header->addWidget(m_verdict, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addWidget(m_gates, 1);
}

/// Selecting a row asks about its species.
void WhyPanel::listSpecies(const BiomePlan& biome) {
    QVariant chosen = m_species->currentData();
    const int row = selectedRow();
    if ((std::exchange(m_followedRow, row) != row && row >= 0) ||
        (!chosen.isValid() && !biome.source->spawns.empty()))
        chosen = toQt(biome.source->spawns[std::max(row, 0)].species);
    m_species->clear();
    for (const SpeciesPlan& species : catalog().species)
        m_species->addItem(toQt(displayName(species.id, *species.source)), toQt(species.id));
    m_species->setCurrentIndex(std::max(m_species->findData(chosen), 0));
}

void WhyPanel::refresh() {
    m_gates->clear();
    m_fields.clear();
    const BiomePlan* own = plan();
    if (own == nullptr || catalog().species.empty())
        return m_verdict->setText(own == nullptr ? tr("Mend the errors in Problems first.")
                                                 : tr("There are no species."));
    listSpecies(*own);
    const SpeciesPlan& species = catalog().species[m_species->currentIndex()];
    const Moment moment = previewSettings().moment();
    Explanation explanation = selectedRow() >= 0 && own->source->spawns[selectedRow()].species == species.id
                                  ? explainRow(catalog(), *own, selectedRow(), moment)
                                  : explainSpecies(catalog(), *own, species, moment);
    m_verdict->setText(
        (explanation.failed().empty() ? tr("spawns at %1 in %2") : tr("does not spawn at %1 in %2"))
            .arg(toQt(clockTime(moment.hour)), toQt(nameOf(moment.season))));

    if (const std::optional<SpawnedRows> spawned = spawnedAt(moment); spawned && explanation.failed().empty())
        explanation.gates.push_back(explainShare(*own, explanation.row, moment, *spawned));
    std::stable_partition(explanation.gates.begin(), explanation.gates.end(),
                          [](const GateReport& gate) { return !gate.isOpen || gate.isCutting; });
    for (const GateReport& gate : explanation.gates) {
        auto* item = new QTreeWidgetItem(m_gates, {toQt(asWords(gate.gate)), asSentence(gate.finding)});
        const char* openIcon = gate.isCutting ? "warning" : "met";
        item->setIcon(0, icon(gate.isOpen ? openIcon : "error"));
        item->setForeground(0, palette().link());
        item->setForeground(1,
                            gate.isOpen && !gate.isCutting ? palette().placeholderText() : palette().text());
        item->setToolTip(
            0, asTip(tr("Go to %1 in %2").arg(toQt(joined(gate.field, " › ")), toQt(gate.entity.text()))));
        m_fields.emplace_back(gate.entity, gate.field);
        if (!gate.remedy)
            continue;
        auto* remedy = new QToolButton;
        remedy->setText(toQt(gate.remedy->label));
        remedy->setObjectName(toQt("remedy " + gate.gate));
        connect(remedy, &QToolButton::clicked, this,
                [this, gate, value = gate.remedy->value] { document().set(gate.entity, gate.field, value); });
        m_gates->setItemWidget(item, 2, remedy);
    }
}

} // namespace fauna
