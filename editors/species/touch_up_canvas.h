#pragma once

#include "pack/palette.h"
#include "raster/image.h"
#include "widgets/sprite_canvas.h"

#include <QImage>

namespace fauna {

/// One enlarged frame to paint on. A drag paints, and a click with Alt picks an ink. From the keyboard, the
/// arrows move the pointer and Space paints.
class TouchUpCanvas : public SpriteCanvas {
    Q_OBJECT
public:
    TouchUpCanvas();

    /// Pixels in which `frame` differs from `bare` are marked.
    void showFrame(const Image& frame, const Image& bare, const InkColours& colours, Ink backdrop);

Q_SIGNALS:
    void stroked(const std::vector<fauna::Pixel>& pixels, fauna::Gesture gesture);
    void inkPicked(fauna::Ink ink);

private:
    [[nodiscard]] Pixel pixelUnder(QPointF position) const;
    [[nodiscard]] QRectF rectOf(Pixel pixel) const;
    void fit();

    bool take(const CanvasDrag& drag) override;
    void follow(const CanvasDrag& drag) override;
    void hover(QPointF position) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Image m_frame, m_bare;
    QImage m_picture;
    QColor m_backdrop;
    Pixel m_pointer;
};

/// A pixel's ink, or clear if it lies outside the image.
[[nodiscard]] inline std::uint8_t inkAt(const Image& image, Pixel at) {
    return image.box().contains(at) ? image[at] : clear;
}

} // namespace fauna
