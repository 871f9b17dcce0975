#include "studio/file_actions.h"

#include "bundled/bundled_files.h"
#include "delivery/picture_recipe.h"
#include "document/qt_strings.h"
#include "ecology_page/series_preview.h"
#include "formats/pack_import.h"
#include "save/pack_folder.h"
#include "studio/busy_indicator.h"
#include "studio/import_preview.h"
#include "studio/level_actions.h"
#include "studio/message_boxes.h"
#include "widgets/encoding_choice.h"

#include <QFileDialog>

namespace fauna {

FileActions::FileActions(Workspace workspace, QWidget* window)
    : QObject(window), m_document(workspace.document), m_selection(workspace.selection),
      m_previewSettings(workspace.previewSettings), m_window(window),
      m_levels(new LevelActions(workspace, window)) {
    connect(m_levels, &LevelActions::noted, this, &FileActions::noted);
}

bool FileActions::mayDiscard() {
    finishTyping(*m_window);
    if (!m_document.isModified())
        return true;
    const auto answer = ask(m_window, QMessageBox::Question,
                            tr("Save your changes to %1?").arg(toQt(entityName(m_document.pack(), {}))), {},
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::startNew(const Pack& pack) {
    if (mayDiscard())
        m_document.start(pack);
}

bool FileActions::open(const QString& path) {
    // The question comes first: saving may change the very files that are about to be read.
    if (path.isEmpty() || !mayDiscard())
        return false;
    Result<StoredPack> stored = whileWaiting([&] { return StoredPack::open(path.toStdString()); });
    if (!succeeded(m_window, tr("The pack could not be opened."), stored.problems))
        return false;
    m_document.open(std::move(*stored));
    return true;
}

bool FileActions::openFolder() {
    return open(
        QFileDialog::getExistingDirectory(m_window, tr("Open a pack's folder"), pathBeside(m_document, {})));
}

bool FileActions::openExport() {
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open an export"), pathBeside(m_document, {}),
                                     tr("Exports and sprite sheets (*.yaml *.yml *.png)"));
    return openRecipe(path) || open(path);
}

bool FileActions::save() {
    finishTyping(*m_window);
    if (m_document.stored() == nullptr)
        return saveAs();
    return succeeded(m_window, tr("The pack was not saved. Your edits are still here."), m_document.save());
}

bool FileActions::saveAs() {
    finishTyping(*m_window);
    return saveInto(
        QFileDialog::getSaveFileName(m_window, tr("Name a new folder for the pack"),
                                     pathBeside(m_document, toQt(toId(entityName(m_document.pack(), {})))),
                                     {}, nullptr, QFileDialog::DontConfirmOverwrite));
}

bool FileActions::saveInto(const QString& folder) {
    if (folder.isEmpty())
        return false;
    if (m_document.stored() == nullptr && m_document.pack().settings->name.empty())
        m_document.set({}, {"name"}, Tree::ofText(asWords(QDir(folder).dirName().toStdString())));
    return succeeded(m_window, tr("The pack was not saved. Your edits are still here."),
                     m_document.saveAs(folder.toStdString()));
}

bool FileActions::import() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        m_window, tr("Import"), pathBeside(m_document, {}),
        tr("Palettes, Minecraft biomes, Dwarf Fortress raws, Tiled levels, sprite sheets, tables and "
           "Faunakit files (*.gpl *.hex *.pal *.psppalette *.act *.aco *.ase *.txt *.png *.json *.tmx *.tmj "
           "*.csv *.tsv *.yaml);;All files (*)"));
    return show(paths) || importFiles(paths, true);
}

bool FileActions::importFolder() {
    const QString path =
        QFileDialog::getExistingDirectory(m_window, tr("Import a folder"), pathBeside(m_document, {}));
    return !path.isEmpty() && importFiles({path}, true);
}

std::optional<std::string> FileActions::encodingFor(const Names& paths) {
    for (const std::string& path : filesAmong(paths, {readFile, listFolder}).value.value_or(Names())) {
        // Zero bytes mark pictures and sounds, which a folder may hold too, unless they alternate as in
        // UTF-16.
        const std::string bytes = readFile(path).value.value_or("");
        const auto zeros = static_cast<std::size_t>(std::ranges::count(bytes, '\0'));
        if (needsEncodingChoice(path, bytes) &&
            (zeros == 0 || (paths == Names{path} && 3 * zeros > bytes.size())))
            return askEncoding(m_window, QFileInfo(toQt(path)).fileName(), bytes, tr("Read it"));
    }
    return "";
}

bool FileActions::importFiles(const QStringList& paths, bool asks) {
    QStringList others = paths;
    if (paths.isEmpty() || !m_levels->takeLevels(others))
        return false;
    return others.isEmpty() || importTogether(others, asks);
}

bool FileActions::importTogether(const QStringList& paths, bool asks) {
    Names names;
    for (const QString& path : paths)
        names.push_back(path.toStdString());
    const std::optional<std::string> encoding = encodingFor(names);
    if (!encoding)
        return false;
    const std::string packFolder =
        m_document.stored() != nullptr ? m_document.stored()->folder().string() : "";
    const auto plan = [&](bool replaces) {
        PlannedImport planned{m_document.pack(), {}};
        planned.imported = whileWaiting([&] {
            return importAll(planned.pack, names, {readFile, listFolder}, placeholderKit(),
                             {{*encoding}, replaces, maxInks, starterPack(), packFolder});
        });
        return planned;
    };

    PlannedImport planned = plan(false);
    if (asks && !hasErrors(planned.imported.notes)) {
        const std::optional<bool> replaces = confirmImport(m_window, Pack(m_document.pack()), plan);
        if (!replaces)
            return false;
        // It is planned again, on the pack as it is now.
        planned = plan(*replaces);
    }
    const Imported& imported = planned.imported;
    if (!succeeded(m_window, tr("Nothing was imported."), imported.notes))
        return false;
    m_document.edit(tr("Import %1").arg(QFileInfo(paths.front()).fileName()),
                    [&](Pack& edited) { edited = planned.pack; });
    if (!imported.entities.empty())
        m_selection.select(imported.entities.back());
    Q_EMIT noted(imported.notes);
    return true;
}

void FileActions::takeDropped(const QStringList& paths) {
    const std::string first = paths.value(0).toStdString();
    const bool isExport = isFaunakitFile(first) && !entityInFile(first, readFile(first).value.value_or(""));
    if (paths.size() == 1 && (isPackFolder(first) || isExport))
        open(paths.front());
    else if (!show(paths))
        importFiles(paths);
}

bool FileActions::show(const QStringList& paths) {
    return paths.size() == 1 && (openRecipe(paths.front()) || laySeries(paths.front()));
}

bool FileActions::laySeries(const QString& path) {
    if (!looksLikeSeriesFile(readFile(path.toStdString()).value.value_or("")) ||
        defaultBiome(*m_document.catalog()) == nullptr)
        return false;
    const EntityRef usual{Section::Biomes, defaultBiome(*m_document.catalog())->id};
    const Result<SeriesFile> file = readSeriesAsking(m_window, path.toStdString(), Previewing::IfNeeded);
    if (!succeeded(m_window, tr("The series could not be read."), file.problems) || !file)
        return true;
    m_previewSettings.setSeries(*file);
    m_selection.select(m_selection.entity().section == Section::Biomes ? m_selection.entity() : usual,
                       {"ecology"});
    Q_EMIT noted(file.problems);
    return true;
}

bool FileActions::openRecipe(const QString& path) {
    const std::optional<PictureRecipe> recipe = recipeIn(readFile(path.toStdString()).value.value_or(""));
    if (!recipe)
        return false;
    EntityRef species{Section::Species, recipe->species()};
    const QString name = QFileInfo(path).fileName();
    const bool isNew = !contains(m_document.pack(), species) ||
                       m_document.pack().species.at(species.id)->kit != recipe->pack.kits.begin()->first;
    if (isNew)
        m_document.edit(tr("Add the species of %1").arg(name),
                        [&](Pack& pack) { species.id = addRecipe(pack, *recipe); });
    m_selection.select(species);
    m_previewSettings.setRecipe(recipe->specimen);
    if (isNew)
        Q_EMIT announced(
            tr("The pack lacked the species of %1, so it has been added, with its kit.").arg(name));
    else if (!looksAsPictured(m_document.pack(), *recipe))
        Q_EMIT announced(
            tr("This species or its kit has been edited since %1 was made, so it may look different.")
                .arg(name));
    return true;
}

} // namespace fauna
