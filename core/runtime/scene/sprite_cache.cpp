#include "scene/sprite_cache.h"

#include <cassert>

namespace fauna {

bool SpriteCache::trim() {
    const bool isOverBudget = m_bytes > mostCachedSpriteBytes;
    while (m_bytes > mostCachedSpriteBytes) {
        Entry* oldest = nullptr;
        for (Entry& entry : m_entries)
            if (entry.set && (oldest == nullptr || entry.lastUse < oldest->lastUse))
                oldest = &entry;
        assert(oldest != nullptr);
        remove(*oldest);
    }
    return isOverBudget;
}

void SpriteCache::removeIf(const std::function<bool(int body, const SpriteSet&)>& isStale) {
    for (int body = 0; body < countOf(m_entries); ++body)
        if (m_entries[body].set && isStale(body, *m_entries[body].set))
            remove(m_entries[body]);
}

void SpriteCache::remove(Entry& entry) {
    m_bytes -= entry.set->bytes();
    entry.set.reset();
}

} // namespace fauna
