#include "sim/flocking/flock_steering.h"

#include "sim/flocking/nearest_search.h"

namespace fauna {
namespace {

VecLanes headingOf(Lanes other) {
    return {everyLane(other[2]), everyLane(other[3])};
}

/// How hard neighbours at these squared distances push, for each unit of their offsets.
Lanes pushAt(Lanes square, const FlockRules& rules) {
    return where(square < rules.spacing * rules.spacing, rules.separation / squareRoot(square + tinySquare));
}

/// How hard each of so many neighbours pulls, for each unit of its offset.
Lanes pullOfEach(IntLanes count, const FlockRules& rules) {
    return rules.cohesion / rules.spacing / greater(__builtin_convertvector(count, Lanes), everyLane(1));
}

VecLanes aligned(VecLanes own, VecLanes headings, const FlockRules& rules) {
    return unitOrZero(own + headings) * rules.alignment + own * std::max(1 - rules.alignment, 0.0F);
}

VecLanes desireByNearest(const Block& block, BoidLanes own, const FlockRules& rules) {
    const NearestSearch search(block, own.position, rules.sight);
    const Lanes pull = pullOfEach(search.count(), rules);
    std::array<Lanes, nearestCount> weights;
#pragma GCC unroll 7
    for (int rank = 0; rank < nearestCount; ++rank)
        weights[rank] = where(search.hasRank(rank), pull - pushAt(search.squareAt(rank), rules));
    VecLanes drawn, headings;
    for (int rank = 0; rank < nearestCount; ++rank) {
        const BoidLanes other = boidLanesOf(search.recordAt(rank, 0), search.recordAt(rank, 1),
                                            search.recordAt(rank, 2), search.recordAt(rank, 3));
        drawn = drawn + (other.position - own.position) * weights[rank];
        headings = headings + where(search.hasRank(rank), other.heading);
    }
    return aligned(own.heading, headings, rules) + drawn;
}

VecLanes desireByRadius(const Block& block, BoidLanes own, const FlockRules& rules) {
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
VecLanes desireByZones(const Block& block, BoidLanes own, const FlockRules& rules) {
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
void findDesiresBy(CellGrid& grid, std::span<const Boid> boids, const FlockRules rules, Desire* desires) {
    grid.forEachBlock(boids, std::max(rules.sight, rules.spacing), [&](const Block& block) {
        const VecLanes desire = DesireOf(block, boidLanesOf(block.records), rules);
#pragma GCC unroll 4
        for (int lane = 0; lane < laneCount; ++lane)
            if (lane < block.count)
                desires[block.boids[lane]] = {desire.x[lane], desire.y[lane]};
    });
}

} // namespace

void findDesires(CellGrid& grid, std::span<const Boid> boids, const FlockRules& rules,
                 std::span<Desire> desires) {
    if (rules.rule == FlockRule::Nearest)
        runAtFullSpeed([&] { findDesiresBy<desireByNearest>(grid, boids, rules, desires.data()); });
    else if (rules.rule == FlockRule::Radius)
        findDesiresBy<desireByRadius>(grid, boids, rules, desires.data());
    else
        findDesiresBy<desireByZones>(grid, boids, rules, desires.data());
}

} // namespace fauna
