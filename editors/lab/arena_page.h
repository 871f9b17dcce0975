#pragma once

#include "lab/arena_controller.h"
#include "widgets/entity_view.h"

class QLabel;
class QMenu;

namespace fauna {

class ArenaCanvas;
class LineChart;
class RunBar;

/// The genome arena: its grid, lists and chart, and the commands on them.
class ArenaPage : public LiveView {
    Q_OBJECT
public:
    explicit ArenaPage(Workspace workspace);

    [[nodiscard]] ArenaController& controller() { return m_controller; }
    /// Offers to save an edited arena. False if the designer would rather go back.
    bool mayDiscard();
    void open(const QString& path);
    bool save(const QString& path);

private:
    [[nodiscard]] QWidget* makeSide();
    void makeCommands();
    void listLibrary(QMenu& menu);
    bool askToSave();
    void makeNew();
    void openExample();
    void writeGenome();
    void adopt();
    void showStatus();
    void plot();
    void warnOf(const Diagnostics& problems);

    void refresh() override;
    void animate(int ticks) override;

    ArenaController m_controller;
    RunBar* m_bar;
    ArenaCanvas* m_canvas;
    LineChart* m_chart;
    QLabel* m_warnings;
    QList<QAction*> m_genomeCommands;
    QAction* m_adopt = nullptr;
    bool m_hasStarted = false;
};

} // namespace fauna
