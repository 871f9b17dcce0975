#pragma once

#include "map/place.h"
#include "pack/field_table.h"

#include <array>
#include <cstdint>

namespace fauna {

/// Something that happened to an animal, for the game to hear of.
struct Event {
    enum class Kind { Spawned, Killed, Left };
    Kind kind = Kind::Spawned;
    std::uint32_t animal = 0; ///< An id.
    std::uint32_t killer = 0; ///< An id; 0 for none.
    int species = 0;          ///< An index into Catalog::species.
    Place at;
};
inline constexpr std::array<std::string_view, 3> eventKindNames{"spawned", "killed", "left"};
constexpr const auto& names(Tag<Event::Kind>) {
    return eventKindNames;
}

} // namespace fauna
