#pragma once

#include <QObject>

#include <array>

class QDockWidget;
class QMainWindow;

namespace fauna {

/// Where a window's docks go: round the editor or, on a small screen, in one stack of tabs beside it.
class Docks : public QObject {
    Q_OBJECT
public:
    enum class Dock { Pack, Preview, Inspector, Seeds, Problems, Changes, History };

    /// What an editor's page would take from the docks.
    struct Needs {
        bool width = false, height = false;
    };

    /// `contents` are in the order of Dock.
    Docks(QMainWindow& window, const std::array<QWidget*, 7>& contents);

    [[nodiscard]] QDockWidget* operator[](Dock dock) const { return m_docks[static_cast<int>(dock)]; }
    [[nodiscard]] const QList<QDockWidget*>& all() const { return m_docks; }

    /// Whether a screen of this size, in logical pixels, has no room for docks round the editor.
    [[nodiscard]] static bool isCramped(QSize screen);
    /// Puts every dock in its usual place, for the window's present size.
    void arrange(bool isCompact);
    [[nodiscard]] bool isCompact() const { return m_isCompact; }
    void makeRoom(Needs needs);
    /// Brings one of the bottom docks to the front, and makes it at least this tall.
    void reveal(Dock dock, int height = 0);

private:
    bool eventFilter(QObject* window, QEvent* event) override;
    void surround();
    void stack();
    [[nodiscard]] int previewWidth() const;

    QMainWindow& m_window;
    QList<QDockWidget*> m_docks;
    Needs m_needs;
    bool m_isCompact = false;
};

} // namespace fauna
