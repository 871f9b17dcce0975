#include "world/flocking/wishes.h"

#include "world/flocking/nearest_search.h"

namespace fauna {
namespace {

VecLanes headingOf(Lanes other) {
    return {everyLane(other[2]), everyLane(other[3])};
}

/// How hard neighbours at these squared distances push, for each unit of their offsets.
Lanes pushAt(Lanes square, const FlockRules& rules) {
    return where(square < rules.spacing * rules.spacing, rules.separation / squareRoot(square + leastSquare));
}

/// How hard each of so many neighbours pulls, for each unit of its offset.
Lanes pullOfEach(IntLanes count, const FlockRules& rules) {
    return rules.cohesion / rules.spacing / greater(__builtin_convertvector(count, Lanes), everyLane(1));
}

VecLanes aligned(VecLanes own, VecLanes headings, const FlockRules& rules) {
    return unitOrZero(own + headings) * rules.alignment + own * std::max(1 - rules.alignment, 0.0F);
}

VecLanes wishByNearest(const Block& block, Pose4 own, const FlockRules& rules) {
    const NearestSearch search(block, own.position, rules.sight);
    const Lanes pull = pullOfEach(search.count(), rules);
    std::array<Lanes, nearestCount> weights;
#pragma GCC unroll 7
    for (int rank = 0; rank < nearestCount; ++rank)
        weights[rank] = where(search.hasRank(rank), pull - pushAt(search.squareAt(rank), rules));
    VecLanes drawn, headings;
    for (int rank = 0; rank < nearestCount; ++rank) {
        const Pose4 other = poseOf(search.poseAt(rank, 0), search.poseAt(rank, 1), search.poseAt(rank, 2),
                                   search.poseAt(rank, 3));
        drawn = drawn + (other.position - own.position) * weights[rank];
        headings = headings + where(search.hasRank(rank), other.heading);
    }
    return aligned(own.heading, headings, rules) + drawn;
}

VecLanes wishByRadius(const Block& block, Pose4 own, const FlockRules& rules) {
    VecLanes headings, offsets, crowding;
    IntLanes count = {};
    for (const Lanes& other : std::span(block.candidates, block.candidateCount)) {
        const VecLanes offset = offsetTo(&other, own.position);
        const Lanes square = dot(offset, offset);
        const IntLanes counts = (square < rules.sight * rules.sight) & (square > 0);
        count -= counts;
        headings = headings + where(counts, headingOf(other));
        offsets = offsets + where(counts, offset);
        crowding = crowding + where(counts, offset) * pushAt(square, rules);
    }
    return aligned(own.heading, headings, rules) + offsets * pullOfEach(count, rules) - crowding;
}

/// Couzin et al. 2002, with each sum normalised before they are added.
VecLanes wishByZones(const Block& block, Pose4 own, const FlockRules& rules) {
    VecLanes repulsion, headings, attraction;
    IntLanes isCrowded = {}, isAligning = {};
    for (const Lanes& other : std::span(block.candidates, block.candidateCount)) {
        const VecLanes offset = offsetTo(&other, own.position);
        const Lanes square = dot(offset, offset), distance = squareRoot(square + leastSquare);
        const VecLanes towards = offset * (1 / distance);
        const IntLanes repels = (square > 0) & (distance < rules.spacing);
        const IntLanes isSeen =
            (square > 0) & (distance < rules.sight) & (dot(towards, own.heading) >= rules.viewCosine);
        const IntLanes aligns = isSeen & (distance < rules.alignWithin);
        repulsion = repulsion - where(repels, towards);
        headings = headings + where(aligns, headingOf(other));
        attraction = attraction + where(isSeen & ~aligns, towards);
        isCrowded |= repels;
        isAligning |= aligns;
    }
    const VecLanes wish =
        either(isCrowded, unitOrZero(repulsion),
               where(isAligning, unitOrZero(headings + own.heading)) + unitOrZero(attraction));
    return either(dot(wish, wish) > 0, wish, own.heading);
}

template <auto WishOf>
void wishBy(CellGrid& grid, std::span<const Boid> boids, const FlockRules rules, Wish* wishes) {
    grid.forEachBlock(boids, std::max(rules.sight, rules.spacing), [&](const Block& block) {
        const VecLanes wish = WishOf(block, poseOf(block.poses), rules);
#pragma GCC unroll 4
        for (int lane = 0; lane < laneCount; ++lane)
            if (lane < block.count)
                wishes[block.boids[lane]] = {wish.x[lane], wish.y[lane]};
    });
}

} // namespace

void findWishes(CellGrid& grid, std::span<const Boid> boids, const FlockRules& rules,
                std::span<Wish> wishes) {
    if (rules.rule == FlockRule::Nearest)
        runAtFullSpeed([&] { wishBy<wishByNearest>(grid, boids, rules, wishes.data()); });
    else if (rules.rule == FlockRule::Radius)
        wishBy<wishByRadius>(grid, boids, rules, wishes.data());
    else
        wishBy<wishByZones>(grid, boids, rules, wishes.data());
}

} // namespace fauna
