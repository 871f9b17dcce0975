#pragma once

#include "base/random.h"
#include "evolve/arena/arena_rules.h"
#include "evolve/arena/board.h"
#include "evolve/arena/genealogy.h"
#include "evolve/arena/machine.h"
#include "evolve/sample_history.h"

#include <span>

namespace fauna {

/// Anticlockwise from east, on a board whose y runs down.
inline constexpr std::array<Pixel, 4> arenaHeadings{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};

/// An animal of the arena.
struct ArenaAnimal {
    std::int64_t id = 0;
    GenomeId genome = 0; ///< 0 once it is dead.
    Pixel at;
    std::int32_t heading = 0; ///< In `arenaHeadings`.
    double energy = birthEnergy;
    std::int64_t age = 0, lastMove = 0; ///< In its own steps.
    Machine machine;
};

struct Headcount {
    std::int32_t animals = 0, food = 0, genomes = 0;
};

/// A grid on which animals driven by small programs eat, breed and mutate. The same seed and calls give the
/// same run.
class Arena {
public:
    /// `size` runs from `minArenaSize` to `maxArenaSize`.
    Arena(int size, Seed seed, ArenaRules startingRules = {})
        : rules(startingRules), m_seed(seed), m_board(size) {}

    ArenaRules rules;

    /// It costs in proportion to the animals and the growth of food, whatever the area.
    void step();
    [[nodiscard]] bool hasStopped() const { return countOf(m_animals) < rules.stopBelow; }

    // These replace whatever is in a cell of the board.
    /// Anything but `animalSquare`.
    void put(Pixel at, Square square);
    /// The genome must be kept. False if the arena is full.
    bool settle(Pixel at, GenomeId genome, int heading);
    /// Draws for an edit, which differ from those of any other.
    [[nodiscard]] Random drawsForEdit() { return Random(keyed(keyed(m_seed, "edit"), ++m_edits)); }

    [[nodiscard]] const Board& board() const { return m_board; }
    [[nodiscard]] Genealogy& genomes() { return m_genomes; }
    [[nodiscard]] const Genealogy& genomes() const { return m_genomes; }
    [[nodiscard]] const std::vector<ArenaAnimal>& animals() const { return m_animals; }
    /// Null if the cell holds none.
    [[nodiscard]] ArenaAnimal* animalAt(Pixel at);
    [[nodiscard]] std::int64_t steps() const { return m_steps; }
    [[nodiscard]] Headcount headcount() const;
    [[nodiscard]] const SampleHistory<Headcount>& history() const { return m_history; }

    /// Writes the whole state, or reads it into a new arena of the same size.
    void serialize(Archive& archive);

private:
    class Turn;

    /// Nothing if that is past an edge that does not wrap.
    [[nodiscard]] std::optional<Pixel> beside(Pixel at, Pixel step) const;
    [[nodiscard]] int roundedRandomly(double count);
    void prefetchTurns(std::span<const int> coming) const;
    void growFood();
    /// Founds a child genome for the mutated program.
    [[nodiscard]] GenomeId mutant(GenomeId parent, Program program);
    void addAnimal(Pixel at, int heading, GenomeId genome, std::shared_ptr<const Program> program);
    /// It stays in the list until `bury`.
    void kill(ArenaAnimal& animal);
    [[nodiscard]] int placeOf(const ArenaAnimal& animal) const {
        return static_cast<int>(&animal - m_animals.data());
    }
    void bury(int place);
    void serializeAnimals(Archive& archive);

    Seed m_seed;
    Board m_board;
    Genealogy m_genomes;
    std::vector<ArenaAnimal> m_animals; ///< The board knows each by its place here.
    SampleHistory<Headcount> m_history;
    std::int64_t m_steps = 0, m_lastAnimalId = 0;
    std::uint32_t m_edits = 0;
    Random m_random; ///< Made anew for each step.
};

} // namespace fauna
