#pragma once

#include "arguments.h"

#include <nlohmann/json.hpp>

namespace fauna::cli {

using Json = nlohmann::ordered_json;

/// What a command has to say, for people and for scripts.
struct Report {
    std::string text;
    Json json = Json::object();
    Diagnostics problems = {}; ///< An error among them gives status 1.
};

/// Thrown to end a command that cannot go on.
struct CommandError {
    Diagnostics problems;
};

// In pack_commands.cpp.
Report newPack(const Arguments& arguments);
Report checkPack(const Arguments& arguments);
Report setKey(const Arguments& arguments);
Report renameId(const Arguments& arguments);
Report convertFiles(const Arguments& arguments);
Report invent(const Arguments& arguments);
Report writePalette(const Arguments& arguments);
Report writeSchemas(const Arguments& arguments);
Report listFields(const Arguments& arguments);

// In preview_commands.cpp.
Report listSpecimens(const Arguments& arguments);
Report measureLegibility(const Arguments& arguments);

Report checkSpecies(const Arguments& arguments);
Report runScene(const Arguments& arguments);

// In spawn_commands.cpp.
Report listOdds(const Arguments& arguments);
Report explainSpawning(const Arguments& arguments);
Report rollTable(const Arguments& arguments);
Report takeWalk(const Arguments& arguments);

// In export_commands.cpp.
Report exportPack(const Arguments& arguments);
Report writeWeb(const Arguments& arguments);
Report writeSheet(const Arguments& arguments);
Report writeGif(const Arguments& arguments);
Report comparePacks(const Arguments& arguments);

// In population_commands.cpp.
Report chartPopulations(const Arguments& arguments);

// In lab_commands.cpp.
Report evolveTraits(const Arguments& arguments);
Report runArena(const Arguments& arguments);

// In import_commands.cpp.
Report inspectFile(const Arguments& arguments);
Report importFiles(const Arguments& arguments);

} // namespace fauna::cli
