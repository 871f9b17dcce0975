#include "studio/docks.h"

#include "render/viewport.h"
#include "widgets/pixel_view.h"

#include "catalog/catalog.h"
#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QTabBar>

namespace fauna {
namespace {

// In logical pixels.
constexpr int packWidth = 176, editorWidth = 540, roomyWidth = 1700, stripHeight = 130;

} // namespace

Docks::Docks(QMainWindow& window, const std::array<QWidget*, 7>& contents)
    : QObject(&window), m_window(window) {
    const std::array<std::pair<QString, QString>, 7> names{{{"pack", tr("Pack")},
                                                            {"preview", tr("Preview")},
                                                            {"inspector", tr("Inspector")},
                                                            {"seeds", tr("Seeds")},
                                                            {"problems", tr("Problems")},
                                                            {"changes", tr("Changes")},
                                                            {"history", tr("History")}}};
    for (std::size_t i = 0; i < names.size(); ++i) {
        m_docks << new QDockWidget(names[i].second, &window);
        m_docks.back()->setObjectName(names[i].first);
        m_docks.back()->setWidget(contents[i]);
        if (SetOf{Dock::Seeds, Dock::Problems, Dock::Changes, Dock::History}.has(static_cast<Dock>(i)))
            contents[i]->setMinimumHeight(1);
    }
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    connect(&window, &QMainWindow::tabifiedDockWidgetActivated, this, [this](QDockWidget* dock) {
        const int least = (dock == (*this)[Dock::Changes] ? 2 : 1) * stripHeight;
        m_window.resizeDocks({dock}, {std::max(dock->height(), least)}, Qt::Vertical);
    });
    window.installEventFilter(this);
    surround();
}

/// The window makes tab bars as it needs them. They should scroll, not cut their names short.
bool Docks::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() == QEvent::ChildPolished)
        if (auto* tabs = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child()))
            tabs->setElideMode(Qt::ElideNone);
    return false;
}

bool Docks::isCramped(QSize screen) {
    return screen.width() < 1100 || screen.height() < 620;
}

void Docks::arrange(bool isCompact) {
    m_isCompact = isCompact;
    for (QDockWidget* dock : std::as_const(m_docks)) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    if (isCompact)
        stack();
    else
        surround();
}

void Docks::surround() {
    using enum Dock;
    const Docks& docks = *this;
    m_window.addDockWidget(Qt::LeftDockWidgetArea, docks[Pack]);
    for (const Dock dock : {Preview, Inspector})
        m_window.addDockWidget(Qt::RightDockWidgetArea, docks[dock]);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, docks[Seeds]);
    for (const Dock dock : {Problems, Changes, History})
        m_window.tabifyDockWidget(docks[Seeds], docks[dock]);
    for (QDockWidget* dock : all())
        dock->show();
    docks[Seeds]->raise();
    m_window.resizeDocks({docks[Pack], docks[Preview]}, {packWidth, previewWidth()}, Qt::Horizontal);
    m_window.resizeDocks({docks[Preview], docks[Inspector], docks[Seeds]},
                         {400, 400, m_needs.height ? 1 : stripHeight}, Qt::Vertical);
}

/// Only four tabs fit. The other docks join the stack when they are asked for.
void Docks::stack() {
    using enum Dock;
    const Docks& docks = *this;
    m_window.addDockWidget(Qt::RightDockWidgetArea, docks[Pack]);
    for (QDockWidget* dock : all().mid(1))
        m_window.tabifyDockWidget(docks[Pack], dock);
    for (const Dock dock : {Pack, Preview, Inspector, Problems})
        docks[dock]->show();
    docks[Pack]->raise();
    m_window.resizeDocks({docks[Preview]}, {frameWidth}, Qt::Horizontal);
}

/// That of the largest picture, at a whole zoom, that leaves the editor its room.
int Docks::previewWidth() const {
    constexpr int controlsWidth = frameWidth + 70, besideCanvas = frameWidth + 110;
    const double room = m_needs.width && m_window.width() < roomyWidth
                            ? besideCanvas
                            : std::min(m_window.width() - packWidth - editorWidth, 2 * frameWidth);
    const double ratio = m_window.devicePixelRatioF();
    return std::max(ceilToInt(frameWidth * wholeZoom({frameWidth, 1}, {room, room}, ratio) / ratio),
                    controlsWidth);
}

void Docks::makeRoom(Needs needs) {
    const Needs before = std::exchange(m_needs, needs);
    QDockWidget* seeds = (*this)[Dock::Seeds];
    if (m_isCompact)
        return;
    if (needs.width != before.width && m_window.width() < roomyWidth)
        m_window.resizeDocks({(*this)[Dock::Preview]}, {previewWidth()}, Qt::Horizontal);
    if (needs.height != before.height && !(m_window.isVisible() && seeds->visibleRegion().isEmpty()))
        m_window.resizeDocks({seeds}, {needs.height ? 1 : stripHeight}, Qt::Vertical);
}

void Docks::reveal(Dock dock, int height) {
    QDockWidget* found = (*this)[dock];
    found->show();
    found->raise();
    m_window.resizeDocks({found}, {std::max({found->height(), stripHeight, height})}, Qt::Vertical);
}

} // namespace fauna
