#include "timeline/pose_canvas.h"

#include "modelling/clip_posing.h"
#include "raster/shapes.h"
#include "timeline/channel_names.h"
#include "widgets/pixel_view.h"

#include <QKeyEvent>
#include <QPainter>

namespace fauna {
namespace {

/// A picture's shape in one colour: a clear rim round a faint wash, which cannot be taken for part of the
/// body.
QImage ghostOf(const Image& image, QColor tint) {
    const Box box = image.box();
    const auto isInked = [&](Pixel at) { return box.contains(at) && image[at] != clear; };
    const QRgb rim = qRgba(tint.red(), tint.green(), tint.blue(), 150);
    const QRgb wash = qRgba(tint.red(), tint.green(), tint.blue(), 40);
    QImage ghost(box.width(), box.height(), QImage::Format_ARGB32);
    ghost.fill(Qt::transparent);
    forEachPixel(box, [&](Pixel at) {
        const bool isInside = std::ranges::all_of(edgeSteps, [&](Pixel step) { return isInked(at + step); });
        if (isInked(at))
            ghost.setPixel(at.x - box.left, at.y - box.top, isInside ? wash : rim);
    });
    return ghost;
}

} // namespace

PoseCanvas::PoseCanvas(ClipSession& session) : m_session(session) {
    setAccessibleName(tr("Pose canvas"));
}

void PoseCanvas::setSide(OrthoSide side) {
    m_side = side;
    m_fittedClip.clear();
    if (isVisible())
        refresh();
}

std::shared_ptr<const PoseDrawing> PoseCanvas::draw(int frame) const {
    return std::make_shared<const PoseDrawing>(m_session.sprites(), m_session.clipIndex(), frame, m_side);
}

void PoseCanvas::refresh() {
    m_drawing.reset();
    m_layers.clear();
    update();
    if (!m_session.sprites())
        return;
    const SpriteSet& sprites = *m_session.sprites();
    const InkColours& colours = sprites.palette().coloursAt(Period::Day);
    m_backdrop = colours[static_cast<std::size_t>(backdropOf(sprites.species()))].rgb;
    m_drawing = draw(m_session.frame());
    if (m_session.hasOnionSkin() && !m_session.isPlaying())
        drawOnionSkin();
    const Box box = m_drawing->image().box();
    m_layers.push_back({toQImage(m_drawing->image(), colours), box});

    const bool isNewClip = std::exchange(m_fittedClip, m_session.listing().id) != m_session.listing().id;
    if (!isDragging() && (isNewClip || (isFitted() && !isInView(box))))
        fit();
}

/// The frame before is red and the one after is blue, as in other animation tools.
void PoseCanvas::drawOnionSkin() {
    const Clip& clip = m_session.clip();
    for (const auto& [step, tint] : {std::pair{-1, QColor(0xf0305a)}, {1, QColor(0x3a55ff)}}) {
        const int next = m_session.frame() + step;
        const int frame = clip.loops ? (next + clip.frames) % clip.frames : next;
        if (frame < 0 || frame >= clip.frames)
            continue;
        const std::shared_ptr<const PoseDrawing> drawing = draw(frame);
        m_layers.push_back({ghostOf(drawing->image(), tint), drawing->image().box()});
    }
}

/// Every frame fits, so that the view holds still while the playhead moves.
void PoseCanvas::fit() {
    Box box = m_side == OrthoSide::Top ? Box{-10, -8, 10, 8} : Box{-10, -14, 10, 3};
    for (int frame = 0; m_session.sprites() && frame < m_session.clip().frames; ++frame)
        box = box.unitedWith(draw(frame)->image().box());
    fitTo(box.grown(1));
}

std::vector<PoseHandle> PoseCanvas::handles() const {
    std::vector<PoseHandle> handles;
    if (!m_drawing || m_session.isPlaying())
        return handles;
    const Path& chosen = m_session.channel();
    for (const PoseGrip& grip : m_drawing->grips(chosen)) {
        handles.push_back({PoseHandle::Kind::Slide, grip.channel, toWidget(grip.at), toWidget(grip.parent)});
        const bool isBone = grip.channel.front() == "bones";
        // No key turns the whole animal about the upright axis.
        const bool turns = isBone || (grip.channel == wholeChannel && m_side != OrthoSide::Top);
        if (grip.channel != chosen || !turns)
            continue;
        // The whole animal turns about its middle, and not about its grip.
        const Box box = m_drawing->image().box();
        const QPointF middle(0.5 * (box.left + box.right - 1), 0.5 * (box.top + box.bottom - 1));
        for (const PoseHandle& handle :
             ringHandles(chosen, toWidget(isBone ? grip.at : middle), m_drawing->bearingOf(chosen), isBone))
            handles.push_back(handle);
    }
    return handles;
}

void PoseCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!m_drawing) {
        painter.fillRect(rect(), palette().base());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This clip will show once the errors in Problems are mended."));
        return;
    }
    paintBackdrop(painter, m_backdrop, m_side != OrthoSide::Top);
    for (const Layer& layer : m_layers)
        if (!layer.picture.isNull())
            paintPixels(painter, layer.picture, layer.box);
    paintCaption(painter);
    paintPoseHandles(painter, handles(), m_session.channel());
}

/// Names what is being posed, since neighbouring grips can be hard to tell apart.
void PoseCanvas::paintCaption(QPainter& painter) const {
    QString caption = m_session.channel().empty() ? QString() : channelName(m_session.channel());
    if (m_drawing->image().box().isEmpty())
        caption = tr("Draw a body under Shape first");
    if (caption.isEmpty() || m_session.isPlaying())
        return;
    const QRectF plate(4, 4, fontMetrics().horizontalAdvance(caption) + 12, fontMetrics().height() + 4);
    painter.fillRect(plate, QColor(33, 26, 44, 190));
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, caption);
}

void PoseCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (!isDragging())
        fit();
}

bool PoseCanvas::take(const CanvasDrag& drag) {
    const QPointF pointer = drag.start;
    if (!m_drawing)
        return false;
    std::optional<PoseHandle> handle = poseHandleAt(handles(), pointer);
    if (const Path channel = m_drawing->channelAt(toSheet(pointer)); !handle && !channel.empty())
        handle = PoseHandle{PoseHandle::Kind::Slide, channel, pointer, pointer};
    if (handle)
        m_held = {*handle, pointer, m_drawing, m_session.clip()};
    m_session.seek(m_session.frame());
    m_session.setChannel(handle ? handle->channel : Path{});
    m_session.inspect();
    return handle.has_value();
}

void PoseCanvas::record(const Clip& before, Gesture gesture, const std::function<void(ClipKey&)>& pose) {
    m_session.edit(
        tr("Pose: %1").arg(channelName(m_session.channel())),
        [&](Clip& clip) {
            clip = before;
            pose(ensureKey(clip, std::min(m_session.frame(), clip.frames - 1)));
        },
        gesture);
}

void PoseCanvas::follow(const CanvasDrag& drag) {
    constexpr double snapDegrees = 15, minFactor = 0.1;
    if (m_session.channel().empty())
        return;
    const QPointF pointer = drag.at;
    const PoseHandle& handle = m_held.handle;
    const QLineF spoke(handle.anchor, pointer);
    // Adding up the steps lets a drag go past half a turn.
    m_held.degrees +=
        std::remainder(spoke.angleTo({handle.anchor, std::exchange(m_held.last, pointer)}), 360);
    const double step = drag.modifiers.testFlag(Qt::ShiftModifier) ? snapDegrees : 1;
    const double factor = std::max(spoke.length() / QLineF(handle.anchor, drag.start).length(), minFactor);
    record(m_held.clip, drag.gesture, [&](ClipKey& key) {
        if (handle.kind == PoseHandle::Kind::Slide)
            m_held.drawing->slide(key, handle.channel, travelOf(drag));
        else if (handle.kind == PoseHandle::Kind::Turn)
            m_held.drawing->turn(key, handle.channel, step * roundToInt(m_held.degrees / step));
        else
            m_held.drawing->scale(key, handle.channel, factor);
    });
}

void PoseCanvas::hover(QPointF position) {
    setCursor(poseHandleAt(handles(), position) ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

void PoseCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_session.channel().empty())
        fit();
    else
        mousePressEvent(event);
}

void PoseCanvas::chooseNextGrip() {
    const std::vector<PoseGrip> grips = m_drawing->grips({});
    auto next = std::ranges::find(grips, m_session.channel(), &PoseGrip::channel);
    next = next == grips.end() ? grips.begin() : next + 1;
    m_session.setChannel(next != grips.end() ? next->channel : Path{});
    m_session.inspect();
}

/// Space goes to the next grip. The arrows move it, the brackets turn it, and plus and minus scale it.
void PoseCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr std::array<QPointF, 4> ways{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    const int pressed = event->key();
    const std::shared_ptr<const PoseDrawing> drawing = m_drawing;
    const Path channel = m_session.channel();
    const bool canPose = drawing && !channel.empty() && !m_session.isPlaying();
    const auto pose = [&](const std::function<void(ClipKey&)>& change) {
        record(Clip(m_session.clip()), Gesture::None, change);
    };
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 2 : 0.5;
    if (pressed == Qt::Key_Space && drawing)
        chooseNextGrip();
    else if (canPose && pressed >= Qt::Key_Left && pressed <= Qt::Key_Down)
        pose([&](ClipKey& key) { drawing->slide(key, channel, ways[pressed - Qt::Key_Left] * step); });
    else if (canPose && (pressed == Qt::Key_BracketLeft || pressed == Qt::Key_BracketRight))
        pose([&](ClipKey& key) { drawing->turn(key, channel, pressed == Qt::Key_BracketRight ? 5 : -5); });
    else if (canPose && (pressed == Qt::Key_Plus || pressed == Qt::Key_Minus))
        pose([&](ClipKey& key) { drawing->scale(key, channel, pressed == Qt::Key_Plus ? 1.1 : 1 / 1.1); });
    else
        QWidget::keyPressEvent(event);
}

} // namespace fauna
