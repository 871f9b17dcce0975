#include "evolve/arena/arena_file.h"
#include "evolve/arena/assembly.h"
#include "evolve/traits/trial_results.h"
#include "open_pack.h"
#include "progress.h"

#include <iomanip>
#include <sstream>

namespace fauna::cli {
namespace {

Json seriesOf(const SampleHistory<TrialSample>& history, std::size_t role) {
    Json series{{"counts", Json::array()}, {"generations", Json::array()}, {"traits", Json::object()}};
    for (const TrialSample& sample : history.samples) {
        const RoleSample& survey = sample.roles[role];
        series["counts"].push_back(survey.count);
        series["generations"].push_back(survey.count > 0 ? Json(survey.generation) : Json());
        for (std::size_t trait = 0; trait < traitNames.size(); ++trait)
            for (const auto& [key, member] :
                 {std::pair{"mean", &Spread::mean}, {"low", &Spread::low}, {"high", &Spread::high}})
                series["traits"][std::string(traitNames[trait])][key].push_back(
                    survey.count > 0 ? Json(survey.traits[trait].*member) : Json());
    }
    return series;
}

std::string summaryOf(const std::string& id, const RoleSample& first, const RoleSample& last) {
    if (last.count == 0)
        return id + " died out.\n";
    std::ostringstream text;
    text << id << ": " << first.count << " became " << last.count << ", over " << roundToInt(last.generation)
         << " generations.\n"
         << std::fixed << std::setprecision(2) << std::showpos;
    for (std::size_t trait = 0; trait < traitNames.size(); ++trait)
        text << "  " << std::left << std::setw(11) << traitNames[trait] << first.traits[trait].mean
             << " became " << last.traits[trait].mean << "; most are " << last.traits[trait].low << " to "
             << last.traits[trait].high << '\n';
    return text.str();
}

Arena arenaFor(const Arguments& arguments) {
    if (const std::string& file = arguments.openedArena; !file.empty()) {
        Arena arena = require(decodeArena(require(readLargeFile(file, maxArenaBytes)), file));
        forEachField<ArenaRules>([&](const auto& field) {
            if (indexOf(arguments.givenRules, field.info.key) >= 0)
                arena.rules.*field.member = arguments.arena.rules.*field.member;
        });
        return arena;
    }
    ArenaSetup setup = arguments.arena;
    setup.seed = arguments.seed;
    if (setup.animals > setup.size * setup.size)
        throw CommandError{failure(std::to_string(setup.animals) + " animals do not fit in " +
                                   std::to_string(setup.size * setup.size) +
                                   " cells; lower --animals or raise --size")
                               .problems};
    const std::string& file = arguments.genomeFile;
    return file.empty() ? stockedArena(setup, defaultGenome(), "Default")
                        : stockedArena(setup, require(assemble(require(readFile(file)), file)),
                                       FilePath(file).stem().string());
}

Json livingGenomes(const Arena& arena) {
    Json genomes = Json::array();
    for (const auto& [id, genome] : arena.genomes().all())
        if (genome.living > 0)
            genomes.push_back({{"id", id},
                               {"parent", genome.parent},
                               {"animals", genome.living},
                               {"mutations", genome.mutations},
                               {"hue", genome.hue},
                               {"program", disassemble(*genome.program)}});
    return genomes;
}

} // namespace

Report evolveTraits(const Arguments& arguments) {
    OpenPack open(arguments.pack);
    Trial trial = require(Trial::start(open.checked(), {arguments.subject, arguments.species, arguments.seed,
                                                        !arguments.noPredators, !arguments.noSelection}));
    const int ticks = roundToInt(arguments.minutes * 60 * ticksPerSecond);
    for (Progress progress(ticks, 30'000); trial.tick() < ticks; trial.step())
        progress.reach(static_cast<int>(trial.tick()));

    const Names ids = speciesIn(trial);
    const SampleHistory<TrialSample>& history = trial.history();
    if (!arguments.output.empty())
        open.write({{arguments.output, trialCsv(ids, history)}}, arguments);
    Report report{{}, {{"seconds", Json::array()}, {"food", Json::array()}, {"species", Json::array()}}};
    for (std::size_t i = 0; i < history.samples.size(); ++i) {
        report.json["seconds"].push_back(history.stepOf(i));
        report.json["food"].push_back(history.samples[i].food);
    }
    const TrialSample last = trial.sample();
    for (std::size_t role = 0; role < ids.size(); ++role) {
        Json species{{"id", ids[role]}, {"hunts", trial.roles()[role].hunts}};
        species.update(seriesOf(history, role));
        report.json["species"].push_back(species);
        report.text += summaryOf(ids[role], history.samples.front().roles[role], last.roles[role]);
    }
    if (Pack edited = open.pack; arguments.applies) {
        const Names changed = applyTraits(edited, ids, history.samples.front(), last);
        open.save(edited);
        report.text += changed.empty()
                           ? "No trait of a surviving species has evolved, so the pack is unchanged.\n"
                           : "Wrote the traits of " + joined(changed, ", ") + ".\n";
    }
    return report;
}

Report runArena(const Arguments& arguments) {
    Arena arena = arenaFor(arguments);
    int done = 0;
    for (Progress progress(arguments.steps, 2); done < arguments.steps && !arena.hasStopped(); arena.step())
        progress.reach(done++);

    std::vector<Output> files;
    if (!arguments.output.empty())
        files.push_back({arguments.output, arenaCsv(arena.history())});
    if (!arguments.savedArena.empty())
        files.push_back({arguments.savedArena, encodeArena(arena)});
    require(writeOutputs(files, {.force = arguments.force}));

    const Headcount count = arena.headcount();
    const Json genomes = livingGenomes(arena);
    Report report{(done < arguments.steps
                       ? "Stopped below " + counted(arena.rules.stopBelow, "animal", "animals") + ". "
                       : "") +
                      "After " + counted(arena.steps(), "step", "steps") + ": " +
                      counted(count.animals, "animal", "animals") + " of " +
                      counted(genomes.size(), "genome", "genomes") + ", and " +
                      counted(count.food, "cell", "cells") + " of food.\n",
                  {{"steps", arena.steps()},
                   {"population", count.animals},
                   {"food", count.food},
                   {"stopped", done < arguments.steps},
                   {"genomes", genomes}}};
    if (const std::string_view warning = warningOn(arena.rules); !warning.empty())
        report.problems.push_back({Severity::Warning, std::string(warning)});
    return report;
}

} // namespace fauna::cli
