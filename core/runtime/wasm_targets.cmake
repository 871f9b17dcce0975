# The runtime for WebAssembly, as two libraries. Each has exactly one -O: given two, this Emscripten does not
# optimise at all. It also takes -Oz to forbid inlining, which makes the code both larger and slower.
set(for_size -Oz -sINLINING_LIMIT=0)
set(for_speed -O2)

function(faunakit_wasm_library target)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "" "FOLDERS;FILES;EXCEPT;OPTIONS")
    add_library(${target} OBJECT)
    faunakit_sources(${target} FOLDERS ${library_FOLDERS} FILES ${library_FILES} EXCEPT ${library_EXCEPT})
    target_include_directories(${target} PUBLIC .)
    target_link_libraries(${target} PUBLIC yaml-cpp)
    target_compile_options(${target} PRIVATE ${library_OPTIONS})
endfunction()

target_compile_options(yaml-cpp PRIVATE ${for_size})

# These lie among the folders that are built for speed, but run seldom or for few animals.
set(seldom_run
    base/colour base/diagnostic base/text base/utf8_text
    creature/actions creature/body_map creature/body_measures creature/bone_targets creature/clip_binding
    creature/clip_list creature/clip_sampling creature/jaws creature/other_modes creature/pace creature/stock_attacks
    creature/stock_clips creature/stock_deaths
    director/view_director ecology/census ecology/food_web ecology/rate_table map/route_search
    render/eaten_carcass render/mask_motion render/specimen_inks render/waterline
    sim/spawning/first_groups sim/spawning/new_herd sim/spawning/spawn_budget sim/spawning/spawner
    sim/state/animal_profile sim/state/animal_store sim/state/habit_defaults
    sim/tasks/combat sim/tasks/journeys sim/tasks/orders
    sim/world sim/world_live_edits sim/world_verbs)
list(TRANSFORM seldom_run APPEND .cpp)

# Those, and what runs once for a pack, a save or a call.
faunakit_wasm_library(faunakit_wasm_loading FOLDERS pack load catalog play capi FILES ${seldom_run} OPTIONS ${for_size})

# What runs every tick or frame. It is built twice, since some browsers have no SIMD.
set(playing base creature ecology raster map mapgen sim render)
faunakit_wasm_library(faunakit_wasm_playing_simd FOLDERS ${playing} EXCEPT ${seldom_run} OPTIONS ${for_speed} -msimd128)
faunakit_wasm_library(faunakit_wasm_playing_plain FOLDERS ${playing} EXCEPT ${seldom_run} OPTIONS ${for_speed})
