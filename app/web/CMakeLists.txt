# Debian keeps the modules that Emscripten's optimiser needs outside Node's own search path.
set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)

add_executable(faunakit_core)
target_link_libraries(faunakit_core PRIVATE faunakit_runtime_objects)
target_link_options(faunakit_core PRIVATE
    --no-entry -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1
    -sINITIAL_MEMORY=8388608 -sTOTAL_STACK=1048576 -sEXPORTED_FUNCTIONS=_malloc,_free)
set_target_properties(faunakit_core PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${FAUNAKIT_PACKAGE})
