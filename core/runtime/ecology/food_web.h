#pragma once

#include "catalog/catalog.h"

namespace fauna {

/// One species of a web. Counts are in the web's units, and rates are per year.
struct Member {
    int species = 0;       ///< In Catalog::species.
    bool hunts = false;    ///< It lives on prey, not on plants alone.
    bool isPaired = false; ///< It is the hunter of a cycling pair.
    double start = 0;
    double growth = 0, capacity = 0; ///< A capacity matters only with growth.
    double death = 0, crowding = 0;
    double births = 0;     ///< A hunter's, when it is as well fed as at the derived equilibrium.
    double unhunted = 1;   ///< The derived count with nothing eating it.
    double plantShare = 0; ///< Of a hunter's diet.
    bool operator==(const Member&) const = default;
};

/// Who eats whom, by their places among the members.
struct Link {
    int hunter = 0, prey = 0;
    double attack = 0, handling = 0, efficiency = 0;
    bool operator==(const Link&) const = default;
};

struct FoodWeb {
    std::vector<Member> members; ///< In the order that the biome first names them.
    std::vector<Link> links;     ///< In their hunters' order.
    std::vector<int> starving;   ///< Hunters with no food here, in Catalog::species. They are left out.
    Ecology settings;

    /// -1 if the species is not a member.
    [[nodiscard]] int memberOf(int species) const;
    bool operator==(const FoodWeb&) const = default;
};

/// The web of the species that a biome spawns or gives rates to. What it leaves out follows from their masses
/// and diets, as docs/populations.md sets out. An override changes no other default.
[[nodiscard]] FoodWeb foodWebOf(const Catalog& catalog, const BiomePlan& biome);

} // namespace fauna
