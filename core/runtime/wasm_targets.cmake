# The runtime for WebAssembly, as three libraries. Each has exactly one -O: given two, this Emscripten does not
# optimise at all. It also takes -Oz and -Os to forbid inlining, which makes the code both larger and slower.
set(for_size -Oz -sINLINING_LIMIT=0)
set(for_both -Os -sINLINING_LIMIT=0)
set(for_speed -O2)

function(faunakit_wasm_library target)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "" "FOLDERS;FILES;EXCEPT;OPTIONS")
    add_library(${target} OBJECT)
    faunakit_sources(${target} FOLDERS ${library_FOLDERS} FILES ${library_FILES} EXCEPT ${library_EXCEPT})
    target_include_directories(${target} PUBLIC .)
    target_link_libraries(${target} PUBLIC faunakit_yaml)
    target_compile_options(${target} PRIVATE -fno-rtti ${library_OPTIONS})
endfunction()

target_compile_options(faunakit_yaml PRIVATE ${for_size})

# What runs for every animal in a tick, or for every pixel of a sprite or a frame. It is built twice, since some
# browsers have no SIMD.
set(inner_folders raster render/painter sim/flocking)
set(inner_files
    base/maths creature/footfall creature/inverse_kinematics creature/posed_figure creature/spine map/footing pack/values
    render/draw_list render/sprite
    sim/locomotion/basic_motion sim/locomotion/flock_locomotion sim/state/animal_clips sim/state/footprints
    sim/state/personal_space sim/state/walker_grid sim/tasks/flock_tasks)
list(TRANSFORM inner_files APPEND .cpp)
faunakit_wasm_library(faunakit_wasm_inner_simd FOLDERS ${inner_folders} FILES ${inner_files} OPTIONS ${for_speed} -msimd128)
faunakit_wasm_library(faunakit_wasm_inner_plain FOLDERS ${inner_folders} FILES ${inner_files} OPTIONS ${for_speed})
get_target_property(inner faunakit_wasm_inner_plain SOURCES)

# What runs for some animals in a tick, or for new land.
set(playing_files
    creature/coat creature/facing creature/rig creature/specimen map/flow_field map/tile_builder map/tile_map map/trail_wear mapgen/landform mapgen/relief
    render/animal_looks render/ground_cover render/ground_painter render/land_cache render/renderer render/specimen_inks
    render/sprite_set render/trail_painter
    sim/locomotion/ground_locomotion sim/locomotion/traffic sim/locomotion/walker_steering
    sim/tasks/banking_waves sim/tasks/herd_goals sim/tasks/strolls sim/world_step)
list(TRANSFORM playing_files APPEND .cpp)
faunakit_wasm_library(faunakit_wasm_playing FOLDERS sim/perception FILES ${playing_files} OPTIONS ${for_both})
get_target_property(playing faunakit_wasm_playing SOURCES)

# All else runs once for a pack, a herd, a decision or a call.
set(built_elsewhere ${inner} ${playing})
list(TRANSFORM built_elsewhere REPLACE "^.*/core/runtime/" "")
faunakit_wasm_library(faunakit_wasm_seldom_run EXCEPT ${built_elsewhere} OPTIONS ${for_size})
