#pragma once

#include "ecology_page/population_run.h"

#include <QIcon>
#include <QWidget>

namespace fauna {

/// Who eats whom, with plant-eaters at the bottom. A drag from a hunter to a prey makes or breaks their link.
class WebDiagram : public QWidget {
    Q_OBJECT
public:
    WebDiagram();

    /// The `picked` member's links stand out.
    void plot(RunPtr run, int picked);
    /// `species` is in Catalog::species, and must be in the web or starving.
    [[nodiscard]] QPointF positionOf(int species) const;

Q_SIGNALS:
    void linked(const std::string& hunter, const std::string& prey);
    void picked(const std::string& species);

private:
    /// -1 for none.
    [[nodiscard]] int speciesAt(QPointF position) const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    RunPtr m_run;
    int m_picked = -1;
    std::vector<std::vector<int>> m_rows; ///< Species by level; the starving come last.
    std::map<int, QIcon> m_icons;
    int m_dragged = -1;
    QPointF m_pointer;
};

} // namespace fauna
