#include "ecology_page/rates_tree.h"

#include "widgets/number_field.h"
#include "widgets/theme.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QToolButton>

namespace fauna {

RatesTree::RatesTree(Document& document, EntityRef biome) : m_document(document), m_biome(std::move(biome)) {
    setObjectName("rates");
    setAccessibleName(tr("Verdicts and rates"));
    setColumnCount(3);
    setHeaderHidden(true);
    setIndentation(14);
    setColumnWidth(0, 20 * fontMetrics().averageCharWidth() + 28);
    setColumnWidth(1, 20 * fontMetrics().averageCharWidth());
    connect(this, &QTreeWidget::itemExpanded, this, &RatesTree::showRows);
}

void RatesTree::follow(const PopulationRun& run) {
    std::vector<Parameter> parameters = parametersOf(*run.catalog, run.web);
    const bool isSame =
        std::equal(parameters.begin(), parameters.end(), m_parameters.begin(), m_parameters.end(),
                   [](const Parameter& a, const Parameter& b) { return a.path == b.path; }) &&
        topLevelItemCount() == 1 + run.members() + countOf(run.web.starving);
    m_parameters = std::move(parameters);
    m_names.clear();
    for (int member = 0; member < run.members(); ++member)
        m_names << run.nameOf(member);
    if (!isSame)
        rebuild(run);
    topLevelItem(0)->setText(0, tr("The land: %1 km², where a unit is %2 animals")
                                    .arg(toQt(roughly(run.web.settings.areaKm2)),
                                         toQt(roughly(animalsPerUnitOf(run.web.settings)))));
    showRows();
}

void RatesTree::rebuild(const PopulationRun& run) {
    const QSignalBlocker quiet(this);
    clear();
    m_rows.clear();
    const auto addHeading = [this](const QString& text, const QIcon& picture) {
        auto* item = new QTreeWidgetItem(this, {text});
        item->setIcon(0, picture);
        item->setFirstColumnSpanned(true);
    };
    addHeading({}, icon("biome"));
    for (int member = 0; member < run.members(); ++member) {
        QPixmap swatch(12, 12);
        swatch.fill(run.colourOf(member));
        addHeading(m_names[member] + " …", swatch);
    }
    for (const int species : run.web.starving)
        addHeading(tr("%1 has no food here")
                       .arg(toQt(entityName(run.catalog->pack,
                                            {Section::Species, run.catalog->species[species].id}))),
                   icon("warning"));
    for (const Parameter& parameter : m_parameters)
        m_rows.push_back(new QTreeWidgetItem(topLevelItem(parameter.member + 1)));
    if (run.members() > 0 && run.members() <= 3)
        topLevelItem(1)->setExpanded(true);
}

void RatesTree::showRows() {
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Parameter& parameter = m_parameters[i];
        QTreeWidgetItem& row = *m_rows[i];
        if (!row.parent()->isExpanded())
            continue;
        const double figures = std::pow(10, std::floor(std::log10(std::max(parameter.value, 1e-300))) - 3);
        fieldFor(row, parameter.path)
            ->setValue(parameter.isGiven || parameter.value == 0 ? parameter.value
                                                                 : roundedTo(parameter.value, figures));
        itemWidget(&row, 1)->findChild<QToolButton*>()->setEnabled(parameter.isGiven);
        row.setText(0, toQt(parameter.label));
        row.setText(2, parameter.isGiven ? tr("Yours") : toQt(parameter.origin));
        row.setForeground(2, palette().placeholderText());
        row.setToolTip(0, asTip(toQt(schemaOf(Section::Biomes).at(parameter.path)->info.help)));
        row.setToolTip(2, asTip(toQt(parameter.origin)));
    }
}

NumberField* RatesTree::fieldFor(QTreeWidgetItem& item, const Path& path) {
    if (QWidget* holder = itemWidget(&item, 1))
        return holder->findChild<NumberField*>();
    auto* field = new NumberField(*schemaOf(Section::Biomes).at(path));
    field->setAccessibleName(toQt(asWords(path.back())));
    connect(field, &NumberField::edited, this, [this, path, field](double value, Gesture gesture) {
        field->setValue(value);
        m_document.set(m_biome, path, Tree::ofNumber(value), gesture);
        Q_EMIT edited(path);
    });
    QToolButton* reset = iconButton("reset", tr("Go back to the derived value"));
    connect(reset, &QToolButton::clicked, this, [this, path] { m_document.remove(m_biome, path); });
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(field, 1);
    row->addWidget(reset);
    row->parentWidget()->setObjectName(toQt(joined(path, ".")));
    setItemWidget(&item, 1, row->parentWidget());
    return field;
}

void RatesTree::setVerdicts(const std::vector<Verdict>& verdicts) {
    for (int member = 0; member < countOf(verdicts); ++member) {
        QTreeWidgetItem& item = *topLevelItem(member + 1);
        item.setText(0, m_names[member] + " " + toQt(verdicts[member].words));
        item.setToolTip(0, asTip(item.text(0)));
    }
}

int RatesTree::pickedMember() const {
    QTreeWidgetItem* item = currentItem();
    if (item != nullptr && item->parent() != nullptr)
        item = item->parent();
    const int member = item != nullptr ? indexOfTopLevelItem(item) - 1 : -1;
    return member < m_names.size() ? member : -1;
}

} // namespace fauna
