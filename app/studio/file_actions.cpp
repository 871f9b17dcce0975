#include "studio/file_actions.h"

#include "bundled/bundled.h"
#include "delivery/recipe.h"
#include "document/strings.h"
#include "formats/import.h"
#include "studio/busy_meter.h"
#include "studio/import_preview.h"
#include "studio/prompts.h"

#include <QFileDialog>

namespace fauna {

FileActions::FileActions(Workspace workspace, QWidget* window)
    : QObject(window), m_document(workspace.document), m_viewpoint(workspace.viewpoint), m_window(window) {}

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
    return !folder.isEmpty() && succeeded(m_window, tr("The pack was not saved. Your edits are still here."),
                                          m_document.saveAs(folder.toStdString()));
}

bool FileActions::import() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        m_window, tr("Import"), pathBeside(m_document, {}),
        tr("Palettes, Minecraft biomes, Dwarf Fortress raws, sprite sheets and series (*.gpl *.hex *.pal "
           "*.psppalette *.txt *.png *.json *.csv *.tsv);;All files (*)"));
    return show(paths) || importFiles(paths, true);
}

bool FileActions::importFiles(const QStringList& paths, bool asks) {
    Names names;
    for (const QString& path : paths)
        names.push_back(path.toStdString());
    Pack pack = m_document.pack();
    const Imported imported =
        whileWaiting([&] { return importAll(pack, names, readFile, placeholderKit()); });
    if (paths.isEmpty() || !succeeded(m_window, tr("Nothing was imported."), imported.notes) ||
        (asks && !confirmImport(m_window, m_document.pack(), pack, imported.notes)))
        return false;
    m_document.edit(tr("Import %1").arg(QFileInfo(paths.front()).fileName()),
                    [&](Pack& edited) { edited = pack; });
    if (!imported.entities.empty())
        m_viewpoint.select(imported.entities.back());
    Q_EMIT noted(imported.notes);
    return true;
}

void FileActions::takeDropped(const QStringList& paths) {
    const QFileInfo first(paths.value(0));
    if (paths.size() == 1 && (first.isDir() || first.suffix() == "yaml" || first.suffix() == "yml"))
        open(paths.front());
    else if (!show(paths))
        importFiles(paths);
}

bool FileActions::show(const QStringList& paths) {
    return paths.size() == 1 && (openRecipe(paths.front()) || laySeries(paths.front()));
}

bool FileActions::laySeries(const QString& path) {
    const Result<std::string> bytes = readFile(path.toStdString());
    const Result<OutsideFile> file = readOutsideFile(path.toStdString(), bytes.value.value_or(""));
    const BiomePlan* usual = usualBiome(*m_document.catalog());
    if (!file || !std::holds_alternative<SeriesFile>(*file) || usual == nullptr)
        return false;
    m_viewpoint.setSeries(std::get<SeriesFile>(*file));
    m_viewpoint.select(m_viewpoint.entity().section == Section::Biomes
                           ? m_viewpoint.entity()
                           : EntityRef{Section::Biomes, usual->id},
                       {"ecology"});
    Q_EMIT noted(file.problems);
    return true;
}

bool FileActions::openRecipe(const QString& path) {
    const std::optional<Recipe> recipe = recipeIn(readFile(path.toStdString()).value.value_or(""));
    if (!recipe)
        return false;
    EntityRef species{Section::Species, recipe->species()};
    if (!contains(m_document.pack(), species) ||
        m_document.pack().species.at(species.id)->kit != recipe->pack.kits.begin()->first)
        m_document.edit(tr("Add the species of %1").arg(QFileInfo(path).fileName()),
                        [&](Pack& pack) { species.id = addRecipe(pack, *recipe); });
    m_viewpoint.select(species);
    m_viewpoint.setRecipe(recipe->specimen);
    return true;
}

} // namespace fauna
