#include "kit/reference_picture.h"

#include <QFileInfo>
#include <QImageReader>
#include <QSettings>
#include <QUrl>

namespace fauna {
namespace {

/// A photograph is shrunk as it is read, so that the canvas stays quick.
QImage readPicture(const QString& path) {
    constexpr QSize largest(1024, 1024);
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (reader.size().boundedTo(largest) != reader.size())
        reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

void ReferencePicture::restore(const QString& key) {
    m_key = "references/" + QUrl::toPercentEncoding(key);
    const QSettings settings;
    const QString path = settings.value(m_key + "/file").toString();
    m_image = path.isEmpty() ? QImage() : readPicture(path);
    m_place = settings.value(m_key + "/place").toRectF();
}

bool ReferencePicture::open(const QString& path, bool standsOnGround) {
    // Pixel art keeps its size, so that its pixels are the sprite's.
    constexpr QSize usualRoom(48, 36), largestSprite(96, 96);
    const QImage image = readPicture(path);
    if (image.isNull())
        return false;
    m_image = image;
    QSettings().setValue(m_key + "/file", QFileInfo(path).absoluteFilePath());
    const bool isPixelArt = image.size().boundedTo(largestSprite) == image.size();
    const QSize size = isPixelArt ? image.size() : image.size().scaled(usualRoom, Qt::KeepAspectRatio);
    const QPoint corner(-size.width() / 2, standsOnGround ? 1 - size.height() : -size.height() / 2);
    setPlace({corner - QPointF(0.5, 0.5), size});
    return true;
}

void ReferencePicture::remove() {
    m_image = {};
    QSettings().remove(m_key);
}

void ReferencePicture::setPlace(const QRectF& place) {
    m_place = place;
    QSettings().setValue(m_key + "/place", place);
}

} // namespace fauna
