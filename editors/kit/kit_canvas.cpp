#include "kit/kit_canvas.h"

#include "document/qt_strings.h"
#include "kit/shelf_list.h"
#include "modelling/kit_shadow.h"
#include "widgets/pixel_view.h"

#include "document/showcase.h"
#include "widgets/commands.h"
#include <QImageReader>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>

namespace fauna {
namespace {

constexpr double gripReach = 7;

/// The path of the one picture that is being dragged; empty for anything else.
QString pictureIn(const QMimeData& data) {
    const QString path = data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
    return QImageReader::imageFormat(path).isEmpty() ? QString() : path;
}

} // namespace

KitCanvas::KitCanvas(KitEditorContext& context) : m_context(context) {
    setAcceptDrops(true);
    setAccessibleName(tr("Kit canvas"));
    restoreReference();
}

void KitCanvas::setSide(OrthoSide side) {
    m_side = side;
    restoreReference();
    refresh();
    fit();
}

void KitCanvas::restoreReference() {
    const StoredPack* stored = m_context.workspace.document.stored();
    m_reference.restore(
        QString("%1 %2 %3")
            .arg(toQt(stored != nullptr ? stored->path().string() : ""), toQt(m_context.entity.id))
            .arg(static_cast<int>(m_side)));
}

bool KitCanvas::openReference(const QString& path) {
    const bool isOpen = m_reference.open(path, m_side != OrthoSide::Top);
    fit();
    return isOpen;
}

void KitCanvas::removeReference() {
    m_reference.remove();
    update();
}

void KitCanvas::setMovesReference(bool moves) {
    m_movesReference = moves;
    update();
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

    if (!isDragging() && isFitted() && (wasBlank || !isInView(m_sheet->sprite().image.box())))
        fit();
}

void KitCanvas::fit() {
    Box room = m_side == OrthoSide::Top ? Box{-15, -10, 15, 10} : Box{-15, -24, 15, 1};
    if (const QRect place = m_reference.place().toRect(); m_reference.isShown())
        room = room.unitedWith({place.left(), place.top(), place.right(), place.bottom()});
    fitTo((m_sheet ? room.unitedWith(m_sheet->sprite().image.box()) : room).grown(2));
}

bool KitCanvas::isChosen(const Handle& handle) const {
    return handle.kind == Handle::Kind::Bone ? m_context.isSelected(handle.path)
                                             : handle.point == m_chosenPoint;
}

void KitCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBackdrop(painter, m_sheet ? m_backdrop : palette().color(QPalette::Base),
                  m_sheet && m_side != OrthoSide::Top);
    paintReference(painter);
    if (!m_sheet || m_picture.isNull()) {
        painter.setPen(m_sheet ? m_backdrop.darker(300) : palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_sheet ? tr("Start with Add › Spine, then drag legs and more here from the shelf.")
                                 : tr("This kit will show once the errors in Problems are mended."));
        paintHandles(painter);
        return;
    }
    const Box box = m_sheet->sprite().image.box();
    // What is being traced shows through.
    painter.setOpacity(m_reference.isShown() ? 0.7 : 1);
    const QRectF place = paintPixels(painter, m_picture, box);
    painter.setOpacity(1);
    std::vector<Path> marked = m_context.selectedPaths();
    std::ranges::transform(marked, marked.begin(), partPathOf);
    forEachPixel(box, [&](Pixel at) {
        if (std::ranges::any_of(marked, [&](const Path& part) { return m_sheet->isOf(at, part); }))
            painter.fillRect(QRectF(place.topLeft() + QPointF(at.x - box.left, at.y - box.top) * zoom(),
                                    QSizeF(zoom(), zoom())),
                             QColor(255, 255, 255, 60));
    });
    paintHandles(painter);
}

void KitCanvas::paintReference(QPainter& painter) const {
    if (!m_reference.isShown())
        return;
    const QRectF place(toWidget(m_reference.place().topLeft()), toWidget(m_reference.place().bottomRight()));
    painter.save();
    painter.setOpacity(0.65);
    painter.drawImage(place, m_reference.image());
    painter.restore();
    if (!movesReference())
        return;
    painter.setPen(QPen(Qt::black, 1, Qt::DashLine));
    painter.drawRect(place);
    painter.drawText(rect().adjusted(6, 4, -6, -4), Qt::AlignTop,
                     tr("Drag to move the picture, and scroll to size it"));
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
    if (!isDragging())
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

std::vector<Handle> KitCanvas::selectedWholes() const {
    std::vector<Handle> wholes;
    for (const Path& path : m_context.selectedPaths())
        if (path.size() == 2 && path[0] == "bones")
            wholes.push_back({Handle::Kind::Bone, path, -1, {}, {}});
        else if (!partPathOf(path).empty())
            wholes.push_back({Handle::Kind::Part, partPathOf(path), -1, {}, {}});
    return wholes;
}

bool KitCanvas::take(const CanvasDrag& drag) {
    m_referenceAtStart = m_reference.place();
    if (movesReference())
        return true;
    const bool extends = drag.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    std::optional<Handle> handle = handleAt(drag.start);
    if (const Path part = m_sheet && !handle ? m_sheet->partAt(toSheet(drag.start)) : Path{}; !part.empty())
        handle = Handle{Handle::Kind::Part, part, -1, {}, {}};
    if (!handle)
        return false;
    if (extends)
        m_context.toggleSelected(handle->path);
    else if (!m_context.isSelected(handle->path))
        m_context.select(handle->path);
    const bool movesAll =
        extends || (handle->kind != Handle::Kind::Radius && m_context.selectedPaths().size() > 1);
    m_held = {movesAll ? selectedWholes() : std::vector{*handle}, m_sheet, m_context.kit()};
    m_held.isMirrorImage =
        handle->kind == Handle::Kind::Part && m_sheet->isOnMirrorImage(handle->path, toSheet(drag.start));
    m_chosenPoint = movesAll ? -1 : handle->point;
    update();
    return true;
}

void KitCanvas::apply(const Held& held, QPointF moved, Gesture gesture) {
    if (held.handles.empty())
        return;
    const QString name = held.handles.size() > 1 ? tr("%1 things").arg(held.handles.size())
                                                 : toQt(held.handles.front().path.back());
    m_context.edit(
        m_context.recording.isMorph() ? tr("Record %1 on %2").arg(toQt(m_context.recording.morph), name)
                                      : tr("Reshape %1").arg(name),
        [&](Kit& kit) {
            kit = *held.kit;
            held.sheet->drag(kit, held.handles, held.isMirrorImage ? held.sheet->mirrorOf(moved) : moved,
                             m_context.recording);
            keepShadowFitted(*held.kit, kit);
        },
        gesture);
}

void KitCanvas::follow(const CanvasDrag& drag) {
    if (!movesReference())
        return apply(m_held, travelOf(drag), drag.gesture);
    m_reference.setPlace(m_referenceAtStart.translated(travelOf(drag).toPoint()));
    update();
}

void KitCanvas::hover(QPointF position) {
    setCursor(movesReference() || handleAt(position) ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

void KitCanvas::wheelEvent(QWheelEvent* event) {
    if (!movesReference())
        return SpriteCanvas::wheelEvent(event);
    constexpr double growthPerStep = 1.05, narrowest = 4, widest = 400;
    const QRectF place = m_reference.place();
    const double factor = std::clamp(std::pow(growthPerStep, std::clamp(event->angleDelta().y(), -1, 1)),
                                     narrowest / place.width(), widest / place.width());
    const QPointF held = toSheet(event->position());
    m_reference.setPlace({held + (place.topLeft() - held) * factor, place.size() * factor});
    update();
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
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && m_sheet && !selectedWholes().empty()) {
        constexpr std::array<QPointF, 4> ways{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
        const bool movesPoint = m_chosenPoint >= 0 && chosen != m_handles.end();
        apply({movesPoint ? std::vector{*chosen} : selectedWholes(), m_sheet, kit},
              ways[key - Qt::Key_Left] * step, Gesture::None);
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
        deleteItems(m_context.workspace, m_context.selectedItems());
}

void KitCanvas::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(
        m_sheet && (event->mimeData()->hasFormat(shelfMimeType) || !pictureIn(*event->mimeData()).isEmpty()));
}

void KitCanvas::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    if (!event->mimeData()->hasFormat(shelfMimeType)) {
        openReference(pictureIn(*event->mimeData()));
        return;
    }
    AttachPoint attachPoint = m_sheet->siteAt(toSheet(event->position()));
    attachPoint.option = m_context.selectedOption();
    Q_EMIT dropped(event->mimeData()->data(shelfMimeType), attachPoint);
}

} // namespace fauna
