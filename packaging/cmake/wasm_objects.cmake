# The runtime in parts, each compiled to suit the download's budget. Each has exactly one -O: given two, this
# Emscripten does not optimise at all. It also takes -Os and -Oz to forbid inlining, which makes the code both
# larger and three times slower.
set(small -Oz -sINLINING_LIMIT=0)
set(brisk -Os -sINLINING_LIMIT=0)

file(GLOB_RECURSE all CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)

# An object library of the sources that match a pattern, less those that `left` has already given away.
function(faunakit_wasm_part target pattern)
    set(own ${left})
    list(FILTER own INCLUDE REGEX ${pattern})
    set(others ${all})
    list(REMOVE_ITEM others ${own})
    add_library(${target} OBJECT)
    faunakit_sources(${target} ${others})
    target_include_directories(${target} PUBLIC .)
    target_link_libraries(${target} PUBLIC yaml-cpp)
    target_compile_options(${target} PRIVATE ${ARGN})
endfunction()

# Only running out of memory throws through the other parts, so they go without code to unwind.
set(catching "^capi/|^load/yaml_reader")
set(in_lanes "^world/flocking/|^raster/(sweeps/|shapes)|^scene/painter/(solids|clean_up|contours|tones|markings)")
set(hot "^world/(world|behaviour/(cruising|flight|footwork|senses|walking)|steering/)|^scene/(scene|sprite|land_view|actor_painter|trail_painter)|^creature/(figure|rig)|^pack/values|^raster/image")

set(left ${all})
set(slim_streams -include ${CMAKE_CURRENT_LIST_DIR}/slim_streams.h)
target_compile_options(yaml-cpp PRIVATE ${small} ${slim_streams})
faunakit_wasm_part(faunakit_catching ${catching} ${small} ${slim_streams})
faunakit_wasm_part(faunakit_lanes_simd ${in_lanes} -O2 -fignore-exceptions -msimd128)
faunakit_wasm_part(faunakit_lanes_plain ${in_lanes} -O2 -fignore-exceptions)
faunakit_wasm_part(faunakit_hot ${hot} ${brisk} -fignore-exceptions)
list(FILTER left EXCLUDE REGEX "${catching}|${in_lanes}|${hot}")
faunakit_wasm_part(faunakit_cold . ${small} -fignore-exceptions)
