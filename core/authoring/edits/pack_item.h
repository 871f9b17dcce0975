#pragma once

#include "pack/entity.h"

namespace fauna {

/// Something that can be selected or copied: a whole entity, or what a path leads to inside it.
struct PackItem {
    EntityRef entity = {};
    Path path = {};

    [[nodiscard]] bool isSpawnRow() const {
        return entity.section == Section::Biomes && path.size() == 2 && path[0] == "spawns";
    }
    bool operator==(const PackItem&) const = default;
    bool operator<(const PackItem& other) const {
        return std::tie(entity, path) < std::tie(other.entity, other.path);
    }
};

using PackItems = std::vector<PackItem>;

} // namespace fauna
