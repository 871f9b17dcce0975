#pragma once

#include <QImage>
#include <QRectF>

namespace fauna {

/// A picture to trace over. It is not part of the pack: the studio remembers its file and place for each kit
/// and side, in its own settings.
class ReferencePicture {
public:
    /// Shows whatever is remembered under `key`.
    void restore(const QString& key);
    /// Stands a picture on the ground, or centres it if the view is from above. Gives false if it cannot be
    /// read.
    bool open(const QString& path, bool standsOnGround);
    void remove();
    /// In sprite pixels from the ground point.
    void setPlace(const QRectF& place);

    [[nodiscard]] bool isShown() const { return !m_image.isNull(); }
    [[nodiscard]] const QImage& image() const { return m_image; }
    [[nodiscard]] const QRectF& place() const { return m_place; }

private:
    QString m_key;
    QImage m_image;
    QRectF m_place;
};

} // namespace fauna
