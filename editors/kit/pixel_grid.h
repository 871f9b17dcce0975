#pragma once

#include "document/gesture.h"
#include "pack/part.h"

#include <QWidget>

namespace fauna {

/// Squares to paint. The left button or Space paints, and the right button or Backspace clears.
class PixelGrid : public QWidget {
    Q_OBJECT
public:
    struct Swatch {
        QColor colour;
        bool isSeeded = false; ///< Only some seeds show it.
    };

    PixelGrid();

    /// `picture` must be rectangular.
    void display(Picture picture, std::map<char, Swatch> swatches, const QColor& backdrop);
    [[nodiscard]] QRectF cellRect(int x, int y) const;

Q_SIGNALS:
    void painted(int x, int y, bool clears, fauna::Gesture gesture);

private:
    [[nodiscard]] QSize cells() const;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Picture m_picture;
    std::map<char, Swatch> m_swatches;
    QColor m_backdrop;
    QPoint m_cursor;
    Gesture m_stroke = Gesture::None;
};

} // namespace fauna
