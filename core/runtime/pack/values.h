#pragma once

#include "base/text.h"
#include "base/vector.h"

#include <memory>
#include <string>
#include <utility>
#include <vector>

// The building blocks of a pack's records.
namespace fauna {

/// An inclusive range, written `[low, high]`, or as one number when both ends are equal.
template <class T> struct Interval {
    T low = 0, high = 0;
    bool operator==(const Interval&) const = default;
};

/// Half-sizes along a bone's axes, written `[forward, left, up]`, or as one number for a sphere.
struct Radius {
    Vec3 along = {};
    bool operator==(const Radius&) const = default;
};

/// As `==`, but quicker where the two differ in length or at their first letter, as most ids do.
[[nodiscard]] bool isSameId(const std::string& a, std::string_view b);

/// Values by id, in the author's order.
template <class T> class IdMap {
public:
    using Entry = std::pair<std::string, T>;

    IdMap() = default;
    IdMap(std::initializer_list<Entry> entries) : m_entries(entries) {}

    [[nodiscard]] auto begin() const { return m_entries.begin(); }
    [[nodiscard]] auto end() const { return m_entries.end(); }
    [[nodiscard]] std::size_t size() const { return m_entries.size(); }
    [[nodiscard]] bool empty() const { return m_entries.empty(); }

    [[nodiscard]] const T* find(std::string_view id) const {
        for (const Entry& entry : m_entries)
            if (isSameId(entry.first, id))
                return &entry.second;
        return nullptr;
    }

    [[nodiscard]] T* find(std::string_view id) { return const_cast<T*>(std::as_const(*this).find(id)); }

    void erase(std::string_view id) {
        std::erase_if(m_entries, [&](const Entry& entry) { return entry.first == id; });
    }

    /// It keeps its place. `to` must be new.
    void rename(std::string_view from, const std::string& to) {
        for (Entry& entry : m_entries)
            if (entry.first == from)
                entry.first = to;
    }

    /// Calls `change(value)` on each value.
    template <class Change> void updateAll(Change&& change) {
        for (Entry& entry : m_entries)
            change(entry.second);
    }

    /// Appends a default value if the id is new.
    T& operator[](std::string_view id) {
        if (T* found = find(id))
            return *found;
        return m_entries.emplace_back(id, T{}).second;
    }

    /// `id` must be new.
    void emplace(std::string id, T value) { m_entries.emplace_back(std::move(id), std::move(value)); }

    bool operator==(const IdMap&) const = default;

private:
    std::vector<Entry> m_entries;
};

/// The ids of any map, in its order.
template <class Map> [[nodiscard]] Names idsOf(const Map& map) {
    Names ids;
    for (const auto& entry : map)
        ids.push_back(entry.first);
    return ids;
}

/// The bytes of the file that an entity was first read from.
using Provenance = std::shared_ptr<const std::string>;

/// An immutable entity that copies of a pack share, so that an edit copies only what it changes.
template <class T> class Shared {
public:
    Shared(T value = {}, Provenance provenance = {})
        : m_value(std::make_shared<const T>(std::move(value))), m_provenance(std::move(provenance)) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    template <class Change> void update(Change&& change) {
        T next = *m_value;
        change(next);
        m_value = std::make_shared<const T>(std::move(next));
    }

    /// Travels with the entity, so that its comments survive a rename, a copy or an undone deletion.
    [[nodiscard]] const Provenance& provenance() const { return m_provenance; }

    bool operator==(const Shared& other) const {
        return m_value == other.m_value || *m_value == *other.m_value;
    }

private:
    std::shared_ptr<const T> m_value;
    Provenance m_provenance;
};

} // namespace fauna
