#pragma once

#include "modelling/touch_up_edits.h"
#include "raster/image.h"
#include "widgets/entity_view.h"

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;
class QTabBar;

namespace fauna {

class TouchUpCanvas;

/// Paints over single frames of a species' pinned specimens. Painting on one that is not pinned pins it.
class TouchUpPage : public EntityView {
    Q_OBJECT
public:
    TouchUpPage(Workspace workspace, EntityRef species);

private:
    [[nodiscard]] QLayout* makeFrameChoices();
    [[nodiscard]] QLayout* makeFooter();
    void refresh() override;
    /// Turns to the frame of a selected touch-up, as a line of Problems asks.
    void followSelection();
    void turnTo(const TouchUp& touchUp);
    void listChoices(const SpeciesPlan& species);
    void listInks(const PalettePlan& palette);
    void paint(const std::vector<Pixel>& pixels, Gesture gesture);
    /// Changes the touch-up on show, if there is one.
    void editShown(const QString& label, const std::function<void(Species&, int)>& change);

    TouchUpCanvas* m_canvas;
    QComboBox *m_pin, *m_clip, *m_facing;
    QSpinBox* m_frameNumber;
    QTabBar *m_size, *m_tool;
    QListWidget* m_inks;
    QLabel* m_status;
    QPushButton *m_keep, *m_remove;

    TouchUp m_frame; ///< The one on show. Its pin is empty while the specimen is not pinned.
    Specimen m_specimen;
    Image m_shown, m_bare;
    InkColours m_listedInks;
};

} // namespace fauna
