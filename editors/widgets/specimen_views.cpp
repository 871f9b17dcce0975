#include "widgets/specimen_views.h"

#include "analysis/colour_vision.h"
#include "widgets/pixel_view.h"

#include <QPainter>

namespace fauna {
namespace {

Image emptyStage(SpecimenPlayer& player, Box box) {
    return Image(box, static_cast<std::uint8_t>(player.backdrop()));
}

void perform(Image& stage, SpecimenPlayer& player, Facing facing, Pixel at) {
    drawWithShadow(stage, player.sprite(facing), at, player.altitude());
}

/// Tufts on land, or glints on water.
void scatterMarks(Image& stage, Pixel scroll, bool isWater) {
    constexpr int cellWidth = 19, cellHeight = 13;
    constexpr std::array<Pixel, 4> tuft{{{0, 0}, {1, 1}, {3, 1}, {3, 0}}},
        glint{{{0, 0}, {1, 0}, {2, 0}, {3, 0}}};
    const Box seen = stage.box().moved(scroll);
    const Box cells{floorDivide(seen.left, cellWidth), floorDivide(seen.top, cellHeight),
                    floorDivide(seen.right, cellWidth) + 1, floorDivide(seen.bottom, cellHeight) + 1};
    forEachPixel(cells, [&](Pixel cell) {
        Random random(keyed(0, cell.x, cell.y));
        const int left = cell.x * cellWidth + random.below(cellWidth - 4);
        const Pixel corner{left, cell.y * cellHeight + random.below(cellHeight - 2)};
        if (random.chance(0.55))
            for (const Pixel offset : isWater ? glint : tuft)
                if (const Pixel at = corner + offset - scroll; stage.box().contains(at))
                    stage[at] = static_cast<std::uint8_t>(isWater ? Ink::White : Ink::Shadow);
    });
}

} // namespace

QImage treadmill(SpecimenPlayer& player, Facing facing, QSize size, ViewConditions conditions) {
    const Box reach = player.reach(facing);
    Image stage = emptyStage(player, {0, 0, size.width(), size.height()});
    const Vec2 travelled = headingOf(facing) * player.distance();
    scatterMarks(stage, {roundToInt(travelled.x), roundToInt(travelled.y / 2)},
                 player.backdrop() == Ink::Water);
    // The ground line moves only in coarse steps, so that it holds still during an edit.
    constexpr int coarse = 6;
    const Pixel at{size.width() / 2, size.height() / 2 - (reach.top + reach.bottom) / 2 / coarse * coarse};
    const InkColours colours =
        seenWith(player.sprites().palette().coloursAt(conditions.period), conditions.vision);
    const Pixel aloft = at - Pixel{0, player.altitude()};
    perform(stage, player, facing, at);
    if (conditions.vision == Vision::Silhouette)
        blit(stage, silhouetteOf(player.sprite(facing).image), aloft);
    if (!conditions.hasOnionSkin)
        return toQImage(stage, colours);

    QImage picture = toQImage(stage, colours).convertToFormat(QImage::Format_RGB32);
    QPainter painter(&picture);
    for (const int ahead : {-2, -1, 1, 0}) {
        const Image& image = player.sprite(facing, ahead).image;
        const Vec2 step = headingOf(facing) * (ahead * player.stride() / player.gait().frames);
        painter.setOpacity(ahead == 0 ? 1 : 0.36 / std::abs(ahead));
        painter.drawImage(aloft.x + image.box().left + roundToInt(step.x),
                          aloft.y + image.box().top + roundToInt(step.y / 2), toQImage(image, colours));
    }
    return picture;
}

QImage facingSheet(SpecimenPlayer& player, QSize room) {
    constexpr int facings = facingNames.size(), closest = 6;
    std::array<Box, facings> reaches;
    for (int facing = 0; facing < facings; ++facing)
        reaches[facing] = player.reach(static_cast<Facing>(facing)).grown(1);
    // Rows are all as high, and each column is as wide as its own facings need.
    const auto columnsOf = [&](int count) {
        std::vector<Box> columns(count);
        for (int facing = 0; facing < facings; ++facing)
            columns[facing % count] = columns[facing % count].unitedWith(reaches[facing]);
        return columns;
    };
    const Box cell = columnsOf(1).front();
    const auto sizeWith = [&](int count) {
        int width = 0;
        for (const Box& column : columnsOf(count))
            width += column.width();
        return QSize(width, facings / count * cell.height());
    };
    const auto merit = [&](int count) {
        const QSize needed = sizeWith(count);
        return std::pair(wholeZoom(needed, room, 1), std::min({1.0, 1.0 * room.width() / needed.width(),
                                                               1.0 * room.height() / needed.height()}));
    };
    const auto [best, count] =
        std::max({std::pair(merit(4), 4), std::pair(merit(8), 8), std::pair(merit(2), 2)},
                 [](const auto& a, const auto& b) { return a.first < b.first; });
    const QSize needed = sizeWith(count);
    const QSize size =
        (QSizeF(room) / std::min(best.first, closest) - QSizeF(0.5, 0.5)).toSize().expandedTo(needed);

    Image stage = emptyStage(player, {0, 0, size.width(), size.height()});
    const int rows = facings / count, gap = (size.width() - needed.width()) / count;
    int left = gap / 2, facing = 0;
    for (const Box& column : columnsOf(count)) {
        for (int row = 0; row < rows; ++row)
            perform(stage, player, static_cast<Facing>(row * count + facing),
                    {left - column.left,
                     size.height() * (2 * row + 1) / (2 * rows) - (cell.top + cell.bottom) / 2});
        left += column.width() + gap;
        ++facing;
    }
    return toQImage(stage, player.sprites().palette().coloursAt(Period::Day));
}

QImage portrait(SpecimenPlayer& player, Facing facing, Box box) {
    Image stage = emptyStage(player, box);
    perform(stage, player, facing, {});
    return toQImage(stage, player.sprites().palette().coloursAt(Period::Day));
}

} // namespace fauna
