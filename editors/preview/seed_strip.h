#pragma once

#include "widgets/entity_view.h"

namespace fauna {

/// The selected animal over a run of seeds, walking. Clicking one, or the arrow keys, makes it the preview's
/// seed.
class SeedStrip : public LiveView {
    Q_OBJECT
public:
    explicit SeedStrip(Workspace workspace);

private:
    void refresh() override;
    void animate(int ticks) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    [[nodiscard]] QRectF cellOf(int index) const;

    Seed m_first = 1;
    std::vector<Performer> m_performers;
    Box m_reach;
};

} // namespace fauna
