#pragma once

#include "timeline/clip_session.h"
#include "timeline/dope_layout.h"

#include <QAbstractScrollArea>

namespace fauna {

/// The open clip's frames, keys and events. Dragging moves a key or an event, or else the playhead.
class DopeSheet : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit DopeSheet(ClipSession& session);

    void refresh();
    /// In the viewport.
    [[nodiscard]] const DopeLayout& places() const { return m_layout; }

Q_SIGNALS:
    // A double click asks for these, at the playhead.
    void keyWanted();
    void eventWanted();
    void eventRenameWanted();

private:
    struct Drag {
        enum class Kind { Playhead, Keys, Event };
        Kind kind = Kind::Playhead;
        double startX = 0;
        Clip clip = {}; ///< As at the start, like `keys` and `frame`.
        KeySet keys = {};
        int frame = 0;
        KeySet keysIfClicked = {};       ///< What to select if the button is let go without a move.
        Gesture gesture = Gesture::None; ///< None until something has moved.
    };

    void pressKey(int key, Qt::KeyboardModifiers modifiers);
    void dragKeys(int frames, bool copies);
    void stepToKey(int direction);
    void revealChannel();

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    ClipSession& m_session;
    DopeLayout m_layout;
    Path m_revealed;
    std::optional<Drag> m_drag;
};

} // namespace fauna
