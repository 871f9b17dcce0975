#include "kit/kit_outline.h"

#include "document/qt_strings.h"
#include "modelling/kit_bones.h"

namespace fauna {

KitOutline::KitOutline(KitEditorContext& context) : m_context(context) {
    setHeaderHidden(true);
    setIndentation(11);
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Outline"));
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            m_context.select(m_entries[item->data(0, Qt::UserRole).toInt()].path);
    });
}

std::vector<KitOutline::Entry> KitOutline::entriesOf(const KitPlan& plan) {
    const Kit& kit = *plan.source;
    std::vector<Entry> entries{{{"bones"}, {}, tr("Body")}};

    for (const BonePlan& bone : std::span(plan.bones).subspan(1))
        entries.push_back(
            {Path{"bones"} / bone.id,
             bone.parent == groundBone ? Path{"bones"} : Path{"bones"} / plan.bones[bone.parent].id,
             "◆ " + toQt(bone.id)});
    for (const auto& [id, part] : kit.parts)
        entries.push_back({{"parts", id},
                           {"bones", part.points.empty() ? part.bone : boneOf(part, part.points.front())},
                           toQt(id)});

    const auto list = [&](const Path& path, const Path& parent, const Names& ids) {
        for (const std::string& id : ids)
            entries.push_back({path / id, parent, toQt(id)});
    };
    entries.push_back({{"genes"}, {}, tr("Genes")});
    list({"genes"}, {"genes"}, idsOf(kit.genes));
    entries.push_back({{"poses"}, {}, tr("Poses")});
    list({"poses"}, {"poses"}, idsOf(kit.poses));
    entries.push_back({{"slots"}, {}, tr("Slots")});
    for (const SlotPlan& slot : plan.slots) {
        const Path path = Path{"slots"} / slot.id;
        const Names holder = split(slot.within, '/');
        entries.push_back(
            {path, holder.size() == 2 ? Path{"slots", holder[0], "options", holder[1]} : Path{"slots"},
             toQt(slot.id)});
        for (const OptionPlan& option : slot.options) {
            const Path own = path / "options" / option.id;
            entries.push_back({own, path, tr("%1 ×%2").arg(toQt(option.id)).arg(option.option->weight)});
            list(own / "parts", own, idsOf(option.option->parts));
        }
    }
    return entries;
}

void KitOutline::refresh(Path path) {
    const QSignalBlocker quiet(this);
    const auto& planned = m_context.workspace.document.catalog()->kits;
    const auto plan = planned.find(m_context.entity.id);
    const bool isPlanned = plan != planned.end() && !m_context.workspace.document.isStale();
    if (std::vector<Entry> entries =
            isPlanned ? entriesOf(*plan->second) : entriesOf(planKit(m_context.kit(), {}, {}));
        entries != m_entries) {
        m_entries = std::move(entries);
        clear();
        m_items = {{{}, invisibleRootItem()}};
        for (int i = 0; i < countOf(m_entries); ++i) {
            const Entry& entry = m_entries[i];
            auto* item = new QTreeWidgetItem(
                m_items.at(m_items.contains(entry.parent) ? entry.parent : Path{entry.parent.front()}),
                {entry.text});
            item->setData(0, Qt::UserRole, i);
            item->setExpanded(entry.path.size() == 1 || entry.path[0] == "bones");
            m_items[entry.path] = item;
        }
    }
    while (!m_items.contains(path))
        path.pop_back();
    setCurrentItem(path.empty() ? nullptr : m_items.at(path));
}

} // namespace fauna
