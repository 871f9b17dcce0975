#include "land/map_canvas.h"

#include "modelling/map_edits.h"
#include "widgets/map_colours.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace fauna {

MapCanvas::MapCanvas(LivingMap& map) : m_map(map) {
    setAccessibleName(tr("Map"));
    setCursor(Qt::CrossCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void MapCanvas::showTiles(TileTint tint) {
    m_tint = std::move(tint);
    m_plan = {};
    update();
}

void MapCanvas::setArtwork(Artwork artwork) {
    m_artwork = std::move(artwork);
    m_artBox = {};
    update();
}

QRectF MapCanvas::mapBounds() const {
    const TileMap& map = m_map.scene()->world().map();
    return m_map.tilesToScreen().mapRect(QRectF(0, 0, map.columns(), map.rows()));
}

double MapCanvas::fittingZoom() const {
    const double zoom =
        std::min(width() / mapBounds().width(), height() / mapBounds().height()) * devicePixelRatioF();
    return zoom > 1 ? std::floor(zoom) : zoom;
}

void MapCanvas::showWholeMap() {
    if (m_map.scene() != nullptr)
        setView(mapBounds().center(), fittingZoom() / devicePixelRatioF(), false);
}

double MapCanvas::zoomAfter(int step) const {
    constexpr double furthest = 1 / 256.0, nearest = 8;
    const double now = zoom() * devicePixelRatioF();
    const bool isWhole = step > 0 ? !showsPlan() : now > 1.5;
    const double next = isWhole ? std::round(now) + step : std::min(std::ldexp(now, step), 1.0);
    return std::clamp(next, furthest, nearest) / devicePixelRatioF();
}

Box MapCanvas::visibleBox() const {
    const QPoint first = toSheet({}).toPoint();
    // Its size must not change while it is panned, since that would start the frame afresh.
    const QSize size = (QSizeF(this->size()) / zoom()).toSize() + QSize(2, 2);
    return Box{0, 0, size.width(), size.height()}.moved({first.x(), first.y()});
}

bool MapCanvas::showsPlan() const {
    return zoom() * devicePixelRatioF() < 0.999;
}

QTransform MapCanvas::tilesToWidget(int height) const {
    const QPointF origin = toWidget({-0.5, -0.5 - height});
    return m_map.tilesToScreen() * QTransform(zoom(), 0, 0, zoom(), origin.x(), origin.y());
}

QPointF MapCanvas::placeOf(TileCoord tile) const {
    const TileMap& map = m_map.scene()->world().map();
    return tilesToWidget(showsPlan() ? 0 : map.heightAt(map.centreOf(tile)))
        .map(QPointF(tile.u + 0.5, tile.v + 0.5));
}

TileCoord MapCanvas::tileUnder(QPointF position) const {
    // Far beyond the largest map, one tile is as good as another.
    constexpr double furthest = 2 * maxPackMapSide;
    const QPointF tiles = tilesToWidget(m_pointerHeight).inverted().map(position);
    return {floorToInt(std::clamp(tiles.x(), -furthest, furthest)),
            floorToInt(std::clamp(tiles.y(), -furthest, furthest))};
}

void MapCanvas::pointAt(QPointF position) {
    const QPoint pixel = toSheet(position).toPoint();
    m_pointerHeight = showsPlan() || m_artwork ? 0 : m_map.heightShownAt({pixel.x(), pixel.y()});
    m_pointer = tileUnder(position);
    Q_EMIT pointed(m_pointer);
    update();
}

bool MapCanvas::take(const CanvasDrag& drag) {
    if (m_map.scene() == nullptr || drag.modifiers.testFlag(Qt::ShiftModifier))
        return false;
    pointAt(drag.start);
    Q_EMIT pressed(m_pointer, drag.gesture, drag.modifiers);
    return true;
}

void MapCanvas::follow(const CanvasDrag& drag) {
    if (m_map.scene() == nullptr || tileUnder(drag.at) == m_pointer)
        return;
    const TileCoord from = std::exchange(m_pointer, tileUnder(drag.at));
    Q_EMIT dragged(from, m_pointer, drag.gesture);
    Q_EMIT pointed(m_pointer);
    update();
}

void MapCanvas::hover(QPointF position) {
    if (m_map.scene() != nullptr)
        pointAt(position);
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr std::array<TileCoord, 4> ways{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    const int key = m_map.scene() != nullptr ? event->key() : 0;
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const TileMap& map = m_map.scene()->world().map();
        const TileCoord next = m_pointer + ways[key - Qt::Key_Left];
        m_pointer = {std::clamp(next.u, 0, map.columns() - 1), std::clamp(next.v, 0, map.rows() - 1)};
        m_pointerHeight = showsPlan() ? 0 : map.heightAt(map.centreOf(m_pointer));
        if (!rect().contains(placeOf(m_pointer).toPoint()))
            setView(toSheet(placeOf(m_pointer)), zoom(), false);
        Q_EMIT pointed(m_pointer);
        update();
    } else if (key == Qt::Key_Space) {
        Q_EMIT pressed(m_pointer, beginGesture(), event->modifiers());
    } else if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
        zoomAt(key == Qt::Key_Plus ? 1 : -1, rect().center());
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MapCanvas::resizeEvent(QResizeEvent* /*event*/) {
    m_needsFirstView = m_needsFirstView || isFitted();
}

void MapCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_map.scene() == nullptr) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("A map needs a biome, and a pack with no errors. Add one with Pack › New biome, "
                            "or see Problems."));
        return;
    }
    // A map opens as a game would show it, even if that leaves its edges out.
    if (std::exchange(m_needsFirstView, false))
        setView(mapBounds().center(), std::max(fittingZoom(), 1.0) / devicePixelRatioF(), true);
    if (showsPlan())
        paintPlan(painter);
    else
        paintWorld(painter);
    if (underMouse() || hasFocus())
        paintPointer(painter);
}

void MapCanvas::paintWorld(QPainter& painter) {
    m_map.lookAt(visibleBox());
    const QImage frame = m_map.frame(m_tint, !m_artwork);
    const Box box = m_map.frameBox();
    if (m_artwork && std::exchange(m_artBox, box) != box)
        m_art = m_artwork(box);
    if (m_artwork)
        paintPixels(painter, m_art, box);
    paintPixels(painter, frame, box);
}

void MapCanvas::paintPlan(QPainter& painter) {
    m_map.lookAt(visibleBox());
    if (m_plan.isNull())
        m_plan = m_map.plan(m_tint);
    painter.setTransform(tilesToWidget(0));
    painter.drawImage(0, 0, m_plan);
    painter.resetTransform();

    const World& world = m_map.scene()->world();
    const Projection projection = m_map.scene()->renderer().viewport().projection;
    for (const Animal& animal : world.animals()) {
        const SpawnGroup& group = world.herds()[animal.herd].group;
        const Pixel screen = projection.toScreen(animal.position.onGround(), 0);
        const QPoint at = toWidget(QPointF(screen.x, screen.y)).toPoint();
        painter.fillRect(QRect(at - QPoint(2, 2), QSize(5, 5)), Qt::black);
        painter.fillRect(QRect(at - QPoint(1, 1), QSize(3, 3)),
                         chartColour(*world.environment().biomes[std::max(group.biome, 0)]->source,
                                     world.catalog().species[group.species].id));
    }
}

void MapCanvas::paintPointer(QPainter& painter) const {
    QPainterPath tiles;
    for (const TileCoord tile : brushStroke(m_pointer, m_pointer, m_brushWidth))
        tiles.addRect(tile.u, tile.v, 1, 1);
    const QPainterPath outline = tilesToWidget(m_pointerHeight).map(tiles.simplified());
    painter.strokePath(outline, QPen(Qt::black, 3));
    painter.strokePath(outline, QPen(Qt::white, 1));
}

} // namespace fauna
