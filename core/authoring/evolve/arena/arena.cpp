#include "evolve/arena/arena.h"

#include "evolve/arena/animal_turn.h"
#include "evolve/arena/mutation.h"

#include <numeric>
#include <utility>

namespace fauna {

void Arena::step() {
    if (m_history.samples.empty())
        m_history.add(headcount());
    m_random = Random(keyed(keyed(m_seed, static_cast<Seed>(m_steps >> 32)), static_cast<Seed>(m_steps)));
    ++m_steps;
    for (int left = roundedRandomly(countOf(m_animals) * rules.lifeMutation); left > 0; --left) {
        ArenaAnimal& animal = m_animals[m_random.below(countOf(m_animals))];
        const GenomeId genome = mutant(animal.genome, *animal.machine.program);
        m_genomes.noteBirth(genome, {1.0 * animal.at.x, 1.0 * animal.at.y});
        m_genomes.noteLoss(std::exchange(animal.genome, genome));
        animal.machine.program = m_genomes.find(genome)->program;
    }
    growFood();

    std::vector<int> order(m_animals.size());
    std::iota(order.begin(), order.end(), 0);
    for (int i = countOf(order) - 1; i > 0; --i)
        std::swap(order[i], order[m_random.below(i + 1)]);
    // Births must not move the animal whose turn it is.
    if (m_animals.capacity() < 2 * m_animals.size())
        m_animals.reserve(3 * m_animals.size());
    for (std::size_t turn = 0; turn < order.size(); ++turn) {
        prefetchTurns(std::span(order).subspan(turn));
        if (ArenaAnimal& animal = m_animals[order[turn]]; animal.genome != 0)
            Turn(*this, animal).take();
    }

    for (int place = countOf(m_animals) - 1; place >= 0; --place)
        if (m_animals[place].genome == 0)
            bury(place);
    if (m_history.isDue(m_steps))
        m_history.add(headcount());
}

/// Turns come in a random order, so a large arena would wait on memory for each.
[[gnu::always_inline]] inline void Arena::prefetchTurns(std::span<const int> coming) const {
    constexpr std::size_t cellsAhead = 4, animalsAhead = 8;
    if (coming.size() <= animalsAhead)
        return;
    const ArenaAnimal& later = m_animals[coming[animalsAhead]];
    __builtin_prefetch(&later);
    __builtin_prefetch(&later.machine);
    __builtin_prefetch(&later.machine.message);
    const ArenaAnimal& sooner = m_animals[coming[cellsAhead]];
    m_board.prefetch(sooner.at);
}

int Arena::roundedRandomly(double count) {
    return floorToInt(count + m_random.unit());
}

void Arena::growFood() {
    for (int left = roundedRandomly(m_board.foodCount() * rules.foodGrowth); left > 0; --left) {
        const Pixel parent = m_board.food(m_random.below(m_board.foodCount()));
        const int value = m_board[parent];
        const std::optional<Pixel> seedling = beside(parent, arenaHeadings[m_random.below(4)]);
        if (value < 2 || !seedling || m_board[*seedling] != emptySquare)
            continue;
        double oddsOfRise = 0.5;
        if (value != rules.biasTowards)
            oddsOfRise = value < rules.biasTowards ? rules.biasShare : 1 - rules.biasShare;
        m_board.set(*seedling, static_cast<Square>(std::min<int>(
                                   value + (m_random.chance(oddsOfRise) ? 1 : -1), richestFood)));
    }
}

GenomeId Arena::mutant(GenomeId parent, Program program) {
    constexpr int hueStep = 4;
    const auto kind = static_cast<Mutation>(m_random.below(mutationKinds));
    mutate(program, kind, m_random);
    return m_genomes.addChild(parent, std::make_shared<const Program>(std::move(program)),
                              m_random.chance(0.5) ? hueStep : -hueStep, m_steps);
}

std::optional<Pixel> Arena::beside(Pixel at, Pixel step) const {
    const Pixel next = at + step;
    if (m_board.box().contains(next))
        return next;
    const int size = m_board.size();
    return rules.edges == Edges::Wrap ? std::optional(Pixel{(next.x + size) % size, (next.y + size) % size})
                                      : std::nullopt;
}

void Arena::put(Pixel at, Square square) {
    if (ArenaAnimal* animal = animalAt(at)) {
        kill(*animal);
        bury(placeOf(*animal));
    }
    m_board.set(at, square);
}

bool Arena::settle(Pixel at, GenomeId genome, int heading) {
    if (countOf(m_animals) >= maxArenaAnimals)
        return false;
    // The animal that it replaces may be the genome's last.
    ++m_genomes.find(genome)->living;
    put(at, emptySquare);
    addAnimal(at, heading, genome, m_genomes.find(genome)->program);
    m_genomes.noteLoss(genome);
    return true;
}

void Arena::addAnimal(Pixel at, int heading, GenomeId genome, std::shared_ptr<const Program> program) {
    m_genomes.noteBirth(genome, {1.0 * at.x, 1.0 * at.y});
    m_board.setAnimal(at, countOf(m_animals));
    m_animals.push_back({.id = ++m_lastAnimalId,
                         .genome = genome,
                         .at = at,
                         .heading = heading,
                         .machine = {std::move(program)}});
}

void Arena::kill(ArenaAnimal& animal) {
    m_board.set(animal.at, emptySquare);
    m_genomes.noteLoss(std::exchange(animal.genome, 0));
}

/// Those after it must be alive.
void Arena::bury(int place) {
    if (place + 1 < countOf(m_animals)) {
        m_animals[place] = std::move(m_animals.back());
        m_board.setAnimal(m_animals[place].at, place);
    }
    m_animals.pop_back();
}

ArenaAnimal* Arena::animalAt(Pixel at) {
    if (!m_board.box().contains(at) || m_board[at] != animalSquare)
        return nullptr;
    int place = m_board.animalNumber(at);
    while (m_animals[place].at != at || m_animals[place].genome == 0)
        place += Board::animalNumbers;
    return &m_animals[place];
}

Headcount Arena::headcount() const {
    return {countOf(m_animals), m_board.foodCount(), countOf(m_genomes.all())};
}

} // namespace fauna
