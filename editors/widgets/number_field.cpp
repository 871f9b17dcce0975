#include "widgets/number_field.h"

#include "base/maths.h"
#include "base/number.h"
#include "document/qt_strings.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace fauna {

double roundedTo(double value, double step) {
    const double steps = std::round(value / step);
    return (step < 1 ? steps / std::round(1 / step) : steps * step) + 0.0;
}

NumberField::NumberField(Range range, bool whole, std::string_view unit)
    : m_range(range), m_isWhole(whole), m_unit(toQt(unit)) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    setPlaceholderText(tr("auto"));
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commitText);
}

void NumberField::setValue(std::optional<double> value) {
    m_value = value;
    if (std::exchange(m_isMixed, false))
        setPlaceholderText(tr("auto"));
    if (!isModified())
        showValue();
}

void NumberField::setMixed() {
    setValue(std::nullopt);
    m_isMixed = true;
    setPlaceholderText(tr("mixed"));
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("000.00 " + m_unit) + 14, QLineEdit::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance("-00.0") + 10, QLineEdit::minimumSizeHint().height()};
}

bool NumberField::hasBar() const {
    constexpr double widestBar = 24;
    return m_range.max - m_range.min <= widestBar;
}

double NumberField::stepAt(double value) const {
    constexpr double widestLinear = 200;
    const double span = m_range.max - m_range.min;
    if (m_isWhole)
        return 1;
    if (span <= widestLinear)
        return span <= 8 ? 0.01 : 0.1;
    if (m_range.min < 0)
        return 1;
    return std::pow(10, std::floor(std::log10(value > 0 ? value : 1)) - 1);
}

void NumberField::offer(double value, Gesture gesture) {
    m_value = std::clamp(value, m_range.min, m_range.max);
    m_isMixed = false;
    showValue();
    Q_EMIT edited(*m_value, gesture);
}

void NumberField::commitText() {
    if (!isModified())
        return;
    // A comma is a decimal comma, unless it could as well group thousands.
    QString typed = text().trimmed();
    typed = typed.endsWith(m_unit) ? typed.chopped(m_unit.size()).trimmed() : typed;
    const bool isAmbiguous =
        typed.contains(',') && typed.section(',', -1).size() == 3 && !typed.startsWith("0,");
    const std::optional<double> value =
        parseNumber((isAmbiguous ? typed : typed.replace(',', '.')).toStdString());
    if (!value || *value < m_range.min || *value > m_range.max)
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           (m_isWhole ? tr("Type one whole number from %1 to %2.")
                                      : tr("Type a number from %1 to %2, with a point for decimals."))
                               .arg(toQt(formatNumber(m_range.min)), toQt(formatNumber(m_range.max))),
                           this);
    if (value)
        offer(m_isWhole ? std::round(*value) : *value, Gesture::None);
    else
        showValue();
}

void NumberField::showValue() {
    const QString shown = m_value ? toQt(formatNumber(*m_value)) : QString();
    if (shown != text())
        setText(shown);
    setModified(false);
}

void NumberField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    if (hasBar() && m_value && m_range.max > m_range.min) {
        QColor fill = palette().color(QPalette::Highlight);
        fill.setAlphaF(0.3F);
        QRectF bar = rect().adjusted(2, 2, -2, -2);
        bar.setWidth(bar.width() *
                     std::clamp((*m_value - m_range.min) / (m_range.max - m_range.min), 0.0, 1.0));
        painter.fillRect(bar, fill);
    }
    if (fontMetrics().horizontalAdvance((text().isEmpty() ? placeholderText() : text()) + m_unit) + 16 <
        width()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, m_unit);
    }
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !isModified())
        m_drag = Drag{event->position().x(), m_value.value_or(m_range.min)};
    else
        QLineEdit::mousePressEvent(event);
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    constexpr double slack = 3, pixelsPerStep = 4;
    if (!m_drag) {
        QLineEdit::mouseMoveEvent(event);
        return;
    }
    const double moved = event->position().x() - m_drag->startX;
    if (m_drag->gesture == Gesture::None && std::abs(moved) < slack)
        return;
    if (m_drag->gesture == Gesture::None)
        m_drag->gesture = beginGesture();
    const double step = stepAt(m_drag->startValue);
    const double change =
        hasBar() ? moved / width() * (m_range.max - m_range.min) : moved / pixelsPerStep * step;
    offer(std::abs(change) < step / 2 ? m_drag->startValue : roundedTo(m_drag->startValue + change, step),
          m_drag->gesture);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (drag->gesture == Gesture::None) {
        setFocus(Qt::MouseFocusReason);
        selectAll();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        commitText();
        const double from = m_value.value_or(m_range.min), step = stepAt(from);
        const double steps =
            (event->key() == Qt::Key_Up ? 1 : -1) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        offer(roundedTo(from + steps * step, step), Gesture::None);
    } else if (event->key() == Qt::Key_Escape) {
        showValue();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace fauna
