#include "studio/export_picture.h"

#include "render/viewport.h"
#include "widgets/pixel_view.h"

#include <QPainter>

namespace fauna {

ExportPicture::ExportPicture() {
    setAccessibleName(tr("What will be exported"));
    setMinimumSize(frameWidth, frameHeight);
    setCursor(Qt::OpenHandCursor);
    connect(&m_nextFrame, &QTimer::timeout, this, [this] { showFrame(m_frame + 1); });
}

void ExportPicture::showFilm(Film film) {
    m_film = std::move(film);
    m_nextFrame.stop();
    if (m_film.frames.size() > 1)
        m_nextFrame.start(roundToInt(1000 * m_film.secondsPerFrame));
    fit();
    showFrame(0);
}

void ExportPicture::showFrame(int frame) {
    m_frame = frame < countOf(m_film.frames) ? frame : 0;
    m_picture = m_film.frames.empty() ? QImage()
                                      : toQImage(m_film.frames[m_frame], m_film.colours)
                                            .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    update();
}

/// A picture that is too large to show whole is shown from its top left corner.
void ExportPicture::fit() {
    if (m_film.frames.empty())
        return;
    const Box box = m_film.frames.front().box();
    const QSize room = size() * devicePixelRatioF();
    fitTo(box.clippedTo(Box{0, 0, room.width(), room.height()}.moved({box.left, box.top})));
}

void ExportPicture::paintEvent(QPaintEvent* /*event*/) {
    // Both dark outlines and pale coats show against a middle grey.
    constexpr QRgb behindSheets = 0x7d8089;
    QPainter painter(this);
    paintBackdrop(painter, palette().base().color(), false);
    if (m_picture.isNull())
        return;
    const Box box = m_film.frames[m_frame].box();
    painter.fillRect(
        QRectF(toWidget({box.left - 0.5, box.top - 0.5}), toWidget({box.right - 0.5, box.bottom - 0.5})),
        QColor(behindSheets));
    paintPixels(painter, m_picture, box);
}

void ExportPicture::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

} // namespace fauna
