#include "lab/arena_canvas.h"

#include <QKeyEvent>
#include <QPainter>

namespace fauna {

ArenaCanvas::ArenaCanvas(ArenaController& controller) : m_controller(controller) {
    setAccessibleName(tr("Arena"));
    setMinimumSize(200, 160);
    connect(&controller, &ArenaController::replaced, this, &ArenaCanvas::fit);
    for (const auto signal : {&ArenaController::reported, &ArenaController::lineagesChanged})
        connect(&controller, signal, this, qOverload<>(&QWidget::update));
}

void ArenaCanvas::fit() {
    const double size = std::max(m_controller.report().size, 1), ratio = devicePixelRatioF();
    const double devicePixels = std::min(width(), height()) * ratio / size;
    setView({size / 2, size / 2}, (devicePixels >= 1 ? std::floor(devicePixels) : devicePixels) / ratio,
            true);
    followView();
}

double ArenaCanvas::zoomAfter(int step) const {
    constexpr double maxCell = 48, minView = 100;
    const double scale = zoom() * std::pow(2, step);
    const bool isPastLimit = step > 0 ? scale > maxCell : scale * m_controller.report().size < minView;
    return isPastLimit ? zoom() : scale;
}

void ArenaCanvas::followView() {
    look(toSheet(QRectF(rect()).center()));
}

void ArenaCanvas::look(QPointF middle) {
    const double size = m_controller.report().size;
    m_middle = {std::clamp(middle.x(), 0.0, size), std::clamp(middle.y(), 0.0, size)};
    setView(m_middle, zoom(), isFitted());
    const Pixel from = cellAt({0, 0}), to = cellAt(rect().bottomRight());
    m_controller.look(Box{from.x, from.y, to.x, to.y}.grown(2), std::max(floorToInt(1 / zoom()), 1));
}

QPointF ArenaCanvas::positionOf(Pixel cell) const {
    return rectOf(Box{0, 0, 1, 1}.moved(cell)).center();
}

Pixel ArenaCanvas::cellAt(QPointF position) const {
    const QPointF cell = toSheet(position);
    return {floorToInt(cell.x()), floorToInt(cell.y())};
}

QRectF ArenaCanvas::rectOf(Box cells) const {
    const QPoint origin = toWidget({}).toPoint();
    return {origin + QPointF(cells.left, cells.top) * zoom(), QSizeF(cells.width(), cells.height()) * zoom()};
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
    double least = slack + zoom() / 2;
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
            positionOf({}) + QPointF(genome->centreOfGravity().x, genome->centreOfGravity().y) * zoom();
        for (const QPen& pen : {QPen(QColor(arenaFloor), 5), QPen(genomeColour(genome->hue), 2)}) {
            painter.setPen(pen);
            painter.drawLines(
                {QLineF(-9, 0, 9, 0).translated(centre), QLineF(0, -9, 0, 9).translated(centre)});
        }
    }
    painter.setPen(QPen(Qt::white, 1.2));
    if (report.animal)
        painter.drawEllipse(positionOf(report.animal->at), zoom() / 2 + 5, zoom() / 2 + 5);
    if (tool != Tool::Inspect ? underMouse() || hasFocus() : hasFocus() && !underMouse())
        painter.drawRect(rectOf(reachOfTool()));
}

/// Those of the selected genome are outlined. Close up, each has eyes that show where it faces.
void ArenaCanvas::paintAnimals(QPainter& painter) const {
    constexpr double smallest = 2, eyesFrom = 8;
    const double size = std::max(zoom(), smallest), eye = std::floor(size / 4);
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
    if (isFitted())
        fit();
    else
        look(m_middle);
}

bool ArenaCanvas::take(const CanvasDrag& drag) {
    m_lastDab = drag.start;
    m_pointer = cellAt(drag.start);
    if (tool == Tool::Line)
        m_lineStart = m_pointer;
    else if (tool != Tool::Inspect)
        useTool();
    return tool != Tool::Inspect;
}

void ArenaCanvas::follow(const CanvasDrag& drag) {
    hover(drag.at);
    // Dabs that overlapped would thicken the cover.
    const double apart = tool == Tool::Erase ? 1 : brush.width;
    if (!m_lineStart && QLineF(m_lastDab, drag.at).length() >= apart * zoom()) {
        m_lastDab = drag.at;
        useTool();
    }
}

void ArenaCanvas::release(bool wasClick) {
    if (m_lineStart)
        useTool();
    else if (tool == Tool::Inspect && wasClick)
        pickAnimal();
}

void ArenaCanvas::hover(QPointF position) {
    m_pointer = cellAt(position);
    update();
}

void ArenaCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const Pixel way = arenaHeadings[(Qt::Key_Right - key) & 3];
        const int cells = (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1) * ceilToInt(1 / zoom());
        m_pointer = m_pointer + Pixel{way.x * cells, way.y * cells};
        look(QRectF(rect()).contains(positionOf(m_pointer)) ? m_middle : QPointF(m_pointer.x, m_pointer.y));
    } else if (key == Qt::Key_Space && tool == Tool::Line && !m_lineStart) {
        m_lineStart = m_pointer;
    } else if (key == Qt::Key_Space) {
        if (tool == Tool::Inspect)
            pickAnimal();
        else
            useTool();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? -1 : 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace fauna
