#include "document/selection.h"

#include "edits/value_edits.h"

namespace fauna {

void Selection::select(EntityRef entity, Path path, PendingItem pending) {
    while (!namesField(entity.section, path))
        path.pop_back();
    if (entity.section == Section::Species)
        m_lastSpecies = entity.id;
    m_entity = std::move(entity);
    m_path = std::move(path);
    m_pending = std::move(pending);
    Q_EMIT selected();
}

} // namespace fauna
