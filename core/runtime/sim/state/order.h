#pragma once

#include "map/route_search.h"
#include "sim/state/task.h"

#include <vector>

namespace fauna {

/// What an animal is to do in place of its own tasks.
struct Command {
    enum class Kind { Wait, GoTo, Follow, Attack, Steer, Play, Feed };
    Kind kind = Kind::Wait;
    Place destination = {};   ///< For GoTo.
    std::uint32_t target = 0; ///< An animal's id or `playerId`, for Follow and Attack; a lure's id, for Feed.
    Vec2 steering = {};       ///< For Steer. Its length, up to 1, sets the speed.
    int clip = -1;            ///< For Play: an index into `clipsOf`.
    bool operator==(const Command&) const = default;
};
inline constexpr std::array<std::string_view, 7> commandKindNames{"wait",  "go_to", "follow", "attack",
                                                                  "steer", "play",  "feed"};
constexpr const auto& names(Tag<Command::Kind>) {
    return commandKindNames;
}

/// A route that an animal has asked for. With the map it determines the state of the search, so a save holds
/// only this.
struct PendingSearch {
    static constexpr int maxRestarts = 7; ///< By then the longest search fits in one tick.

    bool isWanted = false;
    std::int64_t askedAt = 0; ///< The tick at which it joined the queue.
    RouteRequest request;     ///< Its `from` is set when the search begins.
    int stepsTaken = 0;
    int restarts = 0; ///< The times that a change to the map has undone its work.
};

/// An animal's way round obstacles to a goal.
struct Route {
    std::vector<Place> corners; ///< Those still to pass, with the next one last.
    Place lastCorner;           ///< Where the present leg began.
    bool isKnown = false;       ///< Otherwise it must search before it moves.
    bool isStale = false;       ///< The map has changed, so it follows this way only until it has a new one.
    PendingSearch search;
    Place goal;                  ///< What the last search looked for.
    std::int64_t nextSearch = 0; ///< The first tick at which it may search again.
    Place checkpoint;            ///< Where it was when its progress was last checked.
    int ticksSinceCheck = 0;
    int stalls = 0; ///< The checks in a row at which it had got nowhere.
};

/// A command that an animal is carrying out. A game gives most. An animal gives itself one to fight back or
/// to go to a lure, and gives that up when its time is over.
struct Order {
    /// What the last `arrived` event said, so that a follower reports only changes.
    enum class Report { None, Reached, Failed };

    Command command;
    bool isFromGame = true;
    int ticksLeft = 0; ///< Of an animal's own order, or of a journey.
    Report report = Report::None;
    Route route = {};
};
inline constexpr std::array<std::string_view, 3> orderReportNames{"none", "reached", "failed"};
constexpr const auto& names(Tag<Order::Report>) {
    return orderReportNames;
}

/// Food that a game has put down.
struct Lure {
    std::uint32_t id = 0; ///< It comes from the same series as animals' ids.
    Place at = {};
    double radius = 0;             ///< From how far it draws animals, in ground pixels.
    std::vector<int> species = {}; ///< Indices into Catalog::species; empty for all.
    int portions = 1;

    /// Whether it is meant for a species, and reaches a place.
    [[nodiscard]] bool draws(int wanted, Place place) const {
        return length(at - place) <= radius &&
               (species.empty() || std::find(species.begin(), species.end(), wanted) != species.end());
    }
};

inline constexpr int maxLures = 256;

} // namespace fauna
