#include "studio/entity_actions.h"

#include "bundled/bundled_files.h"
#include "document/qt_strings.h"
#include "edits/entity_edits.h"
#include "edits/value_edits.h"
#include "modelling/beast_generator.h"
#include "studio/message_boxes.h"
#include "studio/species_prompt.h"

#include "modelling/biome_edits.h"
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

QString listUsers(const Pack& pack, const EntityRef& entity) {
    constexpr int maxListed = 30;
    QStringList users;
    for (const EntityRef& user : usersOf(pack, entity))
        users << toQt(user.text());
    return users.mid(0, maxListed).join(", ") +
           (users.size() > maxListed ? EntityActions::tr(" and %1 more").arg(users.size() - maxListed)
                                     : QString());
}

} // namespace

EntityActions::EntityActions(Workspace workspace, QWidget* window)
    : QObject(window), m_document(workspace.document), m_selection(workspace.selection), m_window(window) {}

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
        pack.species.emplace(id, Species{.name = prompt.name(),
                                         .kit = prompt.kit(),
                                         .massKg = pack.kits.at(prompt.kit())->massKg});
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
    Tree fresh = Tree::ofMap();
    fresh.add("name", Tree::ofText(name));
    m_document.edit(title, [&](Pack& pack) {
        setEntity(pack, entity, fresh);
        if (section == Section::Biomes)
            furnishBiome(pack, entity.id, defaultBiomePalette(*m_document.catalog()).id, starterPack());
    });
    m_selection.select(entity);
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

void EntityActions::duplicate() {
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
                  users = listUsers(m_document.pack(), old);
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
            renameEntity(pack, old, renamed.id);
        setValue(pack, renamed, {"name"}, Tree::ofText(name));
    });
    m_selection.select(renamed);
}

void EntityActions::remove() {
    const EntityRef entity = m_selection.entity();
    const QString name = toQt(entityName(m_document.pack(), entity));
    const QString users = listUsers(m_document.pack(), entity);
    if (users.isEmpty() || ask(m_window, QMessageBox::Question, tr("Delete %1?").arg(name),
                               tr("These use it, and will show errors until you change them: %1").arg(users),
                               QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes)
        m_document.edit(tr("Delete %1").arg(name), [&](Pack& pack) { eraseEntity(pack, entity); });
}

} // namespace fauna
