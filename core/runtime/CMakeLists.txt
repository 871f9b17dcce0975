if(CMAKE_CROSSCOMPILING)
    # The same parser as everywhere else, compiled as one file, and without the emitter and the nodes.
    set(yaml_sources depthguard directives exceptions exp null parser regex_yaml scanner scanscalar scantag scantoken
        simplekey singledocparser stream tag)
    list(TRANSFORM yaml_sources REPLACE ".+" ${FAUNAKIT_YAML_CPP_SOURCE}/src/\\0.cpp)
    add_library(yaml-cpp STATIC ${yaml_sources})
    set_target_properties(yaml-cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(yaml-cpp SYSTEM PUBLIC ${FAUNAKIT_YAML_CPP_SOURCE}/include)
else()
    find_package(yaml-cpp REQUIRED)
endif()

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
target_link_libraries(faunakit_simulation PUBLIC $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

add_library(faunakit_presentation OBJECT)
faunakit_sources(faunakit_presentation FOLDERS raster mapgen director render play capi)
target_link_libraries(faunakit_presentation PUBLIC faunakit_simulation)

# libfaunakit.a, for the tools and for games that link statically.
add_library(faunakit_runtime STATIC)
# libfaunakit.so, which exports only the C API.
add_library(faunakit_shared SHARED)
foreach(library faunakit_runtime faunakit_shared)
    set_target_properties(${library} PROPERTIES
        OUTPUT_NAME faunakit
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endforeach()
target_link_libraries(faunakit_runtime PRIVATE faunakit_simulation faunakit_presentation)
target_include_directories(faunakit_runtime PUBLIC .)
target_link_libraries(faunakit_shared PRIVATE faunakit_simulation faunakit_presentation)
target_include_directories(faunakit_shared INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/capi>)
set_target_properties(faunakit_shared PROPERTIES SOVERSION 1 EXPORT_NAME faunakit)
add_library(Faunakit::faunakit ALIAS faunakit_shared)
configure_file(capi/faunakit.h ${PROJECT_BINARY_DIR}/lib/faunakit.h COPYONLY)
