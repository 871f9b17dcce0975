#pragma once

#include "document/workspace.h"

#include <QWidget>

namespace fauna {

class LevelActions;

/// Opening, saving and importing. Each explains its own failure in a dialog, and says whether it
/// worked. Those that take no path ask for one.
class FileActions : public QObject {
    Q_OBJECT
public:
    FileActions(Workspace workspace, QWidget* window);

    /// Offers to save unsaved edits. False if the designer would rather go back.
    bool mayDiscard();

    void startNew(const Pack& pack);
    bool open(const QString& path);
    bool openFolder();
    bool openExport();
    bool save();
    bool saveAs();
    bool saveInto(const QString& folder);
    /// With `asks`, it first shows what would be added and what would be lost. It always shows a Tiled
    /// level's tiles.
    bool importFiles(const QStringList& paths, bool asks = false);
    bool import();
    bool importFolder();
    [[nodiscard]] LevelActions& levels() { return *m_levels; }

    /// Opens a dropped pack, or imports dropped files.
    void takeDropped(const QStringList& paths);

Q_SIGNALS:
    void noted(const fauna::Diagnostics& notes);
    /// Something has happened that the window alone would not make plain.
    void announced(const QString& report);

private:
    /// Imports files that are not levels, as one undo step.
    bool importTogether(const QStringList& paths, bool asks);
    /// Asks if any of the files needs it; empty if none does, and nothing if the designer cancels.
    std::optional<std::string> encodingFor(const Names& paths);
    /// Shows a sprite sheet's specimen, or a series on the chart. False if the files are anything else.
    bool show(const QStringList& paths);
    /// Lays a file over the population chart, if it is a series.
    bool laySeries(const QString& path);
    /// Shows the specimen of an exported picture, if the file is one.
    bool openRecipe(const QString& path);

    Document& m_document;
    Selection& m_selection;
    PreviewSettings& m_previewSettings;
    QWidget* m_window;
    LevelActions* m_levels;
};

} // namespace fauna
