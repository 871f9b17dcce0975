#pragma once

#include "render/sprite_set.h"

#include <functional>

namespace fauna {

/// About the most memory that a renderer keeps for pictures of animals.
inline constexpr std::size_t maxCachedSpriteBytes = std::size_t{24} << 20;

/// The sprites of a world's animals, within a budget of memory. Each set has a numbered slot.
class SpriteCache {
public:
    /// `makeSet` is called if the slot has no set yet. The sprite lasts until `trim` or `removeIf` removes
    /// it.
    template <class MakeSet> const Sprite& sprite(int slot, const SpriteKey& key, const MakeSet& makeSet) {
        if (slot >= countOf(m_entries))
            m_entries.resize(slot + 1);
        Entry& entry = m_entries[slot];
        const std::size_t before = entry.set ? entry.set->bytes() : 0;
        if (!entry.set)
            entry.set = makeSet();
        const Sprite& sprite = entry.set->sprite(key);
        entry.lastUse = ++m_uses;
        m_bytes += entry.set->bytes() - before;
        return sprite;
    }

    /// Removes the sets that were used longest ago, until the rest are within the budget. Says whether it
    /// did.
    bool trim();
    void removeIf(const std::function<bool(int slot, const SpriteSet&)>& isStale);
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    struct Entry {
        std::unique_ptr<SpriteSet> set;
        std::int64_t lastUse = 0;
    };

    void remove(Entry& entry);

    std::vector<Entry> m_entries; ///< By slot.
    std::size_t m_bytes = 0;
    std::int64_t m_uses = 0;
};

} // namespace fauna
