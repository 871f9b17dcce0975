# UTF8-CPP is only headers, so a build for another platform uses this machine's copy.
find_path(FAUNAKIT_UTF8CPP_INCLUDE utf8/core.h PATHS /usr/include /usr/local/include PATH_SUFFIXES utf8cpp
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
include_directories(SYSTEM ${FAUNAKIT_UTF8CPP_INCLUDE})

if(EMSCRIPTEN)
    include(wasm_targets.cmake)
    return()
endif()

# The simulation and all that it needs. It links by itself, with no land generator, director or renderer.
add_library(faunakit_simulation OBJECT)
faunakit_sources(faunakit_simulation FOLDERS base pack load catalog creature ecology map sim)
target_include_directories(faunakit_simulation PUBLIC .)
target_link_libraries(faunakit_simulation PUBLIC faunakit_yaml)

add_library(faunakit_presentation OBJECT)
faunakit_sources(faunakit_presentation FOLDERS raster mapgen director render play capi)
target_link_libraries(faunakit_presentation PUBLIC faunakit_simulation)

# libfaunakit.a, for the tools and for games that link statically.
add_library(faunakit_runtime STATIC $<TARGET_OBJECTS:faunakit_yaml>)
# libfaunakit.so or faunakit.dll, which exports only the C API.
add_library(faunakit_shared SHARED)
foreach(library faunakit_runtime faunakit_shared)
    set_target_properties(${library} PROPERTIES
        OUTPUT_NAME faunakit
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endforeach()
target_link_libraries(faunakit_runtime PRIVATE faunakit_simulation faunakit_presentation)
target_include_directories(faunakit_runtime PUBLIC .)
target_link_libraries(faunakit_shared PRIVATE faunakit_simulation faunakit_presentation)
target_include_directories(faunakit_shared INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/capi>)
set_target_properties(faunakit_shared PROPERTIES SOVERSION 1 EXPORT_NAME faunakit)
add_library(Faunakit::faunakit ALIAS faunakit_shared)

if(NOT APPLE)
    set(exports ${CMAKE_CURRENT_SOURCE_DIR}/capi/exports.map)
    target_link_options(faunakit_shared PRIVATE LINKER:--version-script=${exports})
    set_target_properties(faunakit_shared PROPERTIES LINK_DEPENDS ${exports})
endif()
if(MINGW)
    # Windows has none of the compiler's own libraries, so the DLL carries them.
    target_link_options(faunakit_shared PRIVATE -static)
    set_target_properties(faunakit_shared PROPERTIES PREFIX "")
endif()

configure_file(capi/faunakit.h ${PROJECT_BINARY_DIR}/lib/faunakit.h COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_BINARY_DIR}/lib/LICENSE COPYONLY)
configure_file(${FAUNAKIT_YAML_CPP_FOLDER}/LICENSE ${PROJECT_BINARY_DIR}/lib/LICENSE.yaml-cpp COPYONLY)
