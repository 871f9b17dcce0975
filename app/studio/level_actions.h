#pragma once

#include "document/workspace.h"

#include <QWidget>

namespace fauna {

/// Importing Tiled levels. Each import is one undo step, explains its own failure in a dialog, and says
/// whether it worked.
class LevelActions : public QObject {
    Q_OBJECT
public:
    LevelActions(Workspace workspace, QWidget* window);

    /// Imports each level among the paths, once the designer has reviewed its tiles. It takes those levels,
    /// and their tilesets and pictures, out of `paths`. False if one failed or was cancelled.
    bool takeLevels(QStringList& paths);

    /// Whether the selected entity is a map that was imported. The next two do nothing unless it is.
    [[nodiscard]] bool hasImportedMap() const;
    /// It asks nothing, unless the level has moved.
    bool importAgain();
    bool correctTiles();

Q_SIGNALS:
    void noted(const fauna::Diagnostics& notes);

private:
    enum class Review { Skipped, Shown };

    /// Gives the files that the level uses, or nothing if it was not imported.
    std::optional<Names> importInto(const std::string& id, const std::string& path, Review review);
    bool importSelected(Review review);
    [[nodiscard]] std::string packFolder() const;

    Document& m_document;
    Selection& m_selection;
    QWidget* m_window;
};

} // namespace fauna
