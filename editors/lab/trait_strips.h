#pragma once

#include "evolve/traits/trial.h"

#include <QWidget>

namespace fauna {

/// A strip for each trait over time, with each species' mean as a line and its spread as a band.
class TraitStrips : public QWidget {
    Q_OBJECT
public:
    struct Series {
        QString name;
        QColor colour;
    };

    TraitStrips();
    /// `series` is by role.
    void plot(std::vector<Series> series, SampleHistory<TrialSample> history);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintLegend(QPainter& painter) const;
    void paintRole(QPainter& painter, const QRectF& area, std::size_t trait, std::size_t role) const;

    std::vector<Series> m_series;
    SampleHistory<TrialSample> m_history;
    std::size_t m_banded = 0; ///< Whose spread shows. It wraps round the roles.
};

} // namespace fauna
