# Debian keeps the modules that Emscripten's optimiser needs outside Node's own search path.
set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)

# Later releases leave errno out by themselves, and warn of the option.
if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.54)
    add_link_options(-sSUPPORT_ERRNO=0)
endif()

# The loader hands the core its .wasm. Without `import.meta`, the core's script names no file for a bundler to look for.
function(faunakit_wasm target inner)
    add_executable(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE faunakit_wasm_seldom_run faunakit_wasm_playing ${inner})
    target_link_options(${target} PRIVATE
        -Oz --no-entry -sMODULARIZE=1 -sEXPORT_ES6=1 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sFILESYSTEM=0
        -sMALLOC=emmalloc -sINCOMING_MODULE_JS_API=wasmBinary -sTEXTDECODER=2 -sALLOW_MEMORY_GROWTH=1
        -sINITIAL_MEMORY=8388608 -sTOTAL_STACK=1048576 -sEXPORTED_FUNCTIONS=_malloc,_free)
    set_target_properties(${target} PROPERTIES SUFFIX .mjs)
endfunction()

faunakit_wasm(faunakit_core faunakit_wasm_inner_simd)
set_target_properties(faunakit_core PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${FAUNAKIT_PACKAGE})

# Without SIMD. It has the same imports and exports, so it shares the core's JavaScript.
faunakit_wasm(faunakit_plain faunakit_wasm_inner_plain)
add_custom_command(TARGET faunakit_plain POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy faunakit_plain.wasm ${FAUNAKIT_PACKAGE})

faunakit_wasm(workloads faunakit_wasm_inner_simd EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/bench/workloads.cpp)

# Each build again as a script, for the package's entry in module/embedded, which says why only one is compressed.
find_program(NODE node NO_CMAKE_FIND_ROOT_PATH REQUIRED)
function(faunakit_embed_wasm target)
    set(script ${PROJECT_SOURCE_DIR}/packaging/wasm_to_script.mjs)
    set(output ${FAUNAKIT_PACKAGE}/embedded/${target}_wasm.mjs)
    add_custom_command(OUTPUT ${output} DEPENDS ${target} ${script}
        COMMAND ${NODE} ${script} ${FAUNAKIT_PACKAGE}/${target}.wasm ${output} ${ARGN})
    add_custom_target(${target}_script ALL DEPENDS ${output})
endfunction()
faunakit_embed_wasm(faunakit_core --gzip)
faunakit_embed_wasm(faunakit_plain)
