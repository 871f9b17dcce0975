#pragma once

#include "document/workspace.h"

#include <QWidget>

class QTabBar;

namespace fauna {

class ArenaPage;

/// The two experiments. Its actions are those of the one on show.
class Lab : public QWidget {
    Q_OBJECT
public:
    explicit Lab(Workspace workspace);

    [[nodiscard]] ArenaPage& arena() { return *m_arena; }
    [[nodiscard]] bool showsArena() const;
    void showArena();

Q_SIGNALS:
    void turned();

private:
    ArenaPage* m_arena;
    QTabBar* m_switch;
};

} // namespace fauna
