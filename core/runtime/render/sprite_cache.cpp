#include "render/sprite_cache.h"

#include <cassert>

namespace fauna {

bool SpriteCache::trim() {
    const bool isOverBudget = m_bytes > maxCachedSpriteBytes;
    while (m_bytes > maxCachedSpriteBytes) {
        Entry* oldest = nullptr;
        for (Entry& entry : m_entries)
            if (entry.set && (oldest == nullptr || entry.lastUse < oldest->lastUse))
                oldest = &entry;
        assert(oldest != nullptr);
        remove(*oldest);
    }
    return isOverBudget;
}

void SpriteCache::removeIf(const std::function<bool(int slot, const SpriteSet&)>& isStale) {
    for (int slot = 0; slot < countOf(m_entries); ++slot)
        if (m_entries[slot].set && isStale(slot, *m_entries[slot].set))
            remove(m_entries[slot]);
}

void SpriteCache::remove(Entry& entry) {
    m_bytes -= entry.set->bytes();
    entry.set.reset();
}

} // namespace fauna
