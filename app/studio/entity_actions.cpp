#include "studio/entity_actions.h"

#include "bundled/bundled_files.h"
#include "document/qt_strings.h"
#include "edits/entity_edits.h"
#include "edits/value_edits.h"
#include "modelling/beast_generator.h"
#include "studio/message_boxes.h"
#include "studio/species_prompt.h"

#include "modelling/biome_edits.h"
#include "modelling/map_edits.h"
#include "modelling/species_edits.h"
#include "studio/borrow_dialog.h"
#include "studio/delete_prompt.h"
#include "widgets/commands.h"
#include <QInputDialog>
#include <QRandomGenerator>

namespace fauna {
namespace {

/// The kit of the selection, or else any kit of an animal.
std::string kitForNewSpecies(const Pack& pack, const EntityRef& selected) {
    if (selected.section == Section::Kits || selected.section == Section::Species)
        return selected.section == Section::Kits ? selected.id : pack.species.at(selected.id)->kit;
    const auto kit = std::find_if(pack.kits.begin(), pack.kits.end(), [](const auto& entry) {
        return entry.second->usualMode() != Movement::Still;
    });
    return kit != pack.kits.end() ? kit->first : "";
}

} // namespace

EntityActions::EntityActions(Workspace workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_document(workspace.document),
      m_selection(workspace.selection), m_window(window) {}

QString EntityActions::askName(const QString& title, Section section, const std::string& suggested) {
    for (QString name = toQt(suggested);;) {
        name = QInputDialog::getText(m_window, title, tr("Name:"), QLineEdit::Normal, name).trimmed();
        const std::string refusal =
            name.isEmpty() ? "" : refusalOfId(m_document.pack(), section, toId(name.toStdString()));
        if (refusal.empty())
            return name;
        ask(m_window, QMessageBox::Warning, tr("That name cannot be used: %1.").arg(toQt(refusal)), {});
    }
}

void EntityActions::addSpecies() {
    const Pack starter = starterPack();
    SpeciesPrompt prompt(m_document, starter, kitForNewSpecies(m_document.pack(), m_selection.entity()),
                         m_window);
    if (prompt.exec() != QDialog::Accepted)
        return;
    const std::string id = toId(prompt.name());
    m_document.edit(prompt.windowTitle(), [&](Pack& pack) {
        borrowEntity(pack, starter, {Section::Kits, prompt.kit()});
        pack.species.emplace(id, newSpecies(pack, starter, prompt.name(), prompt.kit()));
    });
    m_selection.select({Section::Species, id});
}

void EntityActions::add(Section section) {
    if (section == Section::Species)
        return addSpecies();
    const QString title = tr("New %1").arg(toQt(nounOf(section)));
    const std::string name =
        askName(title, section, asWords(freeId(m_document.pack(), section, toId(title.toStdString()))))
            .toStdString();
    if (name.empty())
        return;
    const EntityRef entity{section, toId(name)};
    if (isStandard(entity))
        return changeStandardTerrain(entity.id);
    constexpr int usualMapSide = 24;
    Tree fresh = Tree::ofMap();
    fresh.add("name", Tree::ofText(name));
    m_document.edit(title, [&](Pack& pack) {
        setEntity(pack, entity, fresh);
        if (section == Section::Biomes)
            furnishBiome(pack, entity.id, defaultBiomePalette(*m_document.catalog()).id, starterPack());
        if (section == Section::Palettes)
            pack.palettes.at(entity.id).update([](Palette& palette) {
                const Palette usual = defaultPalette();
                std::tie(palette.dawn, palette.dusk, palette.night) =
                    std::tie(usual.dawn, usual.dusk, usual.night);
            });
        if (section == Section::Maps)
            pack.maps.at(entity.id).update(
                [&](Map& map) { map.terrain = blankMap(usualMapSide, usualMapSide).terrain; });
    });
    m_selection.select(entity);
}

void EntityActions::changeStandardTerrain(const std::string& id) {
    m_document.edit(tr("Change %1").arg(toQt(id)),
                    [&](Pack& pack) { pack.terrains.emplace(id, **standardTerrains().find(id)); });
    m_selection.select({Section::Terrains, id});
}

void EntityActions::invent() {
    const std::string kit = kitForNewSpecies(m_document.pack(), m_selection.entity());
    Diagnostics obstacles;
    if (m_document.isStale())
        obstacles = m_document.problems();
    else if (kit.empty())
        obstacles = failure("add a kit first").problems;
    if (!succeeded(m_window, tr("No beast can be invented yet."), obstacles))
        return;
    EntityRef beast;
    m_document.edit(tr("Invent a beast"), [&](Pack& pack) {
        beast = inventBeast(pack, kit, shelf(), QRandomGenerator::global()->generate());
    });
    m_selection.select(beast);
}

std::vector<EntityRef> EntityActions::selected() const {
    std::vector<EntityRef> entities;
    for (const PackItem& item : m_selection.items())
        if (!item.entity.isSettings() && contains(m_document.pack(), item.entity) &&
            std::ranges::count(entities, item.entity) == 0)
            entities.push_back(item.entity);
    return entities;
}

PackItems EntityActions::selectedItems() const {
    PackItems items;
    for (const EntityRef& entity : selected())
        items.push_back({entity});
    return items;
}

void EntityActions::copy() {
    copyItems(m_document.pack(), selectedItems());
}

void EntityActions::cut() {
    copy();
    remove();
}

void EntityActions::borrow() {
    const EntityRef& open = m_selection.entity();
    BorrowDialog dialog(open.section == Section::Kits ? toQt(entityName(m_document.pack(), open)) : QString(),
                        m_window);
    if (dialog.exec() == QDialog::Accepted)
        borrowItems(m_workspace, dialog.lender(), dialog.chosen(), m_window);
}

void EntityActions::duplicate() {
    if (selected().size() > 1)
        return duplicateItems(m_workspace, selectedItems());
    const EntityRef original = m_selection.entity();
    const std::string name = askName(tr("Duplicate"), original.section,
                                     asWords(freeId(m_document.pack(), original.section, original.id)))
                                 .toStdString();
    if (name.empty() || !contains(m_document.pack(), original))
        return;
    const EntityRef copy{original.section, toId(name)};
    m_document.edit(tr("Duplicate %1").arg(toQt(entityName(m_document.pack(), original))), [&](Pack& pack) {
        duplicateEntity(pack, original, copy.id);
        setValue(pack, copy, {"name"}, Tree::ofText(name));
    });
    m_selection.select(copy);
}

void EntityActions::rename() {
    const EntityRef old = m_selection.entity();
    const QString oldName = toQt(entityName(m_document.pack(), old)),
                  users = listUsers(m_document.pack(), {old});
    const std::string name =
        QInputDialog::getText(m_window, tr("Rename"),
                              users.isEmpty()
                                  ? tr("Name:")
                                  : asTip(tr("These use it, and will follow: %1\n\nName:").arg(users)),
                              QLineEdit::Normal, oldName)
            .trimmed()
            .toStdString();
    if (name.empty() || toQt(name) == oldName || !contains(m_document.pack(), old))
        return;
    const std::string id = toId(name);
    const bool isFree = id == old.id || refusalOfId(m_document.pack(), old.section, id, old.id).empty();
    const EntityRef renamed{old.section, isFree ? id : freeId(m_document.pack(), old.section, id)};
    m_document.edit(tr("Rename %1").arg(oldName), [&](Pack& pack) {
        if (renamed != old)
            renameKeepingSaves(pack, old, renamed.id);
        setValue(pack, renamed, {"name"}, Tree::ofText(name));
    });
    m_selection.select(renamed);
}

void EntityActions::remove() {
    const std::vector<EntityRef> entities = selected();
    if (entities.empty())
        return;
    const QString name = entities.size() > 1 ? tr("%1 things").arg(entities.size())
                                             : toQt(entityName(m_document.pack(), entities.front()));
    const std::optional<std::string> heir = askForHeir(m_window, m_document.pack(), entities);
    if (!heir)
        return;
    m_document.edit(tr("Delete %1").arg(name), [&](Pack& pack) {
        for (const EntityRef& entity : entities)
            if (heir->empty())
                eraseWithUses(pack, entity);
            else
                replaceEntity(pack, entity, *heir);
        // Species that have moved to another kit may name genes, slots and roles that it lacks.
        if (entities.front().section == Section::Kits && pack.kits.contains(*heir))
            fitToKit(pack, *heir);
    });
}

} // namespace fauna
