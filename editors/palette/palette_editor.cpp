#include "palette/palette_editor.h"

#include "document/qt_strings.h"
#include "modelling/kit_edits.h"
#include "palette/ink_board.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include "creature/specimen.h"
#include "modelling/palette_edits.h"
#include "render/sprite.h"
#include <QBoxLayout>
#include <QColorDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>

namespace fauna {
namespace {

constexpr std::size_t maxInLineUp = 48;

/// As many of the pack's species as fit, in rows, tallest first.
Image lineUp(const Catalog& catalog, const PalettePlan& palette, QSize size, Vision vision) {
    constexpr int gap = 3;
    Image stage({0, 0, size.width(), size.height()}, static_cast<std::uint8_t>(palette.inkOf(palette.land)));
    std::vector<Sprite> sprites;
    for (std::size_t i = 0; i < std::min(catalog.species.size(), maxInLineUp); ++i)
        sprites.push_back(paintSprite(buildRig(catalog.species[i], drawSpecimen(catalog.species[i], 1),
                                               catalog.pack.settings->sceneScale),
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
        if (vision == Vision::Silhouette)
            blit(stage, silhouetteOf(sprite.image), {next.x - box.left, next.y});
        next.x += box.width() + gap;
    }
    return stage;
}

} // namespace

PaletteEditor::PaletteEditor(Workspace workspace, EntityRef palette)
    : EntityView(workspace, std::move(palette)),
      m_lower(segmentedSwitch({tr("Ramps"), tr("Hours and seasons")})),
      m_board(new InkBoard(document(), entity())), m_hint(hintLabel()), m_lineUp(new PixelView) {
    m_lower->setObjectName("palette-pages");
    m_lineUp->setHint(tr("This palette will show once the errors in Problems are mended."));
    auto* add = new QPushButton(icon("add"), tr("Ramp…"));
    add->setObjectName("add-ramp");
    connect(add, &QPushButton::clicked, this, &PaletteEditor::addRamp);
    m_addInk = new QPushButton(icon("add"), tr("Ink…"));
    m_addInk->setObjectName("add-ink");
    m_addInk->setToolTip(tr("A palette may have up to %1 inks").arg(maxInks));
    connect(m_addInk, &QPushButton::clicked, this, &PaletteEditor::askForInk);
    connect(m_lower, &QTabBar::currentChanged, this, &PaletteEditor::catchUp);

    auto* header = new QHBoxLayout;
    header->addWidget(m_lower);
    header->addStretch();
    header->addWidget(m_addInk);
    header->addWidget(add);
    QPushButton* use = menuButton(tr("Use in biome"), [this](QMenu& menu) { listBiomes(menu); });
    use->setObjectName("use-in-biome");
    header->addWidget(use);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(header);
    // A wide palette's board is taller than the page.
    m_scroll = new QScrollArea;
    m_scroll->setWidget(m_board);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layout->addWidget(m_scroll);
    layout->addWidget(m_hint);
    layout->addWidget(m_lineUp, 1);
}

void PaletteEditor::refresh() {
    constexpr int zoom = 2;
    const auto lower = static_cast<InkLayout::Lower>(m_lower->currentIndex());
    m_board->refresh(lower);
    m_scroll->setFixedHeight(std::min(m_board->maximumHeight(), height() * 3 / 5));
    if (contains(document().pack(), entity()))
        m_addInk->setEnabled(countOf(inkNamesOf(*document().pack().palettes.at(entity().id))) < maxInks);
    m_hint->setText(lower == InkLayout::Lower::Ramps
                        ? tr("Drag an ink onto a ramp's light, base, shade or edge. Click an ink to change "
                             "it; right-click to swap its job.")
                        : tr("Click a square to change that ink, or drag a colour onto it. An empty one "
                             "keeps the day's colour. The preview's hour and season show the result."));
    layout()->activate();
    const PalettePlan* plan = findPlan(catalog().palettes, entity().id);
    if (plan == nullptr)
        return m_lineUp->setPicture({});
    const PalettePlan seasonal = inSeason(*plan, previewSettings().moment().season);
    m_lineUp->setPicture(toQImage(
        lineUp(catalog(), seasonal, QSize(m_lineUp->width() / zoom, m_lineUp->height() / zoom),
               previewSettings().vision()),
        seenWith(seasonal.coloursAt(periodAt(previewSettings().moment().hour)), previewSettings().vision())));
}

void PaletteEditor::askForInk() {
    const QColor colour = QColorDialog::getColor(Qt::white, this, tr("New ink"));
    if (colour.isValid() && contains(document().pack(), entity()))
        document().edit(tr("Add an ink"), [&](Pack& pack) {
            pack.palettes.at(entity().id).update([&](Palette& palette) {
                addInk(palette, {colour.rgb() & 0xffffff});
            });
        });
}

void PaletteEditor::addRamp() {
    const QString name = QInputDialog::getText(this, tr("New ramp"), tr("Name:")).trimmed();
    if (name.isEmpty())
        return;
    m_lower->setCurrentIndex(static_cast<int>(InkLayout::Lower::Ramps));
    const std::string id = freeKey(catalog().defaultPalette.ramps, toId(name.toStdString()));
    document().edit(tr("Add the ramp %1").arg(name), [&](Pack& pack) {
        pack.palettes.at(entity().id).update([&](Palette& palette) { palette.ramps[id]; });
    });
}

void PaletteEditor::listBiomes(QMenu& menu) {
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
