#pragma once

#include "biome/biome_view.h"

namespace fauna {

/// How many species really spawn at each hour of each season. Empty and one-species cells are marked, and
/// choosing a cell takes the preview there.
class HourMap : public SurveyedView {
    Q_OBJECT
public:
    HourMap(Workspace workspace, EntityRef biome, BackgroundSurvey& survey);

    [[nodiscard]] QRectF cellRect(int hour, Season season) const;
    /// Each with its share of its category's animals. Nothing while that is being measured.
    [[nodiscard]] const std::optional<QStringList>& speciesAt(int hour, Season season) const {
        return m_species[indexOf(season)][hour];
    }

private:
    static constexpr int hours = 24;

    void refresh() override;
    [[nodiscard]] std::optional<Moment> momentAt(QPointF position) const;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    std::array<std::array<std::optional<QStringList>, hours>, seasonNames.size()> m_species;
};

} // namespace fauna
