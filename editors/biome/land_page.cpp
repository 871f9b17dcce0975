#include "biome/land_page.h"

#include "biome/land_grips.h"
#include "biome/scenery_list.h"
#include "document/qt_strings.h"
#include "edits/value_edits.h"
#include "inspector/value_editors.h"
#include "modelling/field_suggestions.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace fauna {

LandPage::LandPage(Workspace workspace, EntityRef biome)
    : BiomeView(workspace, std::move(biome)),
      m_palette(menuButton({}, [this](QMenu& menu) { listPalettes(menu); })),
      m_tags(menuButton({}, [this](QMenu& menu) { listTags(menu); })) {
    m_tags->setObjectName("tags");
    m_tags->setToolTip(tr("Flavours that species can ask for"));
    m_ground = new QGridLayout;
    auto* rest = new QGridLayout;
    addField(*rest, tr("Terraces"), {"terraces"});
    addField(*rest, tr("Hills"), {"hills"});
    addField(*rest, tr("Ramps"), {"ramps"});
    addField(*rest, tr("Rivers"), {"rivers"});
    addField(*rest, tr("Island spacing"), {"island_spacing"});
    addField(*rest, tr("Beaches"), {"beaches"});
    addField(*rest, tr("Scenery density"), {"vegetation"});
    addField(*rest, tr("Trails"), {"trails"});
    addField(*rest, tr("Temperature"), {"climate", "temperature"});
    addField(*rest, tr("Rainfall"), {"climate", "rainfall"});
    for (const auto& [label, button] : {std::pair{tr("Palette"), m_palette}, {tr("Tags"), m_tags}}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        rest->addWidget(plainLabel(label), rest->rowCount(), 0);
        rest->addWidget(button, rest->rowCount() - 1, 1);
    }

    auto* layout = new QGridLayout(new QWidget);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->setHorizontalSpacing(20);
    layout->addWidget(new TerrainBar(document(), entity()), 0, 0, 1, 2);
    layout->addLayout(m_ground, 1, 0, Qt::AlignTop);
    layout->addLayout(rest, 1, 1, Qt::AlignTop);
    layout->addWidget(new SceneryList(workspace, entity()), 2, 0, 1, 2);
    layout->addWidget(new ClimatePad(document(), entity()), 3, 0, 1, 2);
    layout->setRowStretch(3, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(layout->parentWidget());
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    (new QVBoxLayout(this))->addWidget(scroller);
    this->layout()->setContentsMargins({});
    listTerrains();
}

/// A terrain that has gone keeps its row, hidden, since an undo may bring it back.
void LandPage::listTerrains() {
    const Names ids = nameableIdsOf(document().pack(), Section::Terrains);
    for (const std::string& id : ids)
        if (m_terrainRows.find(id) == nullptr) {
            addField(*m_ground, toQt(asWords(id)), Path{"terrain"} / id);
            m_terrainRows[id] = m_ground->rowCount() - 1;
        }
    for (const auto& [id, row] : m_terrainRows)
        for (const int column : {0, 1})
            m_ground->itemAtPosition(row, column)->widget()->setHidden(indexOf(ids, id) < 0);
}

void LandPage::addField(QGridLayout& grid, const QString& label, const Path& path) {
    const Schema& schema = *schemaOf(Section::Biomes).at(path);
    const ValueEditor editor =
        makeValueEditor(schema, schema.choices, [this, path](const Tree& value, Gesture gesture) {
            document().set(entity(), path, value, gesture);
        });
    editor.widget->setObjectName(toQt("land " + joined(path, ".")));
    editor.setName(label);
    editor.widget->setToolTip(asTip(toQt(schema.info.help)));
    m_updates.emplace_back([this, path, show = editor.show] {
        show(getValue(document().pack(), entity(), path).value_or(Tree::ofNumber(0)));
    });
    grid.setVerticalSpacing(3);
    grid.setHorizontalSpacing(8);
    grid.setColumnStretch(1, 1);
    grid.addWidget(plainLabel(label), grid.rowCount(), 0);
    grid.addWidget(editor.widget, grid.rowCount() - 1, 1);
}

void LandPage::refresh() {
    if (!contains(document().pack(), entity()))
        return;
    listTerrains();
    for (const auto& show : m_updates)
        show();
    const EntityRef palette{Section::Palettes, biome()->palette};
    m_palette->setIcon(thumbnailOf(catalog(), palette));
    m_palette->setText(contains(document().pack(), palette)
                           ? asCaption(toQt(entityName(document().pack(), palette)))
                           : tr("The default inks"));
    m_tags->setText(biome()->tags.empty() ? tr("None") : asCaption(toQt(joined(biome()->tags, ", "))));
}

void LandPage::listPalettes(QMenu& menu) {
    for (const auto& [id, own] : document().pack().palettes)
        menu.addAction(thumbnailOf(catalog(), {Section::Palettes, id}),
                       asCaption(toQt(displayName(id, *own))), this,
                       [this, chosen = id] { document().set(entity(), {"palette"}, Tree::ofText(chosen)); });
    menu.addAction(tr("The default inks"), this, [this] { document().remove(entity(), {"palette"}); });
}

void LandPage::listTags(QMenu& menu) {
    const auto setTag = [this](const std::string& tag, bool isOn) {
        edit(tr("Change the tags"), [&](Biome& own) {
            std::erase(own.tags, tag);
            if (isOn)
                own.tags.push_back(tag);
        });
    };
    for (const std::string& tag : valuesFor(document().pack(), entity(), {"tags", "0"})) {
        QAction* action =
            menu.addAction(asCaption(toQt(tag)), this, [setTag, tag](bool isOn) { setTag(tag, isOn); });
        action->setCheckable(true);
        action->setChecked(indexOf(biome()->tags, tag) >= 0);
    }
    menu.addAction(tr("Another…"), this, [this, setTag] {
        if (const QString tag = QInputDialog::getText(this, tr("New tag"), tr("Tag:")).trimmed();
            !tag.isEmpty())
            setTag(tag.toStdString(), true);
    });
}

} // namespace fauna
