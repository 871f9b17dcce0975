#include "widgets/pixel_view.h"

#include "creature/facing.h"
#include "creature/rig.h"
#include "creature/specimen.h"
#include "document/qt_strings.h"
#include "document/showcase.h"
#include "render/ground_cover.h"
#include "render/sprite.h"
#include "widgets/theme.h"

#include <QPainter>

namespace fauna {
namespace {

constexpr int thumbnailSize = 32;

QImage swatches(const InkColours& colours) {
    const int columns = colours.size() > 16 ? 8 : 4, rows = (countOf(colours) + columns - 1) / columns;
    Image image({0, 0, 24, 20});
    forEachPixel(image.box(), [&](Pixel at) {
        const int ink = at.x * columns / image.box().width() + at.y * rows / image.box().height() * columns;
        image[at] = ink < countOf(colours) ? static_cast<std::uint8_t>(ink) : clear;
    });
    return toQImage(image, colours);
}

QIcon swatchOf(const PalettePlan& palette, const Ramp& ramp) {
    QPixmap picture(swatchSize);
    QPainter painter(&picture);
    for (const auto& [ink, left] : {std::pair{ramp.light, 0}, {ramp.base, 6}, {ramp.shade, 24}})
        painter.fillRect(picture.rect().translated(left, 0),
                         QColor(palette.coloursAt(Period::Day)[indexOf(ink)].rgb));
    painter.setPen(QColor(128, 128, 128, 140));
    painter.drawRect(picture.rect().adjusted(0, 0, -1, -1));
    painter.end();
    QIcon swatch(picture);
    swatch.addPixmap(picture, QIcon::Selected);
    return swatch;
}

/// Too large an animal is redrawn smaller, not shrunk.
QImage portrait(const Showcase& model) {
    const Specimen specimen = drawSpecimen(model.species, 1);
    const auto paint = [&](double scale) {
        return paintSprite(buildRig(model.species, specimen, scale), Facing::East, {}, model.palette).image;
    };
    Image sprite = paint(1);
    const int extent = std::max({sprite.box().width(), sprite.box().height(), 1});
    sprite = extent > thumbnailSize - 2 ? paint((thumbnailSize - 4.0) / extent) : sprite;
    sprite = enlarged(sprite, extent * 2 <= thumbnailSize - 4 ? 2 : 1);

    Image tile({0, 0, thumbnailSize, thumbnailSize}, static_cast<std::uint8_t>(backdropOf(model.species)));
    blit(tile, sprite,
         {(thumbnailSize - sprite.box().width()) / 2, (thumbnailSize - sprite.box().height()) / 2});
    return toQImage(tile, model.palette.coloursAt(Period::Day));
}

} // namespace

QImage toQImage(const Image& image, const InkColours& colours) {
    QImage picture(image.box().width(), image.box().height(), QImage::Format_Indexed8);
    QList<QRgb> table;
    for (const Colour colour : colours)
        table.append(0xff000000 | colour.rgb);
    table.resize(clear + 1, 0);
    picture.setColorTable(table);
    for (int y = 0; y < picture.height(); ++y)
        std::copy_n(&image[{image.box().left, image.box().top + y}], picture.width(), picture.scanLine(y));
    return picture;
}

int wholeZoom(QSize size, QSizeF room, double devicePixelRatio) {
    const double fit =
        std::min(room.width() / std::max(size.width(), 1), room.height() / std::max(size.height(), 1));
    return std::max(floorToInt(fit * devicePixelRatio), 1);
}

QRectF drawPixels(QPainter& painter, const QImage& picture, const QRectF& room, int zoom) {
    const QTransform toDevice = painter.deviceTransform();
    const QSize size = picture.size() * zoom;
    const QPoint corner = (toDevice.map(room.center()) - QPointF(size.width(), size.height()) / 2).toPoint();
    const QRectF place = toDevice.inverted().mapRect(QRectF(corner, size));
    // Qt scales these formats several times as fast as an indexed one.
    painter.drawImage(place,
                      picture.convertToFormat(picture.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                                                        : QImage::Format_RGB32));
    return place;
}

QIcon thumbnailOf(const Catalog& catalog, const EntityRef& entity) {
    QImage picture;
    if (entity.section == Section::Palettes) {
        if (const PalettePlan* palette = findPlan(catalog.palettes, entity.id))
            picture = swatches(palette->coloursAt(Period::Day));
    } else if (entity.section == Section::Terrains) {
        if (const std::optional<TerrainIndex> terrain = catalog.terrains->find(entity.id)) {
            const PalettePlan& palette = defaultBiomePalette(catalog);
            picture = toQImage(groundSample(*catalog.terrains, *terrain, palette, {0, 0, 24, 18}),
                               palette.coloursAt(Period::Day));
        }
    } else if (entity.section == Section::Species || entity.section == Section::Kits) {
        if (const std::optional<Showcase> model = showcaseFor(catalog, entity))
            picture = portrait(*model);
    }
    QIcon thumbnail;
    for (const int zoom : {1, 2})
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
            if (!picture.isNull())
                thumbnail.addPixmap(QPixmap::fromImage(picture.scaled(picture.size() * zoom)), mode);
    return thumbnail;
}

QIcon iconOf(const Catalog& catalog, const EntityRef& entity) {
    const QIcon thumbnail = thumbnailOf(catalog, entity);
    return thumbnail.isNull() ? icon(toQt(nounOf(entity.section))) : thumbnail;
}

QIcon rampSwatch(const PalettePlan& palette, const std::string& id) {
    const Ramp* ramp = palette.ramps.find(id);
    return ramp != nullptr ? swatchOf(palette, *ramp) : QIcon();
}

QIcon inkSwatch(const PalettePlan& palette, const std::string& name) {
    const Ink* ink = palette.inks.find(name);
    return ink != nullptr ? swatchOf(palette, {*ink, *ink, *ink, *ink}) : QIcon();
}

void PixelView::setPicture(QImage picture) {
    m_picture = std::move(picture);
    update();
}

void PixelView::setHint(const QString& hint) {
    m_hint = hint;
    update();
}

double PixelView::pixelSize() const {
    return wholeZoom(m_picture.size(), size(), devicePixelRatioF()) / devicePixelRatioF();
}

void PixelView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (m_picture.isNull())
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
    else
        drawPixels(painter, m_picture, rect(), wholeZoom(m_picture.size(), size(), devicePixelRatioF()));
}

} // namespace fauna
