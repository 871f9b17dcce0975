#pragma once

#include "sim/flocking/cell_grid.h"

namespace fauna {

/// Starlings heed about this many, however far off they are (Ballerini et al. 2008).
inline constexpr int nearestCount = 7;

/// The seven nearest to each boid of a block, found without a branch.
///
/// A key is the bits of a squared distance with the lowest replaced by a tag, so sorting keys sorts
/// candidates, and ties go to the earlier one.
class NearestSearch {
public:
    NearestSearch(const Block& block, VecLanes position, float sight)
        : m_candidates(block.candidates), m_none(keyOf(everyLane(sight * sight), tags[0])) {
        const auto sortedKeysOf = [position](const Lanes* four, const BitLanes* tag) {
            const auto keyAt = [&](int next) {
                const VecLanes offset = offsetTo(four + next, position);
                return keyOf(dot(offset, offset), tag[next]);
            };
            return sorted({keyAt(0), keyAt(1), keyAt(2), keyAt(3)});
        };
        const Lanes *four = block.candidates, *end = four + block.candidateCount;
        const BitLanes* tag = tags.data();
        const Four first = sortedKeysOf(four, tag);
        Keys keys{least(first[0], m_none),
                  least(first[1], m_none),
                  least(first[2], m_none),
                  least(first[3], m_none),
                  m_none,
                  m_none,
                  m_none};
        for (four += 4; four < end; four += 4)
            admit(keys, sortedKeysOf(four, tag += 4));
        m_keys = keys;
#pragma GCC unroll 7
        for (int rank = 0; rank < nearestCount; ++rank) {
            const BitLanes bytes = keys[rank] % tagCount * unsigned{sizeof(Lanes)};
            std::memcpy(&m_bytesIn[rank], &bytes, sizeof bytes);
        }
    }

    /// Whether each boid has so many in sight.
    [[nodiscard]] IntLanes hasRank(int rank) const {
        return __builtin_bit_cast(IntLanes, m_keys[rank]) < __builtin_bit_cast(IntLanes, m_none);
    }
    [[nodiscard]] IntLanes count() const {
        return -hasRank(0) - hasRank(1) - hasRank(2) - hasRank(3) - hasRank(4) - hasRank(5) - hasRank(6);
    }
    /// The squared distance, to one part in 2^14.
    [[nodiscard]] Lanes squareAt(int rank) const {
        return __builtin_bit_cast(Lanes, m_keys[rank]);
    }
    /// It is any candidate's if the boid lacks that rank.
    [[nodiscard]] Lanes recordAt(int rank, int lane) const {
        return loadLanes(reinterpret_cast<const char*>(m_candidates) + m_bytesIn[rank][lane]);
    }

private:
    using Keys = std::array<BitLanes, nearestCount>;
    using Four = std::array<BitLanes, 4>;

    static constexpr unsigned tagCount = Block::maxCandidates;
    /// Taking `tagCount` off makes the key of a distance of 0 the largest, so no boid finds itself.
    static constexpr auto tags = [] {
        std::array<BitLanes, tagCount> all{};
        for (unsigned place = 0; place < tagCount; ++place)
            all[place] = BitLanes{} + (place - tagCount);
        return all;
    }();

    static BitLanes keyOf(Lanes square, BitLanes tag) {
        return (__builtin_bit_cast(BitLanes, square) & ~(tagCount - 1)) + tag;
    }

    static BitLanes least(BitLanes a, BitLanes b) {
        return a < b ? a : b;
    }

    static void order(BitLanes& low, BitLanes& high) {
        const BitLanes lower = least(low, high);
        high = low < high ? high : low;
        low = lower;
    }

    static Four sorted(Four keys) {
        auto& [a, b, c, d] = keys;
        order(a, b), order(c, d), order(a, c), order(b, d), order(b, c);
        return keys;
    }

    /// Keeps the least of two sorted lists, in order, by Batcher's bitonic merge.
    static void admit(Keys& keys, const Four& fresh) {
        const auto& [a, b, c, d] = fresh;
        auto& [k0, k1, k2, k3, k4, k5, k6] = keys;
        k3 = least(k3, d), k4 = least(k4, c), k5 = least(k5, b), k6 = least(k6, a);
        order(k0, k4), order(k1, k5), order(k2, k6);
        order(k0, k2), order(k3, k5), order(k4, k6);
        order(k1, k2), order(k3, k4), order(k5, k6);
    }

    const Lanes* m_candidates;
    BitLanes m_none;
    Keys m_keys;
    std::array<std::array<unsigned, laneCount>, nearestCount> m_bytesIn; ///< How far into the candidates.
};

} // namespace fauna
