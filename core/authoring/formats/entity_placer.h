#pragma once

#include "pack/entity.h"

#include <set>

namespace fauna {

enum class ImportOutcome { Added, AlreadyThere, Numbered, Replaced };

/// Finds ids for the entities of one import, and puts them in the pack.
class EntityPlacer {
public:
    /// With `replaces`, an entity takes over an id that the pack had before this import.
    EntityPlacer(const Pack& pack, bool replaces) : m_pack(pack), m_replaces(replaces) {}

    [[nodiscard]] bool wouldReplace(const EntityRef& entity) const {
        return m_replaces && contains(m_pack, entity) && !m_placed.contains(entity);
    }

    /// `entities` are the pack's own for that section. Nothing that the pack has is added twice.
    template <class T>
    std::pair<EntityRef, ImportOutcome> place(Section section, Entities<T>& entities,
                                              const std::string& wanted, T value) {
        if (wouldReplace({section, wanted})) {
            Shared<T>& old = entities.at(wanted);
            const ImportOutcome outcome =
                *old == value ? ImportOutcome::AlreadyThere : ImportOutcome::Replaced;
            old = {std::move(value), old.provenance()};
            return placed({section, wanted}, outcome);
        }
        // An earlier import may have had to number it.
        for (auto old = entities.lower_bound(wanted); old != entities.end() && old->first.starts_with(wanted);
             ++old)
            if (isNumbering(std::string_view(old->first).substr(wanted.size())) && *old->second == value)
                return placed({section, old->first}, ImportOutcome::AlreadyThere);
        const std::string id = freeId(m_pack, section, wanted);
        entities.emplace(id, std::move(value));
        return placed({section, id}, id == wanted ? ImportOutcome::Added : ImportOutcome::Numbered);
    }

    /// Keeps a later file of this import from replacing an entity that was put in the pack some other way.
    void reserve(const EntityRef& entity) { m_placed.insert(entity); }

private:
    /// Whether the ending is nothing, or what `freeId` adds.
    static bool isNumbering(std::string_view ending) {
        return ending.empty() ||
               (ending.size() > 1 && ending[0] == '_' && std::ranges::all_of(ending.substr(1), isDigit));
    }

    std::pair<EntityRef, ImportOutcome> placed(const EntityRef& entity, ImportOutcome outcome) {
        m_placed.insert(entity);
        return {entity, outcome};
    }

    const Pack& m_pack;
    bool m_replaces;
    std::set<EntityRef> m_placed;
};

} // namespace fauna
