#include "lab/arena_canvas.h"

#include <QKeyEvent>
#include <QPainter>

namespace fauna {

ArenaCanvas::ArenaCanvas(ArenaController& controller) : m_controller(controller) {
    setAccessibleName(tr("Arena"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 160);
    connect(&controller, &ArenaController::replaced, this, &ArenaCanvas::fit);
    for (const auto signal : {&ArenaController::reported, &ArenaController::lineagesChanged})
        connect(&controller, signal, this, qOverload<>(&QWidget::update));
}

void ArenaCanvas::fit() {
    const double size = std::max(m_controller.report().size, 1), ratio = devicePixelRatioF();
    const double devicePixels = std::min(width(), height()) * ratio / size;
    m_scale = (devicePixels >= 1 ? std::floor(devicePixels) : devicePixels) / ratio;
    m_middle = {size / 2, size / 2};
    m_isFitted = true;
    look();
}

void ArenaCanvas::zoomAt(int steps, QPointF position) {
    constexpr double maxCell = 48, minView = 100;
    const double scale = m_scale * std::pow(2, steps);
    if (steps > 0 ? scale > maxCell : scale * m_controller.report().size < minView)
        return;
    m_middle += (position - QRectF(rect()).center()) * (1 / m_scale - 1 / scale);
    m_scale = scale;
    m_isFitted = false;
    look();
}

void ArenaCanvas::look() {
    const double size = m_controller.report().size;
    m_middle = {std::clamp(m_middle.x(), 0.0, size), std::clamp(m_middle.y(), 0.0, size)};
    const Pixel from = cellAt({0, 0}), to = cellAt(rect().bottomRight());
    m_controller.look(Box{from.x, from.y, to.x, to.y}.grown(2), std::max(floorToInt(1 / m_scale), 1));
    update();
}

QPointF ArenaCanvas::positionOf(Pixel cell) const {
    return rectOf(Box{0, 0, 1, 1}.moved(cell)).center();
}

Pixel ArenaCanvas::cellAt(QPointF position) const {
    const QPointF cell = m_middle + (position - QRectF(rect()).center()) / m_scale;
    return {floorToInt(cell.x()), floorToInt(cell.y())};
}

QRectF ArenaCanvas::rectOf(Box cells) const {
    const QPoint origin = (QRectF(rect()).center() - m_middle * m_scale).toPoint();
    return {origin + QPointF(cells.left, cells.top) * m_scale,
            QSizeF(cells.width(), cells.height()) * m_scale};
}

Box ArenaCanvas::reachOfTool() const {
    if (tool == Tool::Line || tool == Tool::Inspect)
        return lineBetween(m_lineStart.value_or(m_pointer), m_pointer);
    return Box{0, 0, brush.width, brush.width}.moved(m_pointer - Pixel{brush.width / 2, brush.width / 2});
}

/// Animals are of the selected genome, or else of the first.
void ArenaCanvas::useTool() {
    const Genome* genome = m_controller.selected();
    const std::array<BrushFill, 6> stocks{{{},
                                           {static_cast<Square>(brush.foodValue), 0, brush.cover, false},
                                           {animalSquare, genome != nullptr ? genome->id : 1, brush.cover},
                                           {barrierSquare, 0, brush.cover},
                                           {barrierSquare},
                                           {emptySquare}}};
    m_controller.edit([box = reachOfTool(), stock = stocks[static_cast<std::size_t>(tool)]](Arena& arena) {
        scatter(arena, box, stock);
    });
    m_lineStart.reset();
}

void ArenaCanvas::pickAnimal() {
    constexpr double slack = 10;
    const ArenaReport::Dot* nearest = nullptr;
    double least = slack + m_scale / 2;
    for (const ArenaReport::Dot& dot : m_controller.report().dots)
        if (const double gap = QLineF(positionOf(dot.at), positionOf(m_pointer)).length(); gap < least) {
            least = gap;
            nearest = &dot;
        }
    m_controller.pick(nearest != nullptr ? nearest->id : 0);
    m_controller.select(nearest != nullptr ? nearest->genome : 0);
    if (nearest != nullptr)
        Q_EMIT animalPicked();
}

void ArenaCanvas::paintEvent(QPaintEvent* /*event*/) {
    const ArenaReport& report = m_controller.report();
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(rectOf({0, 0, report.size, report.size}), arenaFloor);
    painter.drawImage(rectOf(report.cells), report.ground);
    paintAnimals(painter);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(rectOf({0, 0, report.size, report.size}).adjusted(-1, -1, 0, 0));

    painter.setRenderHint(QPainter::Antialiasing);
    if (const Genome* genome = m_controller.selected(); genome != nullptr && genome->births > 0) {
        const QPointF centre =
            positionOf({}) + QPointF(genome->centreOfGravity().x, genome->centreOfGravity().y) * m_scale;
        for (const QPen& pen : {QPen(QColor(arenaFloor), 5), QPen(genomeColour(genome->hue), 2)}) {
            painter.setPen(pen);
            painter.drawLines(
                {QLineF(-9, 0, 9, 0).translated(centre), QLineF(0, -9, 0, 9).translated(centre)});
        }
    }
    painter.setPen(QPen(Qt::white, 1.2));
    if (report.animal)
        painter.drawEllipse(positionOf(report.animal->at), m_scale / 2 + 5, m_scale / 2 + 5);
    if (tool != Tool::Inspect ? underMouse() || hasFocus() : hasFocus() && !underMouse())
        painter.drawRect(rectOf(reachOfTool()));
}

/// Those of the selected genome are outlined. Close up, each has eyes that show where it faces.
void ArenaCanvas::paintAnimals(QPainter& painter) const {
    constexpr double smallest = 2, eyesFrom = 8;
    const double size = std::max(m_scale, smallest), eye = std::floor(size / 4);
    const Genome* selected = m_controller.selected();
    for (const ArenaReport::Dot& dot : m_controller.report().dots) {
        const QRectF body(positionOf(dot.at) - QPointF(size, size) / 2, QSizeF(size, size));
        if (selected != nullptr && dot.genome == selected->id)
            painter.fillRect(body.adjusted(-1, -1, 1, 1), Qt::white);
        painter.fillRect(body, genomeColour(dot.hue));
        if (size < eyesFrom)
            continue;
        const QPointF ahead(arenaHeadings[dot.heading].x, arenaHeadings[dot.heading].y),
            across(ahead.y(), ahead.x());
        for (const int side : {-1, 1})
            painter.fillRect(QRectF(body.center() + (ahead + across * side) * eye - QPointF(eye, eye) / 2,
                                    QSizeF(eye, eye)),
                             arenaFloor);
    }
}

void ArenaCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_isFitted)
        fit();
    else
        look();
}

void ArenaCanvas::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = m_lastPosition = event->position();
    m_pointer = cellAt(m_pressedAt);
    if (event->button() != Qt::LeftButton || tool == Tool::Inspect)
        return;
    if (tool == Tool::Line)
        m_lineStart = m_pointer;
    else
        useTool();
}

void ArenaCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_lastPosition, event->position());
    const bool draws = event->buttons() == Qt::LeftButton && tool != Tool::Inspect;
    if (event->buttons() != Qt::NoButton && !draws) {
        m_middle -= moved / m_scale;
        m_isFitted = false;
        return look();
    }
    m_pointer = cellAt(event->position());
    // Dabs that overlapped would thicken the cover.
    if (const double apart = tool == Tool::Erase ? 1 : brush.width;
        draws && !m_lineStart && QLineF(m_pressedAt, event->position()).length() >= apart * m_scale) {
        m_pressedAt = event->position();
        useTool();
    }
    update();
}

void ArenaCanvas::mouseReleaseEvent(QMouseEvent* event) {
    constexpr double slack = 4;
    if (m_lineStart)
        useTool();
    else if (tool == Tool::Inspect && (event->position() - m_pressedAt).manhattanLength() < slack)
        pickAnimal();
}

void ArenaCanvas::wheelEvent(QWheelEvent* event) {
    if (event->angleDelta().y() != 0)
        zoomAt(event->angleDelta().y() > 0 ? 1 : -1, event->position());
}

void ArenaCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const Pixel way = arenaHeadings[(Qt::Key_Right - key) & 3];
        const int cells = (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1) * ceilToInt(1 / m_scale);
        m_pointer = m_pointer + Pixel{way.x * cells, way.y * cells};
        if (!QRectF(rect()).contains(positionOf(m_pointer)))
            m_middle = QPointF(m_pointer.x, m_pointer.y);
        look();
    } else if (key == Qt::Key_Space && tool == Tool::Line && !m_lineStart) {
        m_lineStart = m_pointer;
    } else if (key == Qt::Key_Space) {
        if (tool == Tool::Inspect)
            pickAnimal();
        else
            useTool();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? -1 : 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace fauna
