#include "world/flocking/flock.h"

namespace fauna {
namespace {

struct Pose4 {
    VecLanes position, heading;
};

Pose4 poseOf(Lanes a, Lanes b, Lanes c, Lanes d) {
    const std::array<VecLanes, 2> halves = transposed(a, b, c, d);
    return {halves[0], halves[1]};
}

Pose4 poseOf(const Lanes* four) {
    return poseOf(four[0], four[1], four[2], four[3]);
}

VecLanes offsetTo(Lanes other, VecLanes from) {
    return {other[0] - from.x, other[1] - from.y};
}
VecLanes headingOf(Lanes other) {
    return {everyLane(other[2]), everyLane(other[3])};
}

/// The seven nearest to each boid of a block, found without a branch.
///
/// A key is a squared distance whose low bits are replaced by a tag, so sorting keys sorts candidates, and
/// ties go to the earlier one. The first four tags are the block's own boids, which fill the empty places.
class NearestSearch {
public:
    NearestSearch(const Lanes* poses, const Block& block, VecLanes position, float sight) {
        constexpr int tags = tagMask + 1;
        const auto keyOf = [](Lanes square, IntLanes tag) {
            return __builtin_bit_cast(Lanes, (__builtin_bit_cast(IntLanes, square) & ~tagMask) + tag);
        };
        std::copy_n(poses + block.first, laneCount, m_tagged.begin());
        const Lanes none = keyOf(everyLane(sight * sight), IntLanes{0, 1, 2, 3} - tags);
        Lanes k0 = none, k1 = none, k2 = none, k3 = none, k4 = none, k5 = none, k6 = none;
        // Taking `tags` off makes the key of a distance of 0 not a number, so no boid finds itself.
        IntLanes tag = IntLanes{} + (laneCount - tags);
        Lanes* next = m_tagged.data() + laneCount;
        for (const Block::Run run : block.rows)
            for (int other = run.begin; other < run.end; ++other, tag += 1) {
                const VecLanes offset = offsetTo(*next++ = poses[other], position);
                const Lanes key = keyOf(dot(offset, offset), tag);
                k6 = lesser(greater(k5, key), k6);
                k5 = lesser(greater(k4, key), k5);
                k4 = lesser(greater(k3, key), k4);
                k3 = lesser(greater(k2, key), k3);
                k2 = lesser(greater(k1, key), k2);
                k1 = lesser(greater(k0, key), k1);
                k0 = lesser(key, k0);
            }
        m_keys = {k0, k1, k2, k3, k4, k5, k6};
    }

    [[nodiscard]] IntLanes tagsAt(int rank) const {
        return __builtin_bit_cast(IntLanes, m_keys[rank]) & tagMask;
    }
    [[nodiscard]] Pose4 posesOf(IntLanes tags) const {
        return poseOf(m_tagged[tags[0]], m_tagged[tags[1]], m_tagged[tags[2]], m_tagged[tags[3]]);
    }

    /// A tag's place in sorted order.
    [[nodiscard]] static int placeOf(int tag, const Block& block) {
        Block::Run run{block.first, block.first + laneCount};
        for (int row = 0; tag >= run.end - run.begin; run = block.rows[row++])
            tag -= run.end - run.begin;
        return run.begin + tag;
    }

private:
    static constexpr int tagMask = 511;
    static_assert(laneCount + 3 * Block::mostFromRow <= tagMask);

    std::array<Lanes, nearestCount> m_keys;
    std::array<Lanes, tagMask> m_tagged;
};

/// Alignment, cohesion and separation, over whichever neighbours are added.
class Reynolds {
public:
    Reynolds(const FlockRules& rules, VecLanes heading) : m_rules(rules), m_headings(heading) {}

    void add(IntLanes counts, VecLanes offset, VecLanes heading) {
        const Lanes square = dot(offset, offset);
        m_count -= counts;
        m_headings = m_headings + where(counts, heading);
        m_offsets = m_offsets + offset;
        m_crowding = m_crowding + offset * where(square < m_rules.spacing * m_rules.spacing,
                                                 1 / squareRoot(square + leastSquare));
    }

    [[nodiscard]] VecLanes wish(VecLanes heading) const {
        const Lanes count = greater(__builtin_convertvector(m_count, Lanes), everyLane(1));
        return unitOrZero(m_headings) * m_rules.alignment + heading * std::max(1 - m_rules.alignment, 0.0F) +
               m_offsets * (m_rules.cohesion / m_rules.spacing / count) - m_crowding * m_rules.separation;
    }

private:
    const FlockRules& m_rules;
    VecLanes m_headings, m_offsets, m_crowding;
    IntLanes m_count = {};
};

[[gnu::always_inline]] inline VecLanes wishByNearest(const Lanes* poses, const Block& block, Pose4 own,
                                                     const FlockRules& rules) {
    const NearestSearch search(poses, block, own.position, rules.sight);
    Reynolds sums(rules, own.heading);
    for (int rank = 0; rank < nearestCount; ++rank) {
        const IntLanes tags = search.tagsAt(rank);
        const Pose4 other = search.posesOf(tags);
        sums.add(tags >= laneCount, other.position - own.position, other.heading);
    }
    return sums.wish(own.heading);
}

VecLanes wishByRadius(const Lanes* poses, const Block& block, Pose4 own, const FlockRules& rules) {
    Reynolds sums(rules, own.heading);
    for (const Block::Run run : block.rows)
        for (int other = run.begin; other < run.end; ++other) {
            const VecLanes offset = offsetTo(poses[other], own.position);
            const IntLanes counts =
                (dot(offset, offset) < rules.sight * rules.sight) & (dot(offset, offset) > 0);
            sums.add(counts, where(counts, offset), headingOf(poses[other]));
        }
    return sums.wish(own.heading);
}

/// Couzin et al. 2002, with each sum normalised before they are added.
VecLanes wishByZones(const Lanes* poses, const Block& block, Pose4 own, const FlockRules& rules) {
    VecLanes repulsion, headings, attraction;
    IntLanes isCrowded = {}, isAligning = {};
    for (const Block::Run run : block.rows)
        for (int other = run.begin; other < run.end; ++other) {
            const VecLanes offset = offsetTo(poses[other], own.position);
            const Lanes square = dot(offset, offset), distance = squareRoot(square + leastSquare);
            const VecLanes towards = offset * (1 / distance);
            const IntLanes repels = (square > 0) & (distance < rules.spacing);
            const IntLanes isSeen =
                (square > 0) & (distance < rules.sight) & (dot(towards, own.heading) >= rules.viewCosine);
            const IntLanes aligns = isSeen & (distance < rules.alignWithin);
            repulsion = repulsion - where(repels, towards);
            headings = headings + where(aligns, headingOf(poses[other]));
            attraction = attraction + where(isSeen & ~aligns, towards);
            isCrowded |= repels;
            isAligning |= aligns;
        }
    const VecLanes wish =
        either(isCrowded, unitOrZero(repulsion),
               where(isAligning, unitOrZero(headings + own.heading)) + unitOrZero(attraction));
    return either(dot(wish, wish) > 0, wish, own.heading);
}

/// Four streams of errors with a standard deviation of 1, each the sum of two even draws.
class Wobble {
public:
    explicit Wobble(Seed seed)
        : m_bits(BitLanes{keyed(seed, 0U), keyed(seed, 1U), keyed(seed, 2U), keyed(seed, 3U)} | 1) {}

    Lanes next() {
        constexpr float rootOfSix = 2.4494897F;
        m_bits ^= m_bits << 13;
        m_bits ^= m_bits >> 17;
        m_bits ^= m_bits << 5;
        const IntLanes sum = __builtin_bit_cast(IntLanes, (m_bits & 0xffff) + (m_bits >> 16)) - 0xffff;
        return __builtin_convertvector(sum, Lanes) * (rootOfSix / 0xffff);
    }

private:
    BitLanes m_bits;
};

Lanes within(Lanes value, float reach) {
    return lesser(greater(value, everyLane(-reach)), everyLane(reach));
}

[[gnu::always_inline]] inline VecLanes turnedWithin(VecLanes heading, VecLanes wish,
                                                    const FlockRules& rules) {
    const VecLanes aim = unitOrZero(wish), left{-heading.y, heading.x};
    const Lanes sine = dot(left, aim) < 0 ? everyLane(-rules.turnSine) : everyLane(rules.turnSine);
    const VecLanes turned =
        either(dot(heading, aim) >= rules.turnCosine, aim, heading * rules.turnCosine + left * sine);
    // One step of Newton's method keeps it a unit long.
    return either(dot(aim, aim) > 0.5F, turned * (1.5F - 0.5F * dot(turned, turned)), heading);
}

template <auto WishOf>
void stepBy(const CellGrid& grid, std::span<Boid> boids, const FlockRules rules, Seed seed) {
    Wobble wobble(seed);
    grid.forEachBlock([&](const Block& block) {
        const int* order = grid.order() + block.first;
        const Pose4 own = poseOf(grid.poses() + block.first);
        const auto driveOf = [&](int lane) { return loadLanes(&boids[order[lane]].speed); };
        const std::array<VecLanes, 2> drive = transposed(driveOf(0), driveOf(1), driveOf(2), driveOf(3));
        const VecLanes home =
            VecLanes{within(own.position.x, rules.rangeX), within(own.position.y, rules.rangeY)} -
            own.position;

        const VecLanes wish = WishOf(grid.poses(), block, own, rules) + drive[1] + home * rules.homing;
        const VecLanes heading = turnedWithin(
            own.heading, wish + VecLanes{-wish.y, wish.x} * (wobble.next() * rules.noise), rules);
        const Lanes speed = drive[0].x + within(drive[0].y - drive[0].x, rules.acceleration);
        const VecLanes position = own.position + heading * speed;

        const std::array<VecLanes, 2> moved = transposed(position.x, position.y, heading.x, heading.y);
        const std::array records{moved[0].x, moved[0].y, moved[1].x, moved[1].y};
        for (int lane = 0; lane < block.count; ++lane) {
            Boid& boid = boids[order[lane]];
            std::memcpy(static_cast<void*>(&boid), &records[lane], sizeof(Lanes));
            boid.speed = speed[lane];
        }
    });
}

} // namespace

void Flock::step(std::span<Boid> boids, const FlockRules& rules, Seed seed) {
    if (boids.empty())
        return;
    m_grid.sort(boids, std::max(rules.sight, rules.spacing));
    if (rules.rule == FlockRule::Nearest)
        stepBy<wishByNearest>(m_grid, boids, rules, seed);
    else if (rules.rule == FlockRule::Radius)
        stepBy<wishByRadius>(m_grid, boids, rules, seed);
    else
        stepBy<wishByZones>(m_grid, boids, rules, seed);
}

std::span<const Neighbours> Flock::findNeighbours(std::span<const Boid> boids, float sight) {
    m_neighbours.resize(boids.size());
    if (boids.empty())
        return {};
    m_grid.sort(boids, sight);
    m_grid.forEachBlock([&](const Block& block) {
        const NearestSearch search(m_grid.poses(), block, poseOf(m_grid.poses() + block.first).position,
                                   sight);
        for (int rank = 0; rank < nearestCount; ++rank)
            for (int lane = 0; lane < block.count; ++lane)
                m_neighbours[m_grid.order()[block.first + lane]][rank] =
                    m_grid.order()[NearestSearch::placeOf(search.tagsAt(rank)[lane], block)];
    });
    return m_neighbours;
}

} // namespace fauna
