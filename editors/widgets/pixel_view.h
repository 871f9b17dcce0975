#pragma once

#include "catalog/catalog.h"
#include "catalog/palette_plan.h"
#include "pack/entity.h"
#include "raster/image.h"
#include <QImage>
#include <QWidget>

namespace fauna {

[[nodiscard]] QImage toQImage(const Image& image, const InkColours& colours);

/// The largest whole number of device pixels for each pixel at which `size` fits in `room`; at least 1.
[[nodiscard]] int wholeZoom(QSize size, QSizeF room, double devicePixelRatio);

/// Draws a picture in the middle of `room`, each pixel `zoom` device pixels wide. Gives the place that it
/// took.
QRectF drawPixels(QPainter& painter, const QImage& picture, const QRectF& room, int zoom);

/// A small picture of an entity for lists; null if it has none.
[[nodiscard]] QIcon thumbnailOf(const Catalog& catalog, const EntityRef& entity);

/// The same, or else the icon of its section.
[[nodiscard]] QIcon iconOf(const Catalog& catalog, const EntityRef& entity);

inline constexpr QSize swatchSize(30, 14);
/// A ramp's light, base and shade side by side, or one ink. Each is null if the palette has none of that
/// name.
[[nodiscard]] QIcon rampSwatch(const PalettePlan& palette, const std::string& id);
[[nodiscard]] QIcon inkSwatch(const PalettePlan& palette, const std::string& name);

/// Shows a picture as large as whole device pixels allow, or a hint if there is none.
class PixelView : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    void setPicture(QImage picture);
    void setHint(const QString& hint);
    [[nodiscard]] const QImage& picture() const { return m_picture; }

    /// In logical pixels.
    [[nodiscard]] double pixelSize() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
    QString m_hint;
};

} // namespace fauna
