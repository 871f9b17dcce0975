#pragma once

#include "kit/kit_editor_context.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace fauna {

class ClipSession;
class NumberField;
class PixelGrid;

/// Paints the selected eye or dots, for all facings or for one; or, in a kit with no parts, the frames of its
/// mask. Beside the timeline, it paints a mask's clip at the playhead.
class PixelPanel : public QWidget {
    Q_OBJECT
public:
    PixelPanel(KitEditorContext& context, ClipSession& session);

    void refresh();
    void setPaintsClip(bool paintsClip) { m_paintsClip = paintsClip; }

private:
    enum class Subject { None, Stamp, Mask, Clip };

    [[nodiscard]] Subject subject() const;
    [[nodiscard]] std::vector<Picture>& framesIn(Kit& kit) const;
    /// The picture being painted. One that is not there yet is made from the one that it replaces.
    [[nodiscard]] Picture& pictureIn(Kit& kit) const;

    void listChoices(Subject subject);
    void paint(int x, int y, bool clears, Gesture gesture);
    void resizePictures(Gesture gesture);
    void addFrame();
    void removePicture();

    KitEditorContext& m_context;
    ClipSession& m_session;
    bool m_paintsClip = false;
    PixelGrid* m_grid;
    QLabel* m_hint;
    QWidget* m_controls;
    QComboBox *m_view, *m_frame, *m_brush;
    QCheckBox *m_seeded, *m_mirror;
    NumberField *m_width, *m_height;
    QPushButton *m_add, *m_remove;
};

} // namespace fauna
