#include "widgets/footfall_chart.h"

#include "creature/footfall.h"
#include "widgets/number_field.h"

#include <QKeyEvent>
#include <QPainter>

namespace fauna {
namespace {

constexpr int rowHeight = 22, maxRowsAtFullHeight = 6;
constexpr double finestStep = 0.01;

} // namespace

FootfallChart::FootfallChart(Document& document) : m_document(document) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(tr("Footfall chart"));
}

void FootfallChart::follow(SpecimenPlayer& player) {
    const std::size_t feetBefore = m_phases.size();
    m_phases.clear();
    if (player) {
        const Rig& rig = player.sprites().rig();
        m_gaitId = player.gaitPlan().id;
        m_gait = player.gait();
        m_leftFeet = rig.leftFeet;
        m_cycle = player.cycle();
        for (int foot = 0; foot < rig.feet; ++foot)
            m_phases.push_back(footPhase(m_gait, foot, rig.feet, rig.leftFeet));
        m_beats.resize(rig.feet);
        for (const RigPart& leg : rig.parts)
            for (std::size_t side = 0; leg.style().isFoot() && side < (leg.style().isMirrored() ? 2U : 1U);
                 ++side)
                m_beats[leg.foot[side]] = beatsOf(leg, m_gait);
    }
    if (m_phases.size() != feetBefore) {
        m_grip.reset();
        m_keyboardFoot = 0;
        updateGeometry();
    }
    update();
}

QSize FootfallChart::sizeHint() const {
    return {320,
            rowHeight * std::clamp(countOf(m_phases), 1, maxRowsAtFullHeight) + fontMetrics().height() + 6};
}

QRectF FootfallChart::plot() const {
    return rect().adjusted(m_nameWidth, 0, -6, -fontMetrics().height() - 6);
}

QPointF FootfallChart::pointAt(int foot, double cycle) const {
    return {plot().left() + cycle * plot().width(),
            plot().top() + (foot + 0.5) * plot().height() / countOf(m_phases)};
}

QString FootfallChart::footName(int foot) const {
    const bool isLeft = foot < m_leftFeet;
    const int onSide = isLeft ? m_leftFeet : countOf(m_phases) - m_leftFeet;
    const int fromRear = isLeft ? foot : foot - m_leftFeet;
    QString place = QString::number(fromRear + 1);
    if (onSide == 1)
        place = tr("foot");
    else if (onSide <= 2)
        place = fromRear == 0 ? tr("hind") : tr("fore");
    return (isLeft ? tr("Left %1") : tr("Right %1")).arg(place);
}

void FootfallChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    if (m_phases.empty()) {
        painter.drawText(rect(), Qt::AlignVCenter, tr("This body has no feet to chart."));
        return;
    }
    const QRectF area = plot();
    painter.drawText(QRectF(area.left(), area.bottom(), area.width(), height() - area.bottom()),
                     Qt::AlignVCenter,
                     tr("Each foot is down for %1% of the cycle").arg(roundToInt(m_gait.dutyFactor * 100)));
    painter.fillRect(area, palette().base());
    painter.setPen(palette().color(QPalette::Mid));
    for (int frame = 0; frame <= m_gait.frames; ++frame) {
        const double x = pointAt(0, 1.0 * frame / m_gait.frames).x();
        painter.drawLine(QLineF(x, area.top(), x, area.bottom() - 1));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int foot = 0; foot < countOf(m_phases); ++foot)
        paintFoot(painter, foot);
    painter.fillRect(QRectF(pointAt(0, m_cycle).x() - 0.5, area.top(), 1.5, area.height()), palette().text());
}

void FootfallChart::paintFoot(QPainter& painter, int foot) const {
    const QRectF area = plot();
    const double row = area.height() / countOf(m_phases), middle = pointAt(foot, 0).y();
    const bool hasKeys = hasFocus() && foot == m_keyboardFoot;
    painter.setPen(palette().color(hasKeys ? QPalette::Highlight : QPalette::Text));
    if (row >= fontMetrics().ascent())
        painter.drawText(QRectF(0, middle - row / 2, area.left(), row), Qt::AlignVCenter, footName(foot));

    QColor fill = palette().color(QPalette::Highlight);
    fill.setAlphaF(isPlanted(m_cycle, m_phases[foot], m_gait.dutyFactor, m_beats[foot]) ? 1.0F : 0.7F);
    painter.save();
    painter.setClipRect(area.adjusted(0, 0, 4, 0));
    painter.setPen(Qt::NoPen);
    // A bar that runs past the end of the cycle comes round again.
    for (int step = -1; step < m_beats[foot]; ++step) {
        const QRectF bar(pointAt(foot, (m_phases[foot] + step) / m_beats[foot]).x(), middle - row * 0.3,
                         m_gait.dutyFactor * area.width() / m_beats[foot], row * 0.6);
        painter.setBrush(fill);
        painter.drawRoundedRect(bar, 3, 3);
        painter.setBrush(palette().text());
        painter.drawRoundedRect(QRectF(bar.right() - 3, middle - row * 0.4, 5, row * 0.8), 2, 2);
    }
    painter.restore();
}

std::optional<FootfallChart::Grip> FootfallChart::gripAt(QPointF position) const {
    constexpr double endReach = 7;
    const QRectF area = plot();
    const int foot = floorToInt((position.y() - area.top()) / area.height() * countOf(m_phases));
    if (foot < 0 || foot >= countOf(m_phases) || position.x() < area.left() - endReach)
        return std::nullopt;
    const double sinceLanding =
        stepPhase((position.x() - area.left()) / area.width(), m_phases[foot], m_beats[foot]);
    if (std::abs(sinceLanding - m_gait.dutyFactor) * area.width() / m_beats[foot] <= endReach)
        return Grip{foot, true, position.x(), m_gait.dutyFactor};
    return sinceLanding < m_gait.dutyFactor ? std::optional(Grip{foot, false, position.x(), m_phases[foot]})
                                            : std::nullopt;
}

void FootfallChart::apply(const Grip& grip, double change) {
    const EntityRef gait{Section::Gaits, m_gaitId};
    const double moved =
        std::abs(change) < finestStep / 2 ? grip.startValue : roundedTo(grip.startValue + change, finestStep);
    if (grip.isEnd) {
        const Range range = schemaOf(Section::Gaits).child("duty_factor")->info.range;
        m_document.set(gait, {"duty_factor"}, Tree::ofNumber(std::clamp(moved, range.min, range.max)),
                       grip.gesture);
        return;
    }
    Tree phases = Tree::ofList();
    for (const double phase : m_phases)
        phases.children.push_back(Tree::ofNumber(phase));
    phases.children[grip.foot].number =
        moved >= 0 && moved < 1 ? moved : roundedTo(fraction(moved), finestStep);
    m_document.set(gait, {"foot_phases"}, phases, grip.gesture);
}

void FootfallChart::mousePressEvent(QMouseEvent* event) {
    m_grip = event->button() == Qt::LeftButton ? gripAt(event->position()) : std::nullopt;
    if (m_grip) {
        m_grip->gesture = beginGesture();
        m_keyboardFoot = m_grip->foot;
    } else {
        mouseMoveEvent(event);
    }
}

void FootfallChart::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<Grip> held = m_grip) {
        apply(*held, (event->position().x() - held->startX) / plot().width() * m_beats[held->foot]);
        return;
    }
    if (event->buttons().testFlag(Qt::LeftButton))
        Q_EMIT scrubbed(std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 0.999));
    const std::optional<Grip> grip = gripAt(event->position());
    if (grip)
        setCursor(grip->isEnd ? Qt::SizeHorCursor : Qt::OpenHandCursor);
    else
        setCursor(Qt::ArrowCursor);
}

void FootfallChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_grip.reset();
}

void FootfallChart::keyPressEvent(QKeyEvent* event) {
    const int key = m_phases.empty() ? 0 : event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        m_keyboardFoot = std::clamp(m_keyboardFoot + (key == Qt::Key_Up ? -1 : 1), 0, countOf(m_phases) - 1);
        update();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const bool isEnd = event->modifiers().testFlag(Qt::ShiftModifier);
        apply({m_keyboardFoot, isEnd, 0, isEnd ? m_gait.dutyFactor : m_phases[m_keyboardFoot]},
              key == Qt::Key_Left ? -finestStep : finestStep);
    } else if (key == Qt::Key_Comma || key == Qt::Key_Period) {
        Q_EMIT scrubbed(
            fraction((frameAt(m_gait, m_cycle) + (key == Qt::Key_Comma ? -1.0 : 1.0)) / m_gait.frames));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace fauna
