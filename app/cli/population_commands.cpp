#include "formats/population_export.h"
#include "open_pack.h"
#include "populations/verdicts.h"

namespace fauna::cli {
namespace {

Json ratesOf(const Catalog& catalog, const FoodWeb& web, int index) {
    const Member& member = web.members[index];
    Json prey = Json::object();
    for (const Link& link : web.links)
        if (link.hunter == index)
            prey[catalog.species[web.members[link.prey].species].id] = {
                {"attack", link.attack}, {"handling", link.handling}, {"efficiency", link.efficiency}};
    return {{"start", member.start},       {"growth", member.growth},          {"capacity", member.capacity},
            {"death", member.death},       {"crowding", member.crowding},      {"births", member.births},
            {"unhunted", member.unhunted}, {"plant_share", member.plantShare}, {"prey", prey}};
}

} // namespace

Report chartPopulations(const Arguments& arguments) {
    const OpenPack open(arguments.pack);
    const BiomePlan& biome = open.biome(arguments.subject);
    const Catalog& catalog = *open.catalog;
    const FoodWeb web = foodWebOf(catalog, biome);
    const History history = runPopulations(web, arguments.years, arguments.seed);
    require(open.located(problemsOf(catalog, biome, web, history)));
    if (!arguments.output.empty())
        open.write(
            {{arguments.output, (lowered(arguments.output).ends_with(".png") ? populationPng : populationCsv)(
                                    catalog, web, history)}},
            arguments);

    Report report{{},
                  {{"years", Json::array()}, {"species", Json::array()}},
                  open.located(adviceOnPopulations(catalog, biome))};
    // Only `check` fails for a missed goal.
    for (Diagnostic& problem : report.problems)
        problem.severity = Severity::Warning;
    for (int sample = 0; sample < history.samples && arguments.json; ++sample)
        report.json["years"].push_back(History::yearOf(sample));
    const auto add = [&](int species, const std::vector<double>& counts, const Verdict& verdict) {
        const std::string& id = catalog.species[species].id;
        report.text += id + " " + verdict.words + ".\n";
        report.json["species"].push_back({{"id", id},
                                          {"counts", arguments.json ? counts : std::vector<double>()},
                                          {"verdict", nameOf(verdict.fate)},
                                          {"period", verdict.period ? Json(*verdict.period) : Json()},
                                          {"lag", verdict.lag ? Json(*verdict.lag) : Json()},
                                          {"summary", verdict.words}});
    };
    const std::vector<Verdict> verdicts = verdictsOn(catalog, web, history);
    for (std::size_t member = 0; member < verdicts.size(); ++member) {
        add(web.members[member].species, history.counts[member], verdicts[member]);
        report.json["species"].back()["rates"] = ratesOf(catalog, web, static_cast<int>(member));
    }
    for (const int species : web.starving)
        add(species, std::vector<double>(history.samples),
            {.fate = Fate::Extinct, .words = "has no food here"});
    return report;
}

} // namespace fauna::cli
