# Builds this same tree again with Emscripten, and lays out the npm package in web/.
# Sets FAUNAKIT_PLAYER_FILES to the files of a site that plays an export.

include(ExternalProject)
find_program(EMCMAKE emcmake REQUIRED)

set(package ${PROJECT_BINARY_DIR}/web)
set(compiled ${package}/faunakit_core.mjs ${package}/faunakit_core.wasm ${package}/faunakit_plain.wasm)
ExternalProject_Add(faunakit_web
    SOURCE_DIR ${PROJECT_SOURCE_DIR}
    PREFIX ${PROJECT_BINARY_DIR}/wasm/steps
    BINARY_DIR ${PROJECT_BINARY_DIR}/wasm
    CONFIGURE_COMMAND ${EMCMAKE} ${CMAKE_COMMAND} -S <SOURCE_DIR> -B <BINARY_DIR> -G ${CMAKE_GENERATOR}
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_CXX_FLAGS_MINSIZEREL=-DNDEBUG -DFAUNAKIT_WERROR=${FAUNAKIT_WERROR}
        -DFAUNAKIT_YAML_CPP_SOURCE=${FAUNAKIT_YAML_CPP_FOLDER} -DFAUNAKIT_PACKAGE=${package}
    BUILD_COMMAND ${CMAKE_COMMAND} --build <BINARY_DIR>
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS ${compiled}
    INSTALL_COMMAND "")

set(module ${PROJECT_SOURCE_DIR}/app/web/module)
configure_file(${module}/package.json ${package}/package.json @ONLY)
file(GLOB scripts CONFIGURE_DEPENDS ${module}/*.mjs)
foreach(script ${scripts})
    configure_file(${script} ${package} COPYONLY)
endforeach()
foreach(name README.md types.d.ts faunakit.d.mts embedded/faunakit.mjs)
    configure_file(${module}/${name} ${package}/${name} COPYONLY)
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${package}/LICENSE COPYONLY)
configure_file(${FAUNAKIT_YAML_CPP_FOLDER}/LICENSE ${package}/LICENSE.yaml-cpp COPYONLY)
if(EXISTS ${FAUNAKIT_EMSCRIPTEN_NOTICE})
    configure_file(${FAUNAKIT_EMSCRIPTEN_NOTICE} ${package}/LICENSE.emscripten COPYONLY)
endif()

file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/web/player/*)
set(licences ${PROJECT_BINARY_DIR}/player_licences.txt)
faunakit_write_notices(${licences} "This site's player is made from the software below. Its pack belongs to the pack's author."
    ${FAUNAKIT_RUNTIME_NOTICES} ${FAUNAKIT_WEB_NOTICES})
set(FAUNAKIT_PLAYER_FILES ${page} ${scripts} ${compiled} ${licences})
