#pragma once

#include "timeline/clip_session.h"

#include <QAction>

namespace fauna {

/// The timeline's commands, for its buttons, menus and shortcuts. Each action has a name.
class TimelineCommands : public QObject {
    Q_OBJECT
public:
    /// `owner` is their parent, and that of their dialogs.
    TimelineCommands(ClipSession& session, QWidget& owner);

    void refresh();

    [[nodiscard]] QAction* named(const QString& name) const;
    /// Those for keys and events.
    [[nodiscard]] const QList<QAction*>& forKeys() const { return m_forKeys; }
    [[nodiscard]] const QList<QAction*>& forClips() const { return m_forClips; }
    [[nodiscard]] QList<QAction*> all() const { return m_forClips + m_forKeys + m_forPlayback; }

private:
    QAction* command(const QString& name, const QString& text, const QString& keys,
                     const std::function<void()>& run);
    void addClipCommands();
    void addKeyCommands();
    void addPlaybackCommands();

    void newClip();
    void renameClip();
    void addKey();
    void deleteSelected();
    void paste();
    void nudge(int frames);
    void restChosenChannel();
    /// Asks for a name, and gives it to an event, or to a new one at the playhead if `event` is -1.
    void nameEvent(int event);

    ClipSession& m_session;
    QWidget& m_owner;
    QList<QAction*> m_forClips, m_forKeys, m_forPlayback;
};

} // namespace fauna
