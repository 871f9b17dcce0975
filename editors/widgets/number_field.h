#pragma once

#include "document/gesture.h"
#include "pack/schema.h"

#include <QLineEdit>

namespace fauna {

/// A number that is dragged sideways, or clicked and typed. Up and Down step it.
class NumberField : public QLineEdit {
    Q_OBJECT
public:
    NumberField(Range range, bool whole, std::string_view unit = {});
    explicit NumberField(const Schema& schema)
        : NumberField(schema.info.range, schema.whole, schema.info.unit) {}

    /// Nothing shows as "auto". Text that is being typed is left alone.
    void setValue(std::optional<double> value);
    /// It stands for several values that differ, until it is given one.
    void setMixed();
    [[nodiscard]] bool isMixed() const { return m_isMixed; }
    [[nodiscard]] std::optional<double> value() const { return m_value; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    void edited(double value, fauna::Gesture gesture);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        double startX = 0, startValue = 0;
        Gesture gesture = Gesture::None; ///< None until the pointer has moved.
    };

    /// Narrow ranges are drawn as a bar, and a drag across the field spans them.
    [[nodiscard]] bool hasBar() const;
    [[nodiscard]] double stepAt(double value) const;
    void offer(double value, Gesture gesture);
    void commitText();
    void showValue();

    Range m_range;
    bool m_isWhole;
    bool m_isMixed = false;
    QString m_unit;
    std::optional<double> m_value;
    std::optional<Drag> m_drag;
};

/// The nearest multiple of a power of ten, as the short decimal that a person would type.
[[nodiscard]] double roundedTo(double value, double step);

} // namespace fauna
