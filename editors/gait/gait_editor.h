#pragma once

#include "document/specimen_player.h"
#include "widgets/entity_view.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QTabBar;

namespace fauna {

class FootfallChart;
class FootPathView;
class PixelView;
class SpeedChart;

/// A gait's footfalls and speeds, under animals that move with it.
class GaitEditor : public EntityView {
    Q_OBJECT
public:
    GaitEditor(Workspace workspace, EntityRef gait);

private:
    [[nodiscard]] QLayout* makeControls();
    [[nodiscard]] QWidget* makeFootfallPage();
    void refresh() override;
    void animate(int ticks) override;
    /// Lists the species that the gait fits, and gives the chosen one.
    [[nodiscard]] std::optional<Showcase> chooseBody();
    void listPresets(QMenu& menu);
    [[nodiscard]] QString readout();

    QComboBox *m_body, *m_facing;
    std::string m_followed; ///< The species from whose page the designer came.
    QCheckBox *m_onionSkin, *m_severalSeeds;
    PixelView* m_stage;
    FootfallChart* m_chart;
    FootPathView* m_path;
    QTabBar* m_pathShape;
    SpeedChart* m_speeds;
    QLabel* m_readout;
    std::vector<SpecimenPlayer> m_players{1};
};

} // namespace fauna
