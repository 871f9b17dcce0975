#include "sim/flocking/flock_steering.h"

#include "sim/flocking/nearest_search.h"
#include <cassert>

namespace fauna {
namespace {

/// Four boids' FlockWeights. The cohesion is for each unit of distance.
struct WeightLanes {
    Lanes alignment, cohesion, separation;
};

VecLanes headingOf(Lanes other) {
    return {everyLane(other[2]), everyLane(other[3])};
}

/// How hard neighbours at these squared distances push, for each unit of their offsets.
Lanes pushAt(Lanes square, const FlockRules& rules, const WeightLanes& weights) {
    return where(square < rules.spacing * rules.spacing,
                 weights.separation / squareRoot(square + tinySquare));
}

/// How hard each of so many neighbours pulls, for each unit of its offset.
Lanes pullOfEach(IntLanes count, const WeightLanes& weights) {
    return weights.cohesion / greater(__builtin_convertvector(count, Lanes), everyLane(1));
}

VecLanes aligned(VecLanes own, VecLanes headings, const WeightLanes& weights) {
    return unitOrZero(own + headings) * weights.alignment + own * greater(1 - weights.alignment, Lanes{});
}

VecLanes desireByNearest(const Block& block, BoidLanes own, const FlockRules& rules,
                         const WeightLanes& weights) {
    const NearestSearch search(block, own.position, rules.sight);
    const Lanes pull = pullOfEach(search.count(), weights);
    std::array<Lanes, nearestCount> pulls;
#pragma GCC unroll 7
    for (int rank = 0; rank < nearestCount; ++rank)
        pulls[rank] = where(search.hasRank(rank), pull - pushAt(search.squareAt(rank), rules, weights));
    VecLanes drawn, headings;
    for (int rank = 0; rank < nearestCount; ++rank) {
        const BoidLanes other = boidLanesOf(search.recordAt(rank, 0), search.recordAt(rank, 1),
                                            search.recordAt(rank, 2), search.recordAt(rank, 3));
        drawn = drawn + (other.position - own.position) * pulls[rank];
        headings = headings + where(search.hasRank(rank), other.heading);
    }
    return aligned(own.heading, headings, weights) + drawn;
}

VecLanes desireByRadius(const Block& block, BoidLanes own, const FlockRules& rules,
                        const WeightLanes& weights) {
    VecLanes headings, offsets, crowding;
    IntLanes count = {};
    for (const Lanes& other : std::span(block.candidates, block.candidateCount)) {
        const VecLanes offset = offsetTo(&other, own.position);
        const Lanes square = dot(offset, offset);
        const IntLanes counts = (square < rules.sight * rules.sight) & (square > 0);
        count -= counts;
        headings = headings + where(counts, headingOf(other));
        offsets = offsets + where(counts, offset);
        crowding = crowding + where(counts, offset) * pushAt(square, rules, weights);
    }
    return aligned(own.heading, headings, weights) + offsets * pullOfEach(count, weights) - crowding;
}

/// Couzin et al. 2002, with each sum normalised before they are added.
VecLanes desireByZones(const Block& block, BoidLanes own, const FlockRules& rules,
                       const WeightLanes& /*weights*/) {
    VecLanes repulsion, headings, attraction;
    IntLanes isCrowded = {}, isAligning = {};
    for (const Lanes& other : std::span(block.candidates, block.candidateCount)) {
        const VecLanes offset = offsetTo(&other, own.position);
        const Lanes square = dot(offset, offset), distance = squareRoot(square + tinySquare);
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
    const VecLanes desire =
        either(isCrowded, unitOrZero(repulsion),
               where(isAligning, unitOrZero(headings + own.heading)) + unitOrZero(attraction));
    return either(dot(desire, desire) > 0, desire, own.heading);
}

template <auto DesireOf>
void findDesiresBy(CellGrid& grid, std::span<const Boid> boids, const FlockRules rules,
                   std::span<const FlockWeights> ownWeights, Desire* desires) {
    WeightLanes weights{everyLane(rules.alignment), everyLane(rules.cohesion / rules.spacing),
                        everyLane(rules.separation)};
    grid.forEachBlock(boids, std::max(rules.sight, rules.spacing), [&](const Block& block) {
        for (int lane = 0; !ownWeights.empty() && lane < block.count; ++lane) {
            const FlockWeights& own = ownWeights[block.boids[lane]];
            weights.alignment[lane] = own.alignment;
            weights.cohesion[lane] = own.cohesion / rules.spacing;
            weights.separation[lane] = own.separation;
        }
        const VecLanes desire = DesireOf(block, boidLanesOf(block.records), rules, weights);
#pragma GCC unroll 4
        for (int lane = 0; lane < laneCount; ++lane)
            if (lane < block.count)
                desires[block.boids[lane]] = {desire.x[lane], desire.y[lane]};
    });
}

} // namespace

void findDesires(CellGrid& grid, std::span<const Boid> boids, const FlockRules& rules,
                 std::span<const FlockWeights> weights, std::span<Desire> desires) {
    assert(weights.empty() || weights.size() == boids.size());
    if (rules.rule == FlockRule::Nearest)
        runAtFullSpeed([&] { findDesiresBy<desireByNearest>(grid, boids, rules, weights, desires.data()); });
    else if (rules.rule == FlockRule::Radius)
        findDesiresBy<desireByRadius>(grid, boids, rules, weights, desires.data());
    else
        findDesiresBy<desireByZones>(grid, boids, rules, weights, desires.data());
}

} // namespace fauna
