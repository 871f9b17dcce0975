#pragma once

#include "formats/image_encoding.h"
#include "widgets/sprite_canvas.h"

#include <QTimer>

namespace fauna {

/// Plays what an export will look like. It can be zoomed and panned.
class ExportPicture : public SpriteCanvas {
    Q_OBJECT
public:
    ExportPicture();

    void showFilm(Film film);
    [[nodiscard]] const Film& film() const { return m_film; }

private:
    bool take(const CanvasDrag& /*drag*/) override { return false; }
    void follow(const CanvasDrag& /*drag*/) override {}
    void hover(QPointF /*position*/) override {}
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    void fit();
    void showFrame(int frame);

    Film m_film;
    int m_frame = 0;
    QImage m_picture;
    QTimer m_nextFrame;
};

} // namespace fauna
