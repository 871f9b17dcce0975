#pragma once

#include "analysis/open_flock.h"

#include <QWidget>

namespace fauna {

/// Shows an OpenFlock from above, and follows it.
class FlockPreview : public QWidget {
    Q_OBJECT
public:
    FlockPreview();

    void follow(const Catalog& catalog, const std::string& speciesId) { m_flock.follow(catalog, speciesId); }
    void advance(int ticks);
    [[nodiscard]] FlockOrder order() const { return m_flock.order(); }

private:
    void paintEvent(QPaintEvent* event) override;

    OpenFlock m_flock;
    Vec2 m_centre;
    double m_reach = 100; ///< Half the ground shown.
};

} // namespace fauna
