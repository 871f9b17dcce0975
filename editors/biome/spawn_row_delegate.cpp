#include "biome/spawn_row_delegate.h"

#include "sim/state/animal.h"
#include "widgets/pixel_view.h"

#include <QPainter>

namespace fauna {
namespace {

constexpr Box stageBox{-19, -31, 19, 5};

} // namespace

void SpawnRowDelegate::follow(const CatalogPtr& catalog, const PalettePlan& palette) {
    m_catalog = catalog;
    m_palette = palette;
    std::erase_if(m_sprites, [&](const auto& entry) {
        const SpeciesPlan* species = findPlan(catalog->species, entry.first);
        return species == nullptr ||
               !entry.second.matches(*species, palette, catalog->pack.settings->sceneScale);
    });
}

QImage SpawnRowDelegate::thumbnail(const std::string& id) const {
    const SpeciesPlan* species = m_catalog != nullptr ? findPlan(m_catalog->species, id) : nullptr;
    if (species == nullptr)
        return {};
    if (!m_sprites.contains(id))
        m_sprites.try_emplace(id, *species, drawSpecimen(*species, 1), m_palette,
                              m_catalog->pack.settings->sceneScale);
    SpriteSet& sprites = m_sprites.at(id);
    const Box standing = sprites.sprite({}).image.box();
    Image stage(stageBox, static_cast<std::uint8_t>(backdropOf(*species)));
    // One too tall for the stage shows its head.
    const int middle = (stageBox.top + stageBox.bottom - standing.top - standing.bottom) / 2;
    blit(stage,
         sprites
             .sprite({Facing::East, 0,
                      defaultPace(*species).cadence * static_cast<double>(m_ticks) / ticksPerSecond})
             .image,
         {0, std::max(middle, stageBox.top + 1 - standing.top)});
    return toQImage(stage, m_palette.coloursAt(Period::Day));
}

void SpawnRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const {
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QRect cell = option.rect,
                stage(cell.left() + 6, cell.top() + 1, stageBox.width(), cell.height() - 2);
    painter->save();
    if (isSelected)
        painter->fillRect(cell, option.palette.highlight());
    painter->fillRect(QRect(cell.left(), stage.top(), 5, stage.height()),
                      index.data(KeyColourRole).value<QColor>());
    painter->setClipRect(stage);
    drawPixels(*painter, thumbnail(index.data(SpeciesRole).toString().toStdString()), stage,
               std::max(roundToInt(painter->device()->devicePixelRatioF()), 1));
    painter->setClipping(false);

    const QRect words = cell.adjusted(stage.width() + 12, 4, -2, -4);
    painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
    painter->drawText(words, Qt::AlignTop,
                      option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, words.width()));
    QFont small = option.font;
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter->setFont(small);
    const QPalette::ColorRole noteRole =
        index.data(IsAlertRole).toBool() ? QPalette::Highlight : QPalette::PlaceholderText;
    painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : noteRole));
    painter->drawText(
        words, Qt::AlignBottom,
        QFontMetrics(small).elidedText(index.data(NoteRole).toString(), Qt::ElideRight, words.width()));
    painter->restore();
}

} // namespace fauna
