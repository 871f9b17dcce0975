#include "biome/scenery_list.h"

#include "bundled/bundled_files.h"
#include "catalog/compile.h"
#include "document/qt_strings.h"
#include "widgets/number_field.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace fauna {

SceneryList::SceneryList(Workspace workspace, EntityRef biome)
    : BiomeView(workspace, std::move(biome)), m_grid(new QGridLayout) {
    QPushButton* add = menuButton(tr("Add scenery"), [this](QMenu& menu) { listKits(menu); });
    add->setObjectName("add-scenery");
    auto* header = new QHBoxLayout;
    header->addWidget(headingLabel(tr("Scenery")), 1);
    header->addWidget(add);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(2, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addLayout(m_grid);
}

SceneryList::Row SceneryList::addRow(const std::string& kit) {
    const Path path = Path{"scenery"} / kit;
    const Row row{new QLabel, plainLabel(), hintLabel(),
                  new NumberField(*schemaOf(Section::Biomes).at(path))};
    row.abundance->setObjectName(toQt("land scenery." + kit));
    row.abundance->setToolTip(tr("Makes it commoner or rarer in this biome. At 0 it does not grow here."));
    row.abundance->setFixedWidth(6 * fontMetrics().height());
    connect(row.abundance, &NumberField::edited, this, [this, path](double value, Gesture gesture) {
        document().set(entity(), path, Tree::ofNumber(value), gesture);
    });
    const int line = m_grid->rowCount();
    int column = 0;
    for (QWidget* widget :
         std::initializer_list<QWidget*>{row.picture, row.name, row.terrains, row.abundance})
        m_grid->addWidget(widget, line, column++);
    return row;
}

void SceneryList::refresh() {
    if (plan() == nullptr)
        return;
    const IdMap<Names> growing = sceneryOf(catalog(), *plan());
    for (const auto& [kit, terrains] : growing) {
        if (!m_rows.contains(kit))
            m_rows.emplace(kit, addRow(kit));
        const Row& row = m_rows.at(kit);
        const QString name = toQt(entityName(catalog().pack, {Section::Kits, kit}));
        const double* abundance = plan()->source->scenery.find(kit);
        row.picture->setPixmap(iconOf(catalog(), {Section::Kits, kit}).pixmap(32));
        row.name->setText(name);
        row.terrains->setText(tr("on %1").arg(toQt(replaced(joined(terrains, ", "), "_", " "))));
        row.abundance->setAccessibleName(name);
        row.abundance->setValue(abundance != nullptr ? *abundance : 1);
    }
    for (const auto& [kit, row] : m_rows)
        for (QWidget* widget :
             std::initializer_list<QWidget*>{row.picture, row.name, row.terrains, row.abundance})
            widget->setHidden(growing.find(kit) == nullptr);
}

void SceneryList::listKits(QMenu& menu) {
    menu.setStyleSheet("QMenu { icon-size: 32px; menu-scrollable: 1; }");
    const auto offer = [&](const Catalog& owner, const std::string& id, const Kit& kit) {
        QMenu* terrains =
            menu.addMenu(iconOf(owner, {Section::Kits, id}), asCaption(toQt(displayName(id, kit))));
        listTerrains(*terrains, id);
    };
    for (const auto& [id, kit] : document().pack().kits)
        if (!kit->growsOn.empty())
            offer(catalog(), id, *kit);
    menu.addSection(tr("From the starter pack"));
    static const CatalogPtr starter = *compile(starterPack());
    for (const auto& [id, kit] : starter->pack.kits)
        if (!kit->growsOn.empty() && !document().pack().kits.contains(id))
            offer(*starter, id, *kit);
}

/// The biome's own terrains come first. The others matter on maps, where any may be painted.
void SceneryList::listTerrains(QMenu& menu, const std::string& kit) {
    Names terrains = nameableIdsOf(document().pack(), Section::Terrains);
    const Shared<Biome> own = biome();
    std::stable_partition(terrains.begin(), terrains.end(), [&](const std::string& terrain) {
        const double* share = own->terrain.find(terrain);
        return share != nullptr && *share > 0;
    });
    for (const std::string& terrain : terrains)
        menu.addAction(tr("On %1").arg(asCaption(toQt(replaced(terrain, "_", " ")))), this,
                       [this, kit, terrain] {
                           document().edit(tr("Add scenery"), [&](Pack& pack) {
                               growScenery(pack, entity().id, kit, terrain, starterPack());
                           });
                       });
}

} // namespace fauna
