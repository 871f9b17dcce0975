# The runtime for WebAssembly, as two libraries. Each has exactly one -O: given two, this Emscripten does not
# optimise at all. It also takes -Oz to forbid inlining, which makes the code both larger and slower.
set(for_size -Oz -sINLINING_LIMIT=0)
set(for_speed -O2)

function(faunakit_wasm_library target)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "" "FOLDERS;EXCEPT;OPTIONS")
    add_library(${target} OBJECT)
    faunakit_sources(${target} FOLDERS ${library_FOLDERS} EXCEPT ${library_EXCEPT})
    target_include_directories(${target} PUBLIC .)
    target_link_libraries(${target} PUBLIC yaml-cpp)
    target_compile_options(${target} PRIVATE ${library_OPTIONS})
endfunction()

target_compile_options(yaml-cpp PRIVATE ${for_size})

# What runs once for a pack, a save or a call.
faunakit_wasm_library(faunakit_wasm_loading FOLDERS pack load catalog play capi OPTIONS ${for_size})
# These lie among the folders below, but run only when a species or a world first appears.
set(setting_up creature/stock_clips.cpp creature/clip_list.cpp sim/state/animal_profile.cpp sim/state/habit_defaults.cpp
    sim/world.cpp sim/world_live_edits.cpp)
target_sources(faunakit_wasm_loading PRIVATE ${setting_up})
set_source_files_properties(${setting_up} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What runs every tick or frame. It is built twice, since some browsers have no SIMD.
set(playing base creature ecology raster map mapgen sim director render)
faunakit_wasm_library(faunakit_wasm_playing_simd FOLDERS ${playing} EXCEPT ${setting_up} OPTIONS ${for_speed} -msimd128)
faunakit_wasm_library(faunakit_wasm_playing_plain FOLDERS ${playing} EXCEPT ${setting_up} OPTIONS ${for_speed})
