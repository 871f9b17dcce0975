#pragma once

#include "document/workspace.h"

#include <QMainWindow>

namespace fauna {

class Docks;
class EditorTabs;
class EntityActions;
class ExportActions;
class FileActions;
class FileSafetyNotices;
class Lab;
class NoticeBar;
class PackTree;
class Preview;
class ProblemsPanel;
class ShrinkableFrame;

/// The studio: its docks, menus and toolbar round one document. It opens on the starter pack.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Selection& selection() { return m_selection; }
    [[nodiscard]] PlaybackClock& playback() { return m_playback; }
    [[nodiscard]] PreviewSettings& previewSettings() { return m_previewSettings; }
    [[nodiscard]] FileActions& files() { return *m_files; }
    [[nodiscard]] ExportActions& exports() { return *m_exports; }
    [[nodiscard]] FileSafetyNotices& safetyNotices() { return *m_safetyNotices; }

    Lab& openLab();

    /// Takes the theme, size and docks that the window last closed with, or else those that suit the screen.
    void restoreLayout();
    /// Unless a stored pack is open.
    void offerLatestPack();

private:
    [[nodiscard]] Workspace workspace() { return {m_document, m_selection, m_previewSettings, m_playback}; }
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
    Selection m_selection;
    PreviewSettings m_previewSettings{m_selection};
    PlaybackClock m_playback;
    FileActions* m_files;
    ExportActions* m_exports;
    NoticeBar* m_notices;
    std::unique_ptr<FileSafetyNotices> m_safetyNotices;
    EntityActions* m_entities;
    EditorTabs* m_tabs;
    ShrinkableFrame* m_frame;
    PackTree* m_tree;
    Preview* m_preview;
    ProblemsPanel* m_problems;
    Docks* m_docks = nullptr;
};

} // namespace fauna
