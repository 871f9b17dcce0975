#include "kit/kit_outline.h"

#include "document/qt_strings.h"
#include "modelling/kit_bones.h"

namespace fauna {

void addKitOutline(std::vector<OutlineEntry>& entries, int parent, const EntityRef& kit,
                   const KitPlan& plan) {
    const Kit& source = *plan.source;
    std::map<Path, int> positions{{{}, parent}};
    // In a kit that has errors, an entry's holder may be missing. It then goes under the heading.
    const auto add = [&](const Path& path, const Path& holder, const QString& text) {
        const int above = positions.at(positions.contains(holder) ? holder : Path{holder.front()});
        positions[path] = countOf(entries);
        entries.push_back({.item = {kit, path},
                           .parent = above,
                           .text = text,
                           .startsOpen = path.size() == 1 || path[0] == "bones"});
    };
    const auto addAll = [&](const Path& path, const Path& holder, const Names& ids) {
        for (const std::string& id : ids)
            add(path / id, holder, toQt(id));
    };

    add({"bones"}, {}, KitOutline::tr("Body"));
    for (const BonePlan& bone : std::span(plan.bones).subspan(1))
        add(Path{"bones"} / bone.id,
            bone.parent == groundBone ? Path{"bones"} : Path{"bones"} / plan.bones[bone.parent].id,
            "◆ " + toQt(bone.id));
    for (const auto& [id, part] : source.parts)
        if (part.tipOf.empty())
            add({"parts", id}, {"bones", part.points.empty() ? part.bone : boneOf(part, part.points.front())},
                toQt(id));
    for (const auto& [id, part] : source.parts)
        if (const Path limb{"parts", part.tipOf}; !part.tipOf.empty())
            add({"parts", id}, positions.contains(limb) ? limb : Path{"bones"}, toQt(id));

    add({"genes"}, {}, KitOutline::tr("Genes"));
    addAll({"genes"}, {"genes"}, idsOf(source.genes));
    add({"poses"}, {}, KitOutline::tr("Poses"));
    addAll({"poses"}, {"poses"}, idsOf(source.poses));
    add({"slots"}, {}, KitOutline::tr("Slots"));
    for (const SlotPlan& slot : plan.slots) {
        const Path slotPath = Path{"slots"} / slot.id;
        const Names holder = split(slot.within, '/');
        add(slotPath, holder.size() == 2 ? Path{"slots", holder[0], "options", holder[1]} : Path{"slots"},
            toQt(slot.id));
        for (const OptionPlan& option : slot.options) {
            const Path path = slotPath / "options" / option.id;
            add(path, slotPath, KitOutline::tr("%1 ×%2").arg(toQt(option.id)).arg(option.option->weight));
            addAll(path / "parts", path, idsOf(option.option->parts));
        }
    }
    if (!source.clips.empty())
        add({"clips"}, {}, KitOutline::tr("Clips"));
    addAll({"clips"}, {"clips"}, idsOf(source.clips));
}

KitOutline::KitOutline(KitEditorContext& context) : m_context(context) {
    setAccessibleName(tr("Outline"));
    connect(this, &OutlineView::picked, this,
            [this](const PackItems& items) { m_context.workspace.selection.selectAll(items); });
}

void KitOutline::refresh(const std::vector<Path>& paths) {
    const Document& document = m_context.workspace.document;
    const auto plan = document.catalog()->kits.find(m_context.entity.id);
    std::vector<OutlineEntry> entries;
    if (plan != document.catalog()->kits.end() && !document.isStale())
        addKitOutline(entries, -1, m_context.entity, *plan->second);
    else
        addKitOutline(entries, -1, m_context.entity, planKit(m_context.kit(), {}, {}));
    setEntries(std::move(entries));
    PackItems items;
    for (const Path& path : paths)
        items.push_back({m_context.entity, path});
    showSelection(items);
}

} // namespace fauna
