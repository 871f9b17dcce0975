#include "kit/kit_canvas.h"

#include "document/qt_strings.h"
#include "kit/shelf_list.h"
#include "widgets/pixel_view.h"

#include "document/showcase.h"
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>

namespace fauna {
namespace {

constexpr double gripReach = 7;

} // namespace

KitCanvas::KitCanvas(KitEditorContext& context) : m_context(context) {
    setAcceptDrops(true);
    setAccessibleName(tr("Kit canvas"));
}

void KitCanvas::setSide(OrthoSide side) {
    m_side = side;
    refresh();
    fit();
}

void KitCanvas::refresh() {
    const bool wasBlank = !m_sheet || m_sheet->sprite().image.box().isEmpty();
    m_sheet.reset();
    m_handles.clear();
    update();
    const std::optional<Showcase> showcase =
        showcaseFor(*m_context.workspace.document.catalog(), m_context.entity);
    if (!showcase)
        return;
    m_sheet = std::make_shared<const OrthoDrawing>(
        *showcase, completeSpecimen(showcase->species, m_context.shownSpecimen()), m_context.recording,
        m_side);
    m_handles = m_sheet->handles(m_context.selectedPath());
    const InkColours& colours = showcase->palette.coloursAt(Period::Day);
    m_picture = toQImage(m_sheet->sprite().image, colours);
    m_backdrop = colours[static_cast<std::size_t>(backdropOf(showcase->species))].rgb;
    if (std::exchange(m_chosenPart, partPathOf(m_context.selectedPath())) !=
        partPathOf(m_context.selectedPath()))
        m_chosenPoint = -1;

    if (!m_drag && isFitted() && (wasBlank || !isInView(m_sheet->sprite().image.box())))
        fit();
}

void KitCanvas::fit() {
    const Box room = m_side == OrthoSide::Top ? Box{-15, -10, 15, 10} : Box{-15, -24, 15, 1};
    fitTo((m_sheet ? room.unitedWith(m_sheet->sprite().image.box()) : room).grown(2));
}

bool KitCanvas::isChosen(const Handle& handle) const {
    return handle.kind == Handle::Kind::Bone ? handle.path == m_context.selectedPath()
                                             : handle.point == m_chosenPoint;
}

void KitCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBackdrop(painter, m_sheet ? m_backdrop : palette().color(QPalette::Base),
                  m_sheet && m_side != OrthoSide::Top);
    if (!m_sheet || m_picture.isNull()) {
        painter.setPen(m_sheet ? m_backdrop.darker(300) : palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_sheet ? tr("Start with Add › Spine, then drag legs and more here from the shelf.")
                                 : tr("This kit will show once the errors in Problems are mended."));
        paintHandles(painter);
        return;
    }
    const Box box = m_sheet->sprite().image.box();
    const QRectF place = paintPixels(painter, m_picture, box);
    forEachPixel(box, [&](Pixel at) {
        if (m_sheet->isOf(at, m_chosenPart))
            painter.fillRect(QRectF(place.topLeft() + QPointF(at.x - box.left, at.y - box.top) * zoom(),
                                    QSizeF(zoom(), zoom())),
                             QColor(255, 255, 255, 60));
    });
    paintHandles(painter);
}

void KitCanvas::paintHandles(QPainter& painter) const {
    const QColor dark(0x211a2c), pale(0xffffff), boneColour(0x62d6e8), chosen(0xff4fa3);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    const Handle* previous = nullptr;
    for (const Handle& handle : m_handles) {
        painter.setPen(QPen(handle.kind == Handle::Kind::Bone ? boneColour : pale, 1.2,
                            handle.kind == Handle::Kind::Radius ? Qt::DotLine : Qt::SolidLine));
        const Handle* from = handle.kind == Handle::Kind::Point ? std::exchange(previous, &handle) : nullptr;
        painter.drawLine(toWidget(from != nullptr ? from->at : handle.anchor), toWidget(handle.at));
    }
    painter.setPen(QPen(dark, 1.2));
    for (std::size_t i = m_handles.size(); i-- > 0;) {
        const Handle& handle = m_handles[i];
        const QPointF at = toWidget(handle.at);
        const QColor plain = handle.kind == Handle::Kind::Bone ? boneColour : pale;
        painter.setBrush(isChosen(handle) ? chosen : plain);
        if (handle.kind == Handle::Kind::Bone)
            painter.drawPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}}).translated(at));
        else if (handle.kind == Handle::Kind::Radius)
            painter.drawRect(QRectF(at - QPointF(3, 3), QSizeF(6, 6)));
        else
            painter.drawEllipse(at, 4.5, 4.5);
    }
}

void KitCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (!m_drag)
        fit();
}

/// Of handles that overlap, the selected part's win over bones.
std::optional<Handle> KitCanvas::handleAt(QPointF position) const {
    std::optional<Handle> best;
    double bestGap = gripReach + 2;
    for (const Handle& handle : m_handles) {
        const double gap =
            QLineF(position, toWidget(handle.at)).length() + (handle.kind == Handle::Kind::Bone ? 2 : 0);
        if (gap < bestGap) {
            bestGap = gap;
            best = handle;
        }
    }
    return best;
}

void KitCanvas::mousePressEvent(QMouseEvent* event) {
    std::optional<Handle> handle = handleAt(event->position());
    if (const Path part = m_sheet && !handle ? m_sheet->partAt(toSheet(event->position())) : Path{};
        !part.empty())
        handle = Handle{Handle::Kind::Part, part, -1, {}, {}};
    if (!handle || event->button() != Qt::LeftButton) {
        startPan(event->position());
        return;
    }
    m_drag = Drag{*handle, event->position(), m_sheet, m_context.kit()};
    if (handle->path != m_context.selectedPath())
        m_context.select(handle->path);
    m_chosenPoint = handle->point;
    update();
}

void KitCanvas::apply(const Drag& drag, QPointF moved) {
    const QString name = toQt(drag.handle.path.back());
    m_context.edit(
        m_context.recording.isMorph() ? tr("Record %1 on %2").arg(toQt(m_context.recording.morph), name)
                                      : tr("Reshape %1").arg(name),
        [&](Kit& kit) {
            kit = *drag.kit;
            drag.sheet->drag(kit, drag.handle, moved, m_context.recording);
        },
        drag.gesture);
}

void KitCanvas::mouseMoveEvent(QMouseEvent* event) {
    constexpr double slack = 3;
    if (pan(event->position()))
        return;
    if (!m_drag) {
        setCursor(handleAt(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
    } else if (m_drag->gesture != Gesture::None ||
               (event->position() - m_drag->start).manhattanLength() > slack) {
        m_drag->gesture = m_drag->gesture == Gesture::None ? beginGesture() : m_drag->gesture;
        apply(*m_drag, (event->position() - m_drag->start) / zoom());
    }
}

void KitCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_drag.reset();
    endPan();
}

void KitCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Handle> handle = handleAt(event->position());
    if (handle && handle->kind == Handle::Kind::Point)
        addPoint();
    else if (!handle)
        fit();
}

/// Space steps through the part's points; the arrows nudge; plus and minus change the radius.
void KitCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Shared<Kit> kit = m_context.kit();
    const Part* part = findPart(*kit, m_chosenPart);
    const auto chosen = std::find_if(m_handles.begin(), m_handles.end(),
                                     [&](const Handle& handle) { return isChosen(handle); });
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 2 : 0.5;
    if (key == Qt::Key_Space && part != nullptr) {
        m_chosenPoint = (m_chosenPoint + 2) % (countOf(part->points) + 1) - 1;
        update();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
        m_context.edit(tr("Change a radius"), [&](Kit& edited) {
            growPoint(edited, m_chosenPart, m_chosenPoint, key == Qt::Key_Plus ? 0.2 : -0.2,
                      m_context.recording);
        });
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && m_sheet &&
               (part != nullptr || chosen != m_handles.end())) {
        constexpr std::array<QPointF, 4> ways{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
        apply({chosen != m_handles.end() ? *chosen : Handle{Handle::Kind::Part, m_chosenPart, -1, {}, {}},
               {},
               m_sheet,
               kit},
              ways[key - Qt::Key_Left] * step);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void KitCanvas::addPoint() {
    const Shared<Kit> before = m_context.kit();
    const Part* part = findPart(*before, m_chosenPart);
    if (part == nullptr)
        return;
    const int after = m_chosenPoint >= 0 ? m_chosenPoint : countOf(part->points) - 1;
    m_context.edit(tr("Add a point"),
                   [&](Kit& kit) { m_chosenPoint = insertPoint(kit, m_chosenPart, after); });
}

void KitCanvas::deleteSelected() {
    const Shared<Kit> kit = m_context.kit();
    const Part* part = findPart(*kit, m_chosenPart);
    const bool canSpare =
        part != nullptr && m_chosenPoint >= 0 && countOf(part->points) > minPoints(part->shape);
    if (canSpare)
        m_context.remove(m_chosenPart / "points" / std::exchange(m_chosenPoint, -1));
    else
        m_context.remove(part != nullptr ? m_chosenPart : m_context.selectedPath());
}

void KitCanvas::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(m_sheet && event->mimeData()->hasFormat(shelfMimeType));
}

void KitCanvas::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    AttachPoint attachPoint = m_sheet->siteAt(toSheet(event->position()));
    attachPoint.option = m_context.selectedOption();
    Q_EMIT dropped(event->mimeData()->data(shelfMimeType), attachPoint);
}

} // namespace fauna
