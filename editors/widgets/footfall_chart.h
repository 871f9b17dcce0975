#pragma once

#include "document/document.h"
#include "document/gesture.h"
#include "document/specimen_player.h"
#include <QWidget>

namespace fauna {

/// One bar for each foot, for as long as it is on the ground. Dragging a bar sets its phase;
/// dragging its far end sets the gait's duty factor. Arrow keys do the same, with Shift for the end.
/// Dragging anywhere else scrubs; comma and full stop step a frame.
class FootfallChart : public QWidget {
    Q_OBJECT
public:
    explicit FootfallChart(Document& document);

    /// Shows the player's gait, and where in it the specimen is.
    void follow(SpecimenPlayer& player);

    /// Where a foot's row shows a point of the cycle.
    [[nodiscard]] QPointF pointAt(int foot, double cycle) const;

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void scrubbed(double cycle);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grip {
        int foot = 0;
        bool isEnd = false;
        double startX = 0, startValue = 0;
        Gesture gesture = Gesture::None;
    };

    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QString footName(int foot) const;
    [[nodiscard]] std::optional<Grip> gripAt(QPointF position) const;
    void paintFoot(QPainter& painter, int foot) const;
    void apply(const Grip& grip, double change);

    Document& m_document;
    int m_nameWidth = fontMetrics().horizontalAdvance(tr("Right hind")) + 10;
    std::string m_gaitId;
    Gait m_gait;
    std::vector<double> m_phases; ///< By foot.
    std::vector<int> m_beats;     ///< By foot.
    int m_leftFeet = 0;
    double m_cycle = 0;
    int m_keyboardFoot = 0;
    std::optional<Grip> m_grip;
};

} // namespace fauna
