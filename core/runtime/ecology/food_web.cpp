#include "ecology/food_web.h"

namespace fauna {
namespace {

// Damuth 1981, Carbone and Gittleman 2002 and Lindeman 1942; the rest are chosen for animals like mammals.
constexpr double damuthDensity = 95.5, headroom = 1.5, defaultProductivity = 600, plantsEaten = 0.1;
constexpr double hunterPerPrey = 0.009, defaultCrowding = 0.4, mostHunted = 0.6, pairPressure = 0.7;

/// In kilograms, square kilometres and years.
struct Node {
    int species = 0;
    const Species* source = nullptr;
    const Population* own = nullptr;
    bool hunts = false, isFed = false, isPaired = false;
    double mass = 0, plantShare = 0;
    double rate = 0;   ///< Growth, or a hunter's births.
    double intake = 0; ///< Of prey.
    double survival = 1, unhunted = 0;

    [[nodiscard]] double density() const { return survival * unhunted; }
    /// The most that it can lose in a year, as a share of itself.
    [[nodiscard]] double slack() const { return hunts ? defaultCrowding * rate : rate; }
};

struct Edge {
    int hunter = 0, prey = 0;
    double support = 0; ///< Kilograms of hunter on each of prey.
    const Predation* own = nullptr;
};

class Derivation {
public:
    Derivation(const Catalog& catalog, const BiomePlan& biome)
        : m_catalog(catalog), m_ecology(biome.source->ecology), m_nodeOf(catalog.species.size(), -1) {
        for (const Spawn& row : biome.source->spawns)
            if (row.weight > 0)
                addNode(row.species);
        for (const auto& entry : m_ecology.species)
            addNode(entry.first);
        for (int hunter = 0; hunter < countOf(m_nodes); ++hunter)
            addEdges(hunter);
        findFed();
        shareOutPlants();
        limitHunting();
        if (m_ecology.cyclingPairs)
            makePairs();
        settle();
    }

    [[nodiscard]] FoodWeb web() const {
        FoodWeb web{{}, {}, {}, m_ecology};
        std::vector<int> memberOf;
        for (const Node& node : m_nodes) {
            memberOf.push_back(countOf(web.members));
            if (node.isFed)
                web.members.push_back(memberFor(node));
            else
                web.starving.push_back(node.species);
        }
        for (const Edge& edge : m_edges) {
            web.links.push_back(linkFor(edge, memberOf));
            // A pair at rest would stay there, so its prey starts high.
            if (const Node& prey = m_nodes[edge.prey]; m_nodes[edge.hunter].isPaired && !prey.own->start)
                web.members[memberOf[edge.prey]].start *= 1.3;
        }
        return web;
    }

private:
    [[nodiscard]] int indexOf(const std::string& id) const {
        return static_cast<int>(findPlan(m_catalog.species, id) - m_catalog.species.data());
    }
    [[nodiscard]] double unitsPerDensity() const {
        return m_ecology.areaKm2 / m_ecology.animalsPerUnit.value_or(m_ecology.areaKm2);
    }
    [[nodiscard]] bool isPlain() const { return m_ecology.model == EcologyModel::LotkaVolterra; }
    /// The share of its prey that a link takes in a year.
    [[nodiscard]] double pressureOf(const Edge& edge) const {
        return edge.support * m_nodes[edge.hunter].intake / m_nodes[edge.hunter].mass;
    }

    void addNode(const std::string& id) {
        static const Population none;
        const int species = indexOf(id);
        if (m_nodeOf[species] >= 0)
            return;
        m_nodeOf[species] = countOf(m_nodes);
        const Species& source = *m_catalog.species[species].source;
        const Population* own = m_ecology.species.find(id);
        Node& node = m_nodes.emplace_back(Node{species, &source, own != nullptr ? own : &none});
        node.mass = source.massKg;
        node.plantShare = source.plantShare.value_or(node.own->prey.empty() ? plantShareOf(source) : 0);
    }

    void addEdges(int hunter) {
        static const Predation none;
        const Node& node = m_nodes[hunter];
        IdMap<double> diet = node.source->eats;
        for (const auto& entry : node.own->prey)
            diet[entry.first] = diet[entry.first] > 0 ? diet[entry.first] : 1;
        for (const auto& entry : diet)
            if (const int prey = m_nodeOf[indexOf(entry.first)];
                prey >= 0 && entry.second > 0 && node.plantShare < 1) {
                const Predation* own = node.own->prey.find(entry.first);
                m_edges.push_back({hunter, prey, hunterPerPrey * entry.second, own != nullptr ? own : &none});
            }
    }

    /// A hunter is fed if a chain of prey leads from it to plants. An omnivore with no such chain lives on
    /// plants.
    void findFed() {
        const auto spread = [&] {
            for (bool hasSpread = true; std::exchange(hasSpread, false);)
                for (const Edge& edge : m_edges)
                    if (Node& hunter = m_nodes[edge.hunter]; !hunter.isFed && m_nodes[edge.prey].isFed)
                        hasSpread = hunter.isFed = hunter.hunts = true;
        };
        for (Node& node : m_nodes)
            node.isFed = node.plantShare == 1;
        spread();
        for (Node& node : m_nodes)
            node.isFed = node.isFed || node.plantShare > 0 || node.own->growth;
        spread();
        std::erase_if(m_edges, [&](const Edge& edge) {
            return !m_nodes[edge.hunter].hunts || !m_nodes[edge.prey].isFed;
        });
    }

    void shareOutPlants() {
        double eaten = 0;
        for (Node& node : m_nodes) {
            const double upkeep = power(node.mass, 0.75);
            node.rate = (node.hunts ? 1.3 : 2) * upkeep / node.mass;
            node.intake = 50 * upkeep;
            node.unhunted = node.hunts || !node.isFed ? 0
                                                      : headroom * damuthDensity / upkeep *
                                                            m_ecology.productivity / defaultProductivity;
            eaten += 20 * upkeep * node.unhunted;
        }
        const double ceiling = plantsEaten * 1000 * m_ecology.productivity;
        for (Node& node : m_nodes)
            node.unhunted *= eaten > ceiling ? ceiling / eaten : 1;
    }

    void limitHunting() {
        std::vector<double> pressures(m_nodes.size());
        for (const Edge& edge : m_edges)
            pressures[edge.prey] += pressureOf(edge);
        for (Edge& edge : m_edges)
            edge.support *= std::min(mostHunted * m_nodes[edge.prey].slack() / pressures[edge.prey], 1.0);
    }

    void makePairs() {
        std::vector<int> links(m_nodes.size());
        for (const Edge& edge : m_edges) {
            ++links[edge.hunter];
            ++links[edge.prey];
        }
        for (Edge& edge : m_edges) {
            Node& hunter = m_nodes[edge.hunter];
            const Node& prey = m_nodes[edge.prey];
            hunter.isPaired = links[edge.hunter] == 1 && links[edge.prey] == 1 && hunter.plantShare == 0 &&
                              !prey.hunts && prey.mass < 5 && hunter.mass >= prey.mass &&
                              hunter.mass <= 20 * prey.mass;
            edge.support =
                hunter.isPaired ? pairPressure * prey.rate * hunter.mass / hunter.intake : edge.support;
        }
    }

    void settle() {
        constexpr int survivalRounds = 60, densityRounds = 20;
        std::vector<double> sums(m_nodes.size());
        for (int round = 0; round < survivalRounds; ++round) {
            for (const Edge& edge : m_edges)
                sums[edge.prey] += m_nodes[edge.hunter].survival * pressureOf(edge);
            for (std::size_t i = 0; i < sums.size(); ++i)
                m_nodes[i].survival = 1 - std::exchange(sums[i], 0) / m_nodes[i].slack();
        }
        m_supported.resize(sums.size());
        for (int round = 0; round < densityRounds; ++round) {
            std::fill(m_supported.begin(), m_supported.end(), 0);
            for (const Edge& edge : m_edges)
                m_supported[edge.hunter] +=
                    edge.support * m_nodes[edge.prey].mass * m_nodes[edge.prey].density();
            for (std::size_t i = 0; i < sums.size(); ++i)
                if (Node& node = m_nodes[i]; node.hunts)
                    node.unhunted = m_supported[i] / ((1 - node.plantShare) * node.mass);
        }
    }

    [[nodiscard]] Member memberFor(const Node& node) const {
        constexpr double minStart = 2, boundless = 1e300;
        const Population& own = *node.own;
        const double unhunted = std::max(node.unhunted * unitsPerDensity(), 1e-100);
        const double usual = node.hunts && !node.isPaired ? defaultCrowding : 0,
                     crowding = isPlain() ? 0 : own.crowding.value_or(usual);
        return {.species = node.species,
                .hunts = node.hunts,
                .isPaired = node.isPaired,
                .start = own.start.value_or(
                    std::max(node.survival * unhunted, minStart / animalsPerUnitOf(m_ecology))),
                .growth = own.growth.value_or(node.hunts ? 0 : node.rate),
                .capacity = isPlain() ? boundless : own.capacity.value_or(unhunted),
                .death = own.death.value_or(node.hunts ? std::max(1 - crowding, 0.0) * node.rate : 0),
                .crowding = crowding,
                .births = node.rate,
                .unhunted = unhunted,
                .plantShare = node.hunts ? node.plantShare : 0};
    }

    [[nodiscard]] Link linkFor(const Edge& edge, const std::vector<int>& memberOf) const {
        const Node &hunter = m_nodes[edge.hunter], &prey = m_nodes[edge.prey];
        const double handling = prey.mass / (2 * hunter.intake);
        // The prey's share of the diet, over its count at the equilibrium.
        const double sharePerUnit = (1 - hunter.plantShare) * edge.support * prey.mass /
                                    std::max(m_supported[edge.hunter] * unitsPerDensity(), 1e-100);
        return {memberOf[edge.hunter], memberOf[edge.prey],
                edge.own->attack.value_or(sharePerUnit / handling / (isPlain() ? 2 : 1)),
                isPlain() ? 0 : edge.own->handling.value_or(handling),
                edge.own->efficiency.value_or(0.026 * prey.mass / hunter.mass)};
    }

    const Catalog& m_catalog;
    const Ecology& m_ecology;
    std::vector<int> m_nodeOf; ///< By species.
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    std::vector<double> m_supported; ///< The kilograms of each hunter that its prey support.
};

} // namespace

int FoodWeb::memberOf(int species) const {
    const auto found = std::find_if(members.begin(), members.end(),
                                    [&](const Member& member) { return member.species == species; });
    return found != members.end() ? static_cast<int>(found - members.begin()) : -1;
}

FoodWeb foodWebOf(const Catalog& catalog, const BiomePlan& biome) {
    return Derivation(catalog, biome).web();
}

} // namespace fauna
