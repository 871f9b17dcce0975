#include "evolve/arena/animal_turn.h"

#include "evolve/arena/mutation.h"
#include "raster/shapes.h"

#include <utility>

namespace fauna {

Arena::Turn::Turn(Arena& arena, ArenaAnimal& animal)
    : m_arena(arena), m_self(animal), m_stats(arena.m_genomes.find(animal.genome)->stats) {}

void Arena::Turn::take() {
    constexpr double minEnergy = 2, upkeep = 0.125, surplusShare = 0.02, untaxed = 100;
    constexpr int instructionsPerEnergy = 10, maxInstructions = 50'000, stepsPerLook = 8;
    ++m_stats.steps;
    if (m_self.age % stepsPerLook == stepsPerLook - 1) {
        ++m_stats.looks;
        m_stats.looksInCompany += neighbours().empty() ? 0 : 1;
    }
    int budget = std::min(floorToInt(instructionsPerEnergy * m_self.energy), maxInstructions);
    while (const std::optional<Machine::Call> call = m_self.machine.run(budget))
        if (carryOut(*call))
            break;
    ++m_self.age;
    if (m_self.genome != 0 && m_self.energy < minEnergy)
        m_arena.kill(m_self);
    m_self.energy -=
        upkeep + (m_self.energy > m_arena.rules.surplusAbove ? surplusShare * (m_self.energy - untaxed) : 0);
}

bool Arena::Turn::carryOut(Machine::Call call) {
    std::int32_t& value = *call.value;
    switch (call.trap) {
    case Trap::Turn:
        m_self.heading = (m_self.heading + (value & 3)) & 3;
        return false;
    case Trap::Energy:
        value = floorToInt(m_self.energy);
        return false;
    case Trap::Look:
        value = isOpenAhead() ? 1 : 0;
        return false;
    case Trap::Send:
        for (ArenaAnimal* neighbour : neighbours())
            neighbour->machine.message = value;
        return false;
    case Trap::Read:
        value = std::exchange(m_self.machine.message, 0);
        return false;
    case Trap::Give:
        give(value);
        return true;
    case Trap::Sleep:
        return true;
    default:
        if (call.trap == Trap::Forward)
            value = move() ? 1 : 0;
        else if (call.trap == Trap::Eat)
            value = eat() ? 1 : 0;
        else
            value = spawn() ? 1 : 0;
        return true;
    }
}

bool Arena::Turn::isOpenAhead() const {
    const std::optional<Pixel> next = ahead();
    return next && m_arena.m_board[*next] == emptySquare;
}

bool Arena::Turn::move() {
    const std::optional<Pixel> next = ahead();
    if (!next && m_arena.rules.edges == Edges::Kill)
        m_arena.kill(m_self);
    if (!next || !isOpenAhead())
        return false;
    const auto rest = static_cast<double>(
        std::max<std::int64_t>(m_self.age - std::exchange(m_self.lastMove, m_self.age), 1));
    m_self.energy -= 2 / (rest * rest);
    ++m_stats.moves;
    Board& board = m_arena.m_board;
    board.set(std::exchange(m_self.at, *next), emptySquare);
    board.setAnimal(*next, m_arena.placeOf(m_self));
    return true;
}

bool Arena::Turn::eat() {
    constexpr double cost = 2;
    m_self.energy -= cost;
    const std::optional<Pixel> next = ahead();
    if (!next)
        return false;
    if (const Square square = m_arena.m_board[*next]; isFood(square)) {
        m_self.energy += square;
        m_stats.plantEnergy += square;
        m_arena.m_board.set(*next, emptySquare);
        return true;
    }
    ArenaAnimal* prey = m_arena.animalAt(*next);
    if (prey == nullptr || m_self.energy <= 0 ||
        !m_arena.m_random.chance(m_self.energy / (m_self.energy + prey->energy)))
        return false;
    m_self.energy += prey->energy;
    m_stats.meatEnergy += prey->energy;
    m_arena.kill(*prey);
    return true;
}

bool Arena::Turn::spawn() {
    const ArenaRules& rules = m_arena.rules;
    Random& random = m_arena.m_random;
    const std::vector<ArenaAnimal*> mates =
        rules.reproduction == Reproduction::Division ? std::vector<ArenaAnimal*>() : neighbours();
    if (mates.empty() && rules.reproduction == Reproduction::Mating)
        return false;
    if (m_self.energy < rules.spawnEnergy) {
        m_self.energy /= 2;
        return false;
    }
    m_self.energy -= rules.spawnEnergy;
    const std::optional<Pixel> next = ahead();
    if (!next || !isOpenAhead() || countOf(m_arena.m_animals) >= maxArenaAnimals)
        return false;

    const Program& own = *m_self.machine.program;
    Program code =
        mates.empty() ? own : crossed(own, *mates[random.below(countOf(mates))]->machine.program, random);
    GenomeId genome = m_self.genome;
    if (random.chance(rules.birthMutation))
        genome = m_arena.mutant(genome, std::move(code));
    else if (code != own)
        genome = m_arena.m_genomes.addChild(genome, std::make_shared<const Program>(std::move(code)), 0,
                                            m_arena.m_steps);
    m_arena.addAnimal(*next, m_self.heading, genome,
                      genome == m_self.genome ? m_self.machine.program
                                              : m_arena.m_genomes.find(genome)->program);
    return true;
}

void Arena::Turn::give(double amount) {
    const std::optional<Pixel> next = ahead();
    ArenaAnimal* other = next ? m_arena.animalAt(*next) : nullptr;
    if (other == nullptr || amount <= 0 || amount > m_self.energy)
        return;
    m_self.energy -= amount;
    other->energy += amount;
}

std::vector<ArenaAnimal*> Arena::Turn::neighbours() const {
    std::vector<ArenaAnimal*> found;
    for (const Pixel step : ringSteps)
        if (const std::optional<Pixel> next = m_arena.beside(m_self.at, step);
            next && m_arena.m_board[*next] == animalSquare)
            found.push_back(m_arena.animalAt(*next));
    return found;
}

} // namespace fauna
