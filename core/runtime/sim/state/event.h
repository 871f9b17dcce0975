#pragma once

#include "map/place.h"
#include "pack/field_table.h"

#include <array>
#include <cstdint>

namespace fauna {

/// Something that happened to an animal, for the game to hear of.
struct Event {
    enum class Kind { Spawned, Killed, Left, Hurt, Attacked, Arrived, Ate, Activity, Clip };
    Kind kind = Kind::Spawned;
    std::uint32_t animal = 0; ///< An id.
    /// The id of whoever killed or hurt it, or of what it attacked, followed or ate; 0 for none. It may be
    /// `playerId`.
    std::uint32_t other = 0;
    int species = 0; ///< An index into Catalog::species.
    Place at = {};
    /// The health that it lost, for Hurt; its bite, for Attacked; 1 if it got there and 0 if it cannot, for
    /// Arrived.
    double amount = 0;
    /// For Activity, its name. For Clip, the name of the clip's event, and the clip's id. They last until the
    /// world adopts another catalog.
    const char *name = "", *clip = "";
};
inline constexpr std::array<std::string_view, 9> eventKindNames{
    "spawned", "killed", "left", "hurt", "attacked", "arrived", "ate", "activity", "clip"};
constexpr const auto& names(Tag<Event::Kind>) {
    return eventKindNames;
}

} // namespace fauna
