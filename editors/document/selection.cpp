#include "document/selection.h"

#include "edits/value_edits.h"

#include <cassert>

namespace fauna {

std::vector<Path> Selection::pathsIn(const EntityRef& entity) const {
    std::vector<Path> paths;
    for (const PackItem& item : m_items)
        if (item.entity == entity && !item.path.empty())
            paths.push_back(item.path);
    return paths;
}

void Selection::select(EntityRef entity, Path path, PendingItem pending) {
    selectAll({{std::move(entity), std::move(path)}}, std::move(pending));
}

void Selection::selectAll(PackItems items, PendingItem pending) {
    assert(!items.empty());
    for (PackItem& item : items)
        while (!namesField(item.entity.section, item.path))
            item.path.pop_back();
    m_items = std::move(items);
    if (entity().section == Section::Species)
        m_lastSpecies = entity().id;
    m_pending = std::move(pending);
    Q_EMIT selected();
}

void Selection::setRecording(const EntityRef& kit, const MorphTarget& recording) {
    if (kit == m_recordingKit && recording.morph == m_recording.morph && recording.value == m_recording.value)
        return;
    m_recordingKit = kit;
    m_recording = recording;
    Q_EMIT recordingChanged();
}

} // namespace fauna
