#pragma once

#include "charts/plain_chart.h"

#include <functional>
#include <optional>

class QCategoryAxis;
class QLineSeries;
class QValueAxis;

namespace fauna {

/// Curves on two axes. A drag across it zooms in, and a right click or Home zooms out.
class LineChart : public PlainChart {
    Q_OBJECT
public:
    struct Curve {
        QList<QPointF> points;
        QPen pen;
    };
    struct Mark {
        double x = 0;
        QString text;
    };

    explicit LineChart(const QString& name);

    /// Titles are plain text.
    void plot(std::vector<Curve> curves, const QString& across, const QString& up,
              bool isLogarithmic = false);
    /// Shown in place of the axes while there is nothing to plot.
    void setHint(const QString& hint) { m_hint = hint; }
    /// Upright lines.
    void setMarks(std::vector<Mark> marks);
    /// What to say of the curve that is nearest to the pointer, at that x.
    std::function<QString(int curve, double x)> describe;

    [[nodiscard]] const std::vector<Curve>& curves() const { return m_curves; }
    [[nodiscard]] QPointF positionOf(QPointF value) const;

Q_SIGNALS:
    /// By a click, or by the arrow keys from the first mark.
    void chosen(double x);

private:
    void redraw();
    [[nodiscard]] double heightOf(double value) const;
    void markHeights(double lowest, double highest);
    [[nodiscard]] double xAt(QPointF position) const;
    [[nodiscard]] int curveNear(QPointF position) const;

    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QValueAxis* m_across;
    QCategoryAxis* m_up; ///< On a logarithmic scale it holds powers of ten.
    QString m_hint;
    bool m_isLogarithmic = false;
    std::vector<QLineSeries*> m_series;
    std::vector<Curve> m_curves;
    std::vector<Mark> m_marks;
    std::optional<std::pair<double, double>> m_zoom;
    std::optional<QLineF> m_drag;
};

} // namespace fauna
