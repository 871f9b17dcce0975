#pragma once

#include "capi/handles.h"

#include <cstring>

namespace fauna::capi {

/// Fills a caller's array of structs that carry their size. The first item's size is the distance between
/// items, so a program that was built with a later header works too.
template <class Item> class ItemArray {
public:
    ItemArray(Item* items, std::uint32_t capacity)
        : m_items(items), m_capacity(items != nullptr ? capacity : 0) {}

    [[nodiscard]] bool isUsable() const { return m_capacity == 0 || isWhole(m_items); }
    [[nodiscard]] bool isFull() const { return m_count >= m_capacity; }
    /// How many were added, including any for which there was no room.
    [[nodiscard]] std::int32_t count() const { return static_cast<std::int32_t>(m_count); }

    void add(Item item) {
        if (!isFull()) {
            item.size = m_items->size;
            std::memcpy(reinterpret_cast<char*>(m_items) + std::size_t{m_count} * item.size, &item,
                        sizeof item);
        }
        ++m_count;
    }

private:
    Item* m_items;
    std::uint32_t m_capacity, m_count = 0;
};

/// `fill(array)` gives the reason for failing, or empty text. This gives the number of items, or -1.
template <class Item, class Fill>
std::int32_t fillArray(fk_world* world, Item* items, std::uint32_t capacity, Fill&& fill) {
    ItemArray<Item> array(items, capacity);
    return attempt(world, [&] { return array.isUsable() ? fill(array) : badStruct; }) != 0 ? array.count()
                                                                                           : -1;
}

} // namespace fauna::capi
