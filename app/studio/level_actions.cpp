#include "studio/level_actions.h"

#include "document/qt_strings.h"
#include "formats/file_importer.h"
#include "formats/tiled/level_import.h"
#include "formats/tiled/level_reader.h"
#include "studio/busy_indicator.h"
#include "studio/level_dialog.h"
#include "studio/message_boxes.h"

#include <QFileDialog>
#include <QFileInfo>

#include <set>

namespace fauna {

LevelActions::LevelActions(Workspace workspace, QWidget* window)
    : QObject(window), m_document(workspace.document), m_selection(workspace.selection), m_window(window) {}

std::string LevelActions::packFolder() const {
    return m_document.stored() != nullptr ? m_document.stored()->folder().string() : "";
}

bool LevelActions::takeLevels(QStringList& paths) {
    for (const QString& given : QStringList(paths)) {
        const std::string path = given.toStdString();
        if (!isTiledLevel(readFile(path).value.value_or("")))
            continue;
        std::string id = tiled::mapImportedFrom(m_document.pack(), path, packFolder());
        if (id.empty())
            id = freeId(m_document.pack(), Section::Maps, idOfFile(path));
        const std::optional<Names> filesUsed = importInto(id, path, Review::Shown);
        if (!filesUsed)
            return false;
        std::set<FilePath> taken{resolvedPath(path)};
        for (const std::string& used : *filesUsed)
            taken.insert(resolvedPath(used));
        paths.removeIf(
            [&](const QString& other) { return taken.contains(resolvedPath(other.toStdString())); });
    }
    return true;
}

bool LevelActions::hasImportedMap() const {
    const EntityRef& entity = m_selection.entity();
    return entity.section == Section::Maps && contains(m_document.pack(), entity) &&
           !m_document.pack().maps.at(entity.id)->tiled.file.empty();
}

bool LevelActions::importAgain() {
    return importSelected(Review::Skipped);
}

bool LevelActions::correctTiles() {
    return importSelected(Review::Shown);
}

bool LevelActions::importSelected(Review review) {
    if (!hasImportedMap())
        return false;
    const std::string id = m_selection.entity().id;
    std::string path = tiled::levelPathOf(*m_document.pack().maps.at(id), packFolder());
    if (!isPresent(path))
        path = QFileDialog::getOpenFileName(
                   m_window, tr("%1 has moved. Where is it now?").arg(QFileInfo(toQt(path)).fileName()),
                   pathBeside(m_document, {}), tr("Tiled levels (*.tmx *.tmj *.json);;All files (*)"))
                   .toStdString();
    return !path.empty() && importInto(id, path, review).has_value();
}

std::optional<Names> LevelActions::importInto(const std::string& id, const std::string& path, Review review) {
    Result<tiled::Level> read = whileWaiting([&] { return tiled::openLevel(path, {readFile}); });
    if (!succeeded(m_window, tr("The level could not be imported."), read.problems))
        return std::nullopt;
    const auto level = std::make_shared<const tiled::Level>(std::move(*read));
    const QString fileName = QFileInfo(toQt(path)).fileName();

    tiled::LevelImport request{id, path, packFolder()};
    if (review == Review::Shown) {
        const Pack& pack = m_document.pack();
        LevelDialog dialog(m_window, fileName, level, read.problems, terrainsOf(pack),
                           pack.maps.contains(id) ? pack.maps.at(id)->tiled.corrections
                                                  : IdMap<TileMeaning>());
        if (dialog.exec() != QDialog::Accepted)
            return std::nullopt;
        request.corrections = dialog.corrections();
    }
    Diagnostics notes = read.problems;
    m_document.edit(tr("Import %1").arg(fileName), [&](Pack& pack) {
        append(notes, whileWaiting([&] { return tiled::importLevel(pack, *level, request); }));
    });
    m_selection.select({Section::Maps, id});
    Q_EMIT noted(notes);
    return level->filesUsed;
}

} // namespace fauna
