#pragma once

#include "document/model.h"

#include <QMainWindow>

namespace fauna {

class Docks;
class EditorTabs;
class EntityActions;
class ExportActions;
class FileActions;
class Guardian;
class Lab;
class NoticeBar;
class PackTree;
class Preview;
class ProblemsPanel;
class YieldingFrame;

/// The studio: its docks, menus and toolbar round one document. It opens on the starter pack.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Viewpoint& viewpoint() { return m_viewpoint; }
    [[nodiscard]] FileActions& files() { return *m_files; }
    [[nodiscard]] ExportActions& exports() { return *m_exports; }
    [[nodiscard]] Guardian& guardian() { return *m_guardian; }

    Lab& openLab();

    /// Takes the theme, size and docks that the window last closed with, or else those that suit the screen.
    void restoreLayout();
    /// Unless a stored pack is open.
    void offerLatestPack();

private:
    [[nodiscard]] Workspace workspace() { return {m_document, m_viewpoint}; }
    void makeDocks();
    void makeRoom();
    void setCompact(bool isCompact);
    void showOpening();
    void showTitle();

    // In menus.cpp.
    void makeFileMenu(QToolBar& toolBar);
    void makeEditMenu(QToolBar& toolBar);
    void makePackMenu();
    void makeViewMenu(QToolBar& toolBar);
    void makeHelpMenu(QToolBar& toolBar);

    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    Document m_document;
    Viewpoint m_viewpoint;
    FileActions* m_files;
    ExportActions* m_exports;
    NoticeBar* m_notices;
    std::unique_ptr<Guardian> m_guardian;
    EntityActions* m_entities;
    EditorTabs* m_tabs;
    YieldingFrame* m_frame;
    PackTree* m_tree;
    Preview* m_preview;
    ProblemsPanel* m_problems;
    Docks* m_docks = nullptr;
};

} // namespace fauna
