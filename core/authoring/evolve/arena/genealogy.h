#pragma once

#include "base/vector.h"
#include "evolve/arena/binary_archive.h"
#include "evolve/arena/instruction.h"

#include <memory>

namespace fauna {

/// From 1, in the order of founding. It is never reused.
using GenomeId = std::int32_t;

/// What a genome's animals have done, all told.
struct LineageStats {
    double steps = 0, moves = 0;
    double plantEnergy = 0, meatEnergy = 0;
    double looks = 0, looksInCompany = 0; ///< Samples of whether another animal was in the next cell.
};

struct Genome {
    GenomeId id = 0, parent = 0; ///< A root's parent is 0.
    std::shared_ptr<const Program> program;
    std::int32_t hue = 0;       ///< Degrees.
    std::int32_t mutations = 0; ///< Since its root.
    std::int64_t founded = 0;   ///< A step.
    std::string comment = {};
    std::int32_t living = 0, children = 0;
    double births = 0;
    Vec2 birthplaceSum = {};
    LineageStats stats = {};

    /// The mean birthplace.
    [[nodiscard]] Vec2 centreOfGravity() const { return birthplaceSum * (1 / std::max(births, 1.0)); }
};

/// The family tree. It keeps roots, and genomes that have living animals or descendants with them.
class Genealogy {
public:
    /// Gives a root that has this program already, if there is one.
    GenomeId addRoot(const Program& program, const std::string& comment, std::int64_t step);
    GenomeId addChild(GenomeId parent, std::shared_ptr<const Program> program, int hueShift,
                      std::int64_t step);

    void noteBirth(GenomeId id, Vec2 at);
    /// One of its animals has died, or mutated.
    void noteLoss(GenomeId id);

    [[nodiscard]] const std::map<GenomeId, Genome>& all() const { return m_genomes; }
    /// Null once it has been dropped.
    [[nodiscard]] Genome* find(GenomeId id);
    /// Of a genome and all its descendants that are kept.
    [[nodiscard]] LineageStats deedsOfLineage(GenomeId id) const;

    /// Reading leaves `living` at 0, for the arena to count.
    void serialize(Archive& archive);

private:
    std::map<GenomeId, Genome> m_genomes;
    GenomeId m_lastId = 0;
};

/// Passes a program, which must be of a length that can run.
void keepProgram(Archive& archive, std::shared_ptr<const Program>& program);

} // namespace fauna
