#pragma once

#include "document/specimen_player.h"
#include <QWidget>

namespace fauna {

/// Specimens walking in a grid, each over a caption. One is chosen, or with Ctrl two.
class SpecimenGrid : public QWidget {
    Q_OBJECT
public:
    SpecimenGrid();

    void setSpecimen(const std::optional<Showcase>& showcase, const std::vector<Specimen>& recipes,
                     QStringList captions);
    /// The cell plays a clip instead of walking.
    void setClip(int cell, int clip) { m_players[cell].setClip(clip); }
    /// The width that a picture should have, as a multiple of its height.
    void setAspect(double aspect) { m_aspect = aspect; }
    void advance(int ticks);

    /// Never empty.
    [[nodiscard]] const std::vector<int>& choices() const { return m_choices; }
    void setChoice(int cell);
    [[nodiscard]] QRectF cellRect(int cell) const;

Q_SIGNALS:
    void chose();

private:
    /// As many as make the cells nearest to the aspect.
    [[nodiscard]] int columns() const;
    void choose(int cell, bool adds);
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    std::vector<SpecimenPlayer> m_players;
    QStringList m_captions;
    std::vector<int> m_choices{0};
    double m_aspect = 1;
};

} // namespace fauna
