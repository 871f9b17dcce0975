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

void SpriteCache::removeIf(const std::function<bool(int profile, const SpriteSet&)>& isStale) {
    for (int profile = 0; profile < countOf(m_entries); ++profile)
        if (m_entries[profile].set && isStale(profile, *m_entries[profile].set))
            remove(m_entries[profile]);
}

void SpriteCache::remove(Entry& entry) {
    m_bytes -= entry.set->bytes();
    entry.set.reset();
}

} // namespace fauna
