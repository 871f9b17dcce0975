#include "kit/kit_editor_context.h"

#include "document/qt_strings.h"
#include "modelling/kit_bones.h"
#include "modelling/kit_shadow.h"

namespace fauna {

Shared<Kit> KitEditorContext::kit() const {
    const Entities<Kit>& kits = workspace.document.pack().kits;
    return kits.contains(entity.id) ? kits.at(entity.id) : Shared<Kit>();
}

Path KitEditorContext::selectedPath() const {
    return workspace.selection.entity() == entity ? workspace.selection.path() : Path{};
}

PackItems KitEditorContext::selectedItems() const {
    PackItems items;
    for (const Path& path : selectedPaths())
        if (path.size() > 1)
            items.push_back({entity, partPathOf(path).empty() ? path : partPathOf(path)});
    return items;
}

void KitEditorContext::toggleSelected(const Path& path) const {
    PackItems items = selectedItems();
    if (std::erase(items, PackItem{entity, path}) == 0)
        items.push_back({entity, path});
    workspace.selection.selectAll(items.empty() ? PackItems{{entity}} : items);
}

Path KitEditorContext::selectedOption() const {
    const Path path = selectedPath();
    const bool isOption = path.size() >= 4 && path[0] == "slots" &&
                          indexOf(optionNames(*kit()), optionName(path[1], path[3])) >= 0;
    return isOption ? Path(path.begin(), path.begin() + 4) : Path{};
}

AttachPoint KitEditorContext::selectedSite() const {
    const Shared<Kit> own = kit();
    const Path path = selectedPath();
    AttachPoint attachPoint{own->bones.empty() ? "" : own->bones.begin()->first, {}, selectedOption()};
    const Part* part = findPart(*own, path);
    const bool isOnPart =
        part != nullptr && !part->points.empty() && !boneOf(*part, part->points.front()).empty();
    if (isOnPart)
        attachPoint.bone = boneOf(*part, part->points.front());
    else if (path.size() > 1 && path[0] == "bones")
        attachPoint.bone = path[1];
    attachPoint.at = drawnFrame(*own, attachPoint.bone)
                         .place(isOnPart && part->shape == Shape::Ball ? part->points.front().at : Vec3{});
    return attachPoint;
}

Specimen KitEditorContext::shownSpecimen() const {
    const Shared<Kit> own = kit();
    Specimen recipe = workspace.previewSettings.recipe();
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

void KitEditorContext::edit(const QString& label, const std::function<void(Kit&)>& change,
                            Gesture gesture) const {
    if (!contains(workspace.document.pack(), entity))
        return;
    const auto changeWithShadow = [&, before = kit()](Kit& edited) {
        change(edited);
        keepShadowFitted(*before, edited);
    };
    workspace.document.edit(
        label, [&](Pack& pack) { pack.kits.at(entity.id).update(changeWithShadow); }, gesture);
}

void KitEditorContext::build(const QString& label, const std::function<Path(Kit&)>& change) const {
    Path built;
    const bool wasSound = !workspace.document.isStale();
    workspace.document.edit(label, [&](Pack& pack) {
        pack.kits.at(entity.id).update([&, before = kit()](Kit& edited) {
            built = change(edited);
            keepShadowFitted(*before, edited);
        });
        if (wasSound)
            fitToKit(pack, entity.id);
    });
    select(built);
}

void KitEditorContext::remove(const Path& path) const {
    if (path.size() > 1)
        workspace.document.edit(
            QObject::tr("Delete %1")
                .arg(positionOf(path.back()) >= 0 ? QObject::tr("a point") : toQt(path.back())),
            [&](Pack& pack) { removeFromKit(pack, entity.id, path); });
}

} // namespace fauna
