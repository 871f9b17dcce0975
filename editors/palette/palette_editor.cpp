#include "palette/palette_editor.h"

#include "document/strings.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QColorDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace fauna {
namespace {

constexpr std::size_t mostInLineUp = 48;

/// As many of the pack's species as fit, in rows, tallest first.
Image lineUp(const Catalog& catalog, const PalettePlan& palette, QSize size) {
    constexpr int gap = 3;
    Image stage({0, 0, size.width(), size.height()}, static_cast<std::uint8_t>(Ink::Ground));
    std::vector<Sprite> sprites;
    for (std::size_t i = 0; i < std::min(catalog.species.size(), mostInLineUp); ++i)
        sprites.push_back(paintSprite(buildRig(catalog.species[i], drawSpecimen(catalog.species[i], 1)),
                                      Facing::East, {}, palette));
    std::stable_sort(sprites.begin(), sprites.end(),
                     [](const Sprite& a, const Sprite& b) { return a.image.box().top < b.image.box().top; });

    Pixel next{size.width(), 0};
    for (const Sprite& sprite : sprites) {
        const Box box = boxWithShadow(sprite);
        if (next.x + box.width() + gap > size.width())
            next = {gap, next.y + 2 * gap - box.top};
        if (next.y + gap > size.height())
            break;
        drawWithShadow(stage, sprite, {next.x - box.left, next.y});
        next.x += box.width() + gap;
    }
    return stage;
}

} // namespace

PaletteEditor::PaletteEditor(Workspace workspace, EntityRef palette)
    : EntityView(workspace, std::move(palette)), m_lineUp(new PixelView) {
    auto* inks = new QHBoxLayout;
    inks->setSpacing(0);
    for (std::size_t ink = 0; ink < inkNames.size(); ++ink) {
        QToolButton* swatch = m_swatches.emplace_back(new QToolButton);
        swatch->setText(toQt(asWords(inkNames[ink])));
        swatch->setToolTip(asTip(toQt(schemaOf(Section::Palettes).child("inks")->children[ink].info.help)));
        swatch->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        swatch->setIconSize({40, 40});
        swatch->setAutoRaise(true);
        connect(swatch, &QToolButton::clicked, this, [this, ink] { pickInk(ink); });
        inks->addWidget(swatch);
    }
    auto* use = new QPushButton(tr("Use in biome"));
    use->setMenu(new QMenu(use));
    connect(use->menu(), &QMenu::aboutToShow, this, [this, use] { listBiomes(*use->menu()); });
    m_lineUp->setHint(tr("This palette will show once the errors in Problems are mended."));

    auto* footer = new QHBoxLayout;
    footer->addWidget(
        hintLabel(tr("Click an ink to change it. The preview tries this palette on the world.")), 1);
    footer->addWidget(use);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(inks);
    layout->addWidget(m_lineUp, 1);
    layout->addLayout(footer);
}

void PaletteEditor::refresh() {
    constexpr int zoom = 2;
    const PalettePlan* plan = findPlan(catalog().palettes, entity().id);
    if (plan == nullptr) {
        m_lineUp->setPicture({});
        return;
    }
    for (std::size_t ink = 0; ink < m_swatches.size(); ++ink) {
        QPixmap swatch(m_swatches[ink]->iconSize());
        swatch.fill(QColor(plan->coloursAt(Period::Day)[ink].rgb));
        m_swatches[ink]->setIcon(swatch);
    }
    const QSize size(m_lineUp->width() / zoom, m_lineUp->height() / zoom);
    m_lineUp->setPicture(
        toQImage(lineUp(catalog(), *plan, size), plan->coloursAt(periodAt(viewpoint().moment().hour))));
}

/// Everything follows the dialog as it changes, in one undo step that vanishes on Cancel.
void PaletteEditor::pickInk(std::size_t ink) {
    const QColor original(((*document().pack().palettes.at(entity().id)).inks.*inkMembers[ink]).rgb);
    const auto set = [this, ink, gesture = beginGesture()](const QColor& colour) {
        document().set(entity(), {"inks", std::string(inkNames[ink])},
                       Tree::ofText(colour.name().toStdString()), gesture);
    };
    QColorDialog dialog(original, this);
    connect(&dialog, &QColorDialog::currentColorChanged, this, set);
    set(dialog.exec() == QDialog::Accepted ? dialog.selectedColor() : original);
}

void PaletteEditor::listBiomes(QMenu& menu) {
    menu.clear();
    for (const auto& [id, biome] : document().pack().biomes) {
        QAction* action =
            menu.addAction(asCaption(toQt(displayName(id, *biome))), this, [this, biomeId = id] {
                document().set({Section::Biomes, biomeId}, {"palette"}, Tree::ofText(entity().id));
            });
        action->setCheckable(true);
        action->setChecked(biome->palette == entity().id);
    }
    if (menu.isEmpty())
        menu.addAction(tr("There are no biomes"))->setEnabled(false);
}

} // namespace fauna
