#include "analysis/share_gap.h"
#include "analysis/simulated_walk.h"
#include "open_pack.h"

#include <iomanip>
#include <sstream>

namespace fauna::cli {

Report listOdds(const Arguments& arguments) {
    const OpenPack open(arguments.pack);
    const BiomePlan& biome = open.biome(arguments.subject);
    const std::vector<SpeciesOdds> odds = oddsOf(*open.catalog, biome, arguments.moment);
    const std::vector<SpeciesOdds> spawned =
        bySpecies(*open.catalog, biome, SpawnSurvey().measure(*open.catalog, biome, arguments.moment));
    int width = 8;
    for (const SpeciesOdds& entry : odds)
        width = std::max({width, countOf(entry.id) + 2, countOf(entry.category)});

    Json list = Json::array();
    std::ostringstream table;
    table << std::fixed << std::setprecision(1);
    const std::string* category = nullptr;
    table << std::setw(width) << ""
          << "       spawned          one draw\n";
    for (std::size_t index = 0; index < odds.size(); ++index) {
        const SpeciesOdds& entry = odds[index];
        list.push_back({{"id", entry.id},
                        {"category", entry.category},
                        {"spawned", spawned[index].shares.animals},
                        {"spawned_groups", spawned[index].shares.groups},
                        {"groups", entry.shares.groups},
                        {"animals", entry.shares.animals}});
        if (category == nullptr || *category != entry.category)
            table << std::left << std::setw(width) << entry.category
                  << "   groups  animals   groups  animals\n";
        category = &entry.category;
        table << std::left << std::setw(width) << "  " + entry.id << std::right;
        for (const Shares shares : {spawned[index].shares, entry.shares})
            table << std::setw(8) << 100 * shares.groups << '%' << std::setw(8) << 100 * shares.animals
                  << '%';
        table << '\n';
    }
    return {odds.empty() ? "This biome has no spawn rows.\n" : table.str(), {{"species", list}}};
}

Report explainSpawning(const Arguments& arguments) {
    const OpenPack open(arguments.pack);
    const BiomePlan& biome = open.biome(arguments.subject);
    Explanation explanation =
        explainSpecies(*open.catalog, biome, open.species(arguments.value), arguments.moment);
    const Names failed = explanation.failed();
    if (failed.empty())
        explanation.gates.push_back(
            explainShare(biome, explanation.row, arguments.moment,
                         SpawnSurvey().measure(*open.catalog, biome, arguments.moment)));
    Json gates = Json::array();
    std::ostringstream text;
    text << (failed.empty() ? "It spawns.\n" : "It does not spawn: " + joined(failed, ", ") + ".\n")
         << std::left;
    for (const GateReport& gate : explanation.gates) {
        const std::string key = joined(gate.field, ".");
        gates.push_back({{"gate", gate.gate},
                         {"open", gate.isOpen},
                         {"value", gate.finding},
                         {"entity", gate.entity.text()},
                         {"key", key}});
        text << (gate.isOpen ? "  open  " : "  SHUT  ") << std::setw(11) << gate.gate << gate.finding
             << (gate.isOpen ? "" : " (" + gate.entity.text() + " " + key + ")") << '\n';
    }
    return {text.str(), {{"spawns", failed.empty()}, {"failed", failed}, {"gates", gates}}};
}

Report rollTable(const Arguments& arguments) {
    const OpenPack open(arguments.pack);
    const BiomePlan& biome = open.biome(arguments.subject);
    Json list = Json::array();
    std::ostringstream table;
    table << "   groups  expected   animals\n" << std::fixed << std::setprecision(0);
    for (const Tally& tally :
         rollOf(*open.catalog, biome, arguments.moment, arguments.draws, arguments.seed)) {
        const double expected = tally.expected.shares.groups * arguments.draws;
        list.push_back({{"id", tally.expected.id},
                        {"category", tally.expected.category},
                        {"groups", tally.groups},
                        {"animals", tally.animals},
                        {"expected_groups", expected}});
        table << std::setw(9) << tally.groups << std::setw(10) << expected << std::setw(10) << tally.animals
              << "  " << tally.expected.id << " (" << tally.expected.category << ")\n";
    }
    return {list.empty() ? "This biome has no spawn rows.\n" : table.str(), {{"species", list}}};
}

Report takeWalk(const Arguments& arguments) {
    const OpenPack open(arguments.pack);
    const BiomePlan& biome = open.biome(arguments.subject);
    const std::vector<SeenCounts> seen =
        simulateWalk(open.catalog, {biome.id, arguments.seed, arguments.moment});
    Json list = Json::array();
    std::ostringstream table;
    table << "   groups   animals\n";
    for (std::size_t row = 0; row < seen.size(); ++row) {
        const std::string& id = biome.source->spawns[row].species;
        list.push_back({{"id", id}, {"groups", seen[row].groups}, {"animals", seen[row].animals}});
        table << std::setw(9) << seen[row].groups << std::setw(10) << seen[row].animals << "  " << id << '\n';
    }
    return {table.str(), {{"rows", list}}};
}

} // namespace fauna::cli
