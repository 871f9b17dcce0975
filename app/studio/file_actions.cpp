#include "studio/file_actions.h"

#include "bundled/bundled.h"
#include "bundled/site.h"
#include "document/strings.h"
#include "formats/import.h"
#include "formats/palette_export.h"
#include "formats/pictures.h"
#include "formats/sheets.h"
#include "save/export.h"
#include "studio/prompts.h"

#include <QFileDialog>
#include <QLocale>

namespace fauna {

FileActions::FileActions(Workspace workspace, QWidget* window)
    : QObject(window), m_document(workspace.document), m_viewpoint(workspace.viewpoint), m_window(window) {}

void FileActions::finishTyping() {
    if (QWidget* field = m_window->focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

QString FileActions::nearbyPath(const QString& name) const {
    const StoredPack* stored = m_document.stored();
    return (stored != nullptr ? QFileInfo(QDir::cleanPath(toQt(stored->path().string()))).absoluteDir()
                              : QDir::current())
        .filePath(name);
}

bool FileActions::mayDiscard() {
    finishTyping();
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
    Result<StoredPack> stored = StoredPack::open(path.toStdString());
    if (!succeeded(m_window, tr("The pack could not be opened."), stored.problems))
        return false;
    m_document.open(std::move(*stored));
    return true;
}

bool FileActions::openFolder() {
    return open(QFileDialog::getExistingDirectory(m_window, tr("Open a pack's folder"), nearbyPath({})));
}

bool FileActions::openExport() {
    return open(QFileDialog::getOpenFileName(m_window, tr("Open an export"), nearbyPath({}),
                                             tr("Exports (*.yaml *.yml)")));
}

bool FileActions::save() {
    finishTyping();
    if (m_document.stored() == nullptr)
        return saveAs();
    return succeeded(m_window, tr("The pack was not saved. Your edits are still here."), m_document.save());
}

bool FileActions::saveAs() {
    finishTyping();
    return saveInto(QFileDialog::getSaveFileName(m_window, tr("Name a new folder for the pack"),
                                                 nearbyPath(toQt(toId(entityName(m_document.pack(), {})))),
                                                 {}, nullptr, QFileDialog::DontConfirmOverwrite));
}

bool FileActions::saveInto(const QString& folder) {
    return !folder.isEmpty() && succeeded(m_window, tr("The pack was not saved. Your edits are still here."),
                                          m_document.saveAs(folder.toStdString()));
}

bool FileActions::import() {
    return importFiles(QFileDialog::getOpenFileNames(m_window, tr("Import"), nearbyPath({}),
                                                     tr("Palettes and Minecraft biomes (*.gpl *.hex *.pal "
                                                        "*.psppalette *.txt *.png *.json);;All files (*)")));
}

bool FileActions::importFiles(const QStringList& paths) {
    Names names;
    for (const QString& path : paths)
        names.push_back(path.toStdString());
    Pack pack = m_document.pack();
    const Imported imported = importAll(pack, names, readFile, placeholderKit());
    if (paths.isEmpty() || !succeeded(m_window, tr("Nothing was imported."), imported.notes))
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
    else if (paths.size() != 1 || !laySeries(paths.front()))
        importFiles(paths);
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

bool FileActions::isFitToExport() {
    finishTyping();
    return succeeded(m_window, tr("The pack has errors. Mend them, then export it."), m_document.problems());
}

bool FileActions::exportPack() {
    const QString name = toQt(toId(entityName(m_document.pack(), {}))) + ".yaml";
    return isFitToExport() && exportTo(QFileDialog::getSaveFileName(
                                  m_window, tr("Export the pack"), nearbyPath(name), tr("Exports (*.yaml)")));
}

bool FileActions::exportTo(const QString& path) {
    if (path.isEmpty() || !isFitToExport())
        return false;
    const std::string text = exportText(m_document.pack());
    Diagnostics problems = m_document.stored() != nullptr
                               ? m_document.stored()->refusalOfOutput(path.toStdString())
                               : Diagnostics{};
    if (!succeeded(m_window, tr("The pack was not exported."),
                   problems.empty() ? changeFiles({{path.toStdString(), text}}) : problems))
        return false;
    Q_EMIT reported(tr("Exported %1 (%2)").arg(path, QLocale().formattedDataSize(countOf(text))));
    return true;
}

bool FileActions::exportSite() {
    if (!isFitToExport())
        return false;
    const QString folder =
        QFileDialog::getExistingDirectory(m_window, tr("Choose a folder for the site"), nearbyPath({}));
    if (folder.isEmpty() || !succeeded(m_window, tr("The site was not written."),
                                       writeSite(m_document.pack(), folder.toStdString())))
        return false;
    Q_EMIT reported(tr("Wrote a site in %1. Serve that folder over HTTP to play it.").arg(folder));
    return true;
}

std::optional<Model> FileActions::modelToExport() {
    if (!isFitToExport())
        return std::nullopt;
    std::optional<Model> model = modelFor(*m_document.catalog(), m_viewpoint.entity());
    succeeded(m_window, tr("There is nothing to draw."),
              model ? Diagnostics{} : failure("select a species first").problems);
    return model;
}

bool FileActions::write(const QString& path, std::string bytes) {
    if (path.isEmpty() || !succeeded(m_window, tr("The file was not written."),
                                     changeFiles({{path.toStdString(), std::move(bytes)}})))
        return false;
    Q_EMIT reported(tr("Wrote %1").arg(path));
    return true;
}

bool FileActions::exportGif() {
    constexpr int zoom = 4;
    const std::optional<Model> model = modelToExport();
    if (!model)
        return false;
    SpriteSet sprites(model->species, completeSpecimen(model->species, m_viewpoint.recipe()), model->palette);
    return write(QFileDialog::getSaveFileName(m_window, tr("Export a GIF"),
                                              nearbyPath(toQt(model->species.id) + ".gif"),
                                              tr("Animations (*.gif)")),
                 makeCycleGif(sprites, 0, Facing::East, zoom));
}

bool FileActions::exportPalette() {
    if (!isFitToExport())
        return false;
    const Catalog& catalog = *m_document.catalog();
    const EntityRef& selected = m_viewpoint.entity();
    const PalettePlan& plan = selected.section == Section::Palettes ? *findPlan(catalog.palettes, selected.id)
                              : selected.section == Section::Biomes
                                  ? findPlan(catalog.biomes, selected.id)->palette
                                  : usualPalette(catalog);
    const Palette palette = *plan.source;
    const std::string name = displayName(plan.id, palette);
    const QString path =
        QFileDialog::getSaveFileName(m_window, tr("Export a palette"), nearbyPath(toQt(toId(name)) + ".gpl"),
                                     tr("Palettes (*.gpl *.hex)"));
    return write(path,
                 path.endsWith(".hex", Qt::CaseInsensitive) ? hexText(palette) : gplText(palette, name));
}

bool FileActions::exportSheet() {
    const std::optional<Model> model = modelToExport();
    if (!model)
        return false;
    const QString path =
        QFileDialog::getSaveFileName(m_window, tr("Export a sprite sheet"),
                                     nearbyPath(toQt(model->species.id) + ".png"), tr("Pictures (*.png)"));
    if (path.isEmpty())
        return false;
    const FilePath picture = FilePath(path.toStdString()).replace_extension(".png");
    SpriteSet sprites(model->species, completeSpecimen(model->species, m_viewpoint.recipe()), model->palette);
    const SpriteSheet sheet = makeSpriteSheet(sprites, picture.filename().string());
    const Diagnostics problems =
        changeFiles({{picture, encodePng(sheet.image, model->palette.coloursAt(Period::Day))},
                     {FilePath(picture).replace_extension(".json"), sheet.json}});
    if (!succeeded(m_window, tr("The sheet was not written."), problems))
        return false;
    Q_EMIT reported(tr("Wrote %1, with its JSON beside it").arg(toQt(picture.string())));
    return true;
}

} // namespace fauna
