#include "sim/flocking/boid_movement.h"

#include "sim/flocking/simd_vectors.h"

#include <algorithm>

namespace fauna {
namespace {

/// Four streams of errors with a standard deviation of 1, each the sum of two even draws.
class HeadingNoise {
public:
    explicit HeadingNoise(Seed seed)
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

VecLanes turnedWithin(VecLanes heading, VecLanes desire, const FlockRules& rules) {
    const VecLanes aim = unitOrZero(desire), left{-heading.y, heading.x};
    const Lanes sine = dot(left, aim) < 0 ? everyLane(-rules.turnSine) : everyLane(rules.turnSine);
    const VecLanes turned =
        either(dot(heading, aim) >= rules.turnCosine, aim, heading * rules.turnCosine + left * sine);
    // One step of Newton's method keeps it a unit long.
    return either(dot(aim, aim) > 0.5F, turned * (1.5F - 0.5F * dot(turned, turned)), heading);
}

void moveFour(Boid* four, const Desire* desires, const FlockRules& rules, Lanes noise) {
    const BoidLanes own =
        boidLanesOf(loadLanes(four), loadLanes(four + 1), loadLanes(four + 2), loadLanes(four + 3));
    const auto driveOf = [&](int lane) { return loadLanes(&four[lane].speed); };
    const std::array<VecLanes, 2> drive = transposed(driveOf(0), driveOf(1), driveOf(2), driveOf(3));
    const VecLanes home =
        VecLanes{within(own.position.x, rules.rangeX), within(own.position.y, rules.rangeY)} - own.position;
    const Lanes front = loadLanes(desires), back = loadLanes(desires + 2);
    const VecLanes desire = VecLanes{__builtin_shufflevector(front, back, 0, 2, 4, 6),
                                     __builtin_shufflevector(front, back, 1, 3, 5, 7)} +
                            drive[1] + home * rules.homing;
    const VecLanes heading =
        turnedWithin(own.heading, desire + VecLanes{-desire.y, desire.x} * (noise * rules.noise), rules);
    const Lanes speed = drive[0].x + within(drive[0].y - drive[0].x, rules.acceleration);
    const VecLanes position = own.position + heading * speed;

    const std::array<VecLanes, 2> moved = transposed(position.x, position.y, heading.x, heading.y);
    const std::array records{moved[0].x, moved[0].y, moved[1].x, moved[1].y};
#pragma GCC unroll 4
    for (int lane = 0; lane < laneCount; ++lane) {
        std::memcpy(static_cast<void*>(four + lane), &records[lane], sizeof(Lanes));
        four[lane].speed = speed[lane];
    }
}

} // namespace

void moveBoids(std::span<Boid> boids, std::span<const Desire> desires, const FlockRules& rules, Seed seed) {
    const std::span rest = boids.last(boids.size() % laneCount);
    std::array<Boid, laneCount> lastFour;
    std::copy(rest.begin(), rest.end(), lastFour.begin());
    runAtFullSpeed([=, &lastFour] {
        HeadingNoise noise(seed);
        for (std::size_t first = 0; first < boids.size(); first += laneCount)
            moveFour(first + laneCount <= boids.size() ? &boids[first] : lastFour.data(), &desires[first],
                     rules, noise.next());
    });
    std::copy_n(lastFour.begin(), rest.size(), rest.begin());
}

} // namespace fauna
