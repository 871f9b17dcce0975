#pragma once

#include "creature/facing.h"
#include "kit/kit_editor_context.h"

#include <QMenu>
#include <QToolBar>

class QMenu;
class QTabBar;
class QToolButton;

namespace fauna {

class KitCanvas;

/// The kit editor's commands. Each action has a name, and its shortcut works anywhere in `page`.
class KitToolBar : public QToolBar {
    Q_OBJECT
public:
    KitToolBar(KitEditorContext& context, KitCanvas& canvas, QWidget& page);

    void refresh();
    /// What a right click on a part offers.
    [[nodiscard]] QList<QAction*> selectionCommands() const { return m_forSelection.actions(); }

    /// Whether the timeline is chosen. While it is, the commands that change the shape are hidden.
    [[nodiscard]] bool isAnimating() const;
    void setAnimating(bool animating);

Q_SIGNALS:
    void modeChanged();
    void sideChanged(fauna::OrthoSide side);

private:
    QAction* command(const QString& name, const QString& text, const QString& keys,
                     const std::function<void()>& run);
    QToolButton* addMenu(const QString& text, QMenu* menu);
    [[nodiscard]] QMenu* makeAddMenu(KitCanvas& canvas);
    [[nodiscard]] QMenu* makeReferenceMenu(KitCanvas& canvas);
    void addClipboardCommands();
    void listParents(QMenu& menu);
    void renameSelected();
    /// Asks for a name, then adds what `add` makes of it.
    void addNamed(const QString& title, const std::function<Path(Kit&, const std::string&)>& add);

    KitEditorContext& m_context;
    QWidget& m_page;
    QTabBar* m_mode;
    QList<QAction*> m_forPieces, m_forLists;
    QAction *m_addOption = nullptr, *m_addPoint = nullptr, *m_delete = nullptr, *m_rename = nullptr;
    QAction *m_mirror = nullptr, *m_paste = nullptr;
    QMenu m_forSelection;
    QToolButton* m_parent = nullptr;
};

} // namespace fauna
