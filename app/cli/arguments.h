#pragma once

#include "analysis/colour_vision.h"
#include "delivery/scene_run.h"
#include "evolve/arena/arena_setup.h"
#include "formats/read_options.h"
#include "formats/sprite_sheets.h"

namespace fauna::cli {

/// What the command line gave. Each command reads the members that it has options for.
struct Arguments {
    std::string pack;
    std::string subject; ///< An entity, a species or a biome.
    std::string key, value;
    Names files;
    std::string output;
    bool json = false;
    bool empty = false;
    bool force = false;
    ReadOptions reading;
    bool replaces = false;
    int inks = maxInks;
    Seed seed = 1;
    int count = 12;
    int draws = 10000;
    int ticks = 0;
    int years = 50;
    double year = 0;
    SceneRun scene; ///< Its map, view and focus.
    int scale = 1;
    Moment moment;
    std::string gait, clip;
    SheetOptions sheet;
    bool all = false, pins = false, godot = false;
    int seeds = 1;
    Facing facing = Facing::East;
    double framesPerSecond = 0;
    Vision vision = Vision::Normal;
    std::vector<std::pair<std::string, int>> placements;
    bool noSpawning = false;

    Names species;
    double minutes = 10;
    bool noPredators = false, noSelection = false, applies = false;
    ArenaSetup arena;
    int steps = 1000;
    std::string genomeFile, openedArena, savedArena;
    Names givenRules; ///< Their keys. Only these override an opened arena's.
};

} // namespace fauna::cli
