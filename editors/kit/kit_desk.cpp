#include "kit/kit_desk.h"

#include "document/strings.h"
#include "modelling/skeleton.h"

namespace fauna {

Shared<Kit> KitDesk::kit() const {
    const Entities<Kit>& kits = workspace.document.pack().kits;
    return kits.contains(entity.id) ? kits.at(entity.id) : Shared<Kit>();
}

Path KitDesk::selection() const {
    return workspace.viewpoint.entity() == entity ? workspace.viewpoint.path() : Path{};
}

Path KitDesk::selectedOption() const {
    const Path path = selection();
    const bool isOption = path.size() >= 4 && path[0] == "slots" &&
                          indexOf(optionNames(*kit()), optionName(path[1], path[3])) >= 0;
    return isOption ? Path(path.begin(), path.begin() + 4) : Path{};
}

Site KitDesk::selectedSite() const {
    const Shared<Kit> own = kit();
    const Path path = selection();
    Site site{own->bones.empty() ? "" : own->bones.begin()->first, {}, selectedOption()};
    const Part* part = findPart(*own, path);
    const bool isOnPart =
        part != nullptr && !part->points.empty() && !boneOf(*part, part->points.front()).empty();
    if (isOnPart)
        site.bone = boneOf(*part, part->points.front());
    else if (path.size() > 1 && path[0] == "bones")
        site.bone = path[1];
    site.at = drawnFrame(*own, site.bone)
                  .place(isOnPart && part->shape == Shape::Ball ? part->points.front().at : Vec3{});
    return site;
}

Specimen KitDesk::sitter() const {
    const Shared<Kit> own = kit();
    Specimen recipe = workspace.viewpoint.recipe();
    for (const auto& gene : own->genes)
        if (gene.first == recording.morph || recipe.genes.find(gene.first) == nullptr)
            recipe.genes[gene.first] = gene.first == recording.morph ? recording.value : 0;
    const Path option = selectedOption();
    Names link = option.empty() ? Names{} : Names{option[1], option[3]};
    for (std::size_t depth = 0;
         link.size() == 2 && own->slots.find(link[0]) != nullptr && depth < own->slots.size(); ++depth) {
        recipe.choices[link[0]] = link[1];
        link = split(own->slots.find(link[0])->within, '/');
    }
    return recipe;
}

void KitDesk::edit(const QString& label, const std::function<void(Kit&)>& change, Gesture gesture) const {
    if (contains(workspace.document.pack(), entity))
        workspace.document.edit(
            label, [&](Pack& pack) { pack.kits.at(entity.id).update(change); }, gesture);
}

void KitDesk::build(const QString& label, const std::function<Path(Kit&)>& change) const {
    Path built;
    const bool wasSound = !workspace.document.isStale();
    workspace.document.edit(label, [&](Pack& pack) {
        pack.kits.at(entity.id).update([&](Kit& kit) { built = change(kit); });
        if (wasSound)
            fitToKit(pack, entity.id);
    });
    select(built);
}

void KitDesk::remove(const Path& path) const {
    if (path.size() > 1)
        workspace.document.edit(
            QObject::tr("Delete %1")
                .arg(positionOf(path.back()) >= 0 ? QObject::tr("a point") : toQt(path.back())),
            [&](Pack& pack) { removeFromKit(pack, entity.id, path); });
}

} // namespace fauna
