find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(pugixml REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json 3.9 REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

# Each embedded file is given as NAME=PATH.
set(embedded "")
set(embedded_paths "")
macro(embed name path)
    list(APPEND embedded "${name}=${path}")
    list(APPEND embedded_paths "${path}")
endmacro()

file(GLOB_RECURSE packs CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources ${PROJECT_SOURCE_DIR}/resources/*.yaml)
foreach(name ${packs})
    embed(${name} ${PROJECT_SOURCE_DIR}/resources/${name})
endforeach()
if(FAUNAKIT_WEB)
    foreach(path ${FAUNAKIT_PLAYER_FILES})
        cmake_path(GET path FILENAME name)
        embed(player/${name} ${path})
    endforeach()
endif()

set(script ${PROJECT_SOURCE_DIR}/packaging/cmake/embed_files.cmake)
add_custom_command(
    OUTPUT embedded_files.cpp
    COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp -P ${script}
    DEPENDS ${script} ${embedded_paths}
    COMMENT "Embedding the starter pack and the player"
    VERBATIM)

add_library(faunakit_authoring STATIC embedded_files.cpp)
faunakit_sources(faunakit_authoring)
target_include_directories(faunakit_authoring PUBLIC .)
target_compile_definitions(faunakit_authoring PUBLIC FAUNAKIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(faunakit_authoring PUBLIC faunakit_runtime
    PRIVATE ICU::uc PNG::PNG ZLIB::ZLIB pugixml::pugixml nlohmann_json::nlohmann_json
    ${CGIF_LIBRARY} ${CSV_LIBRARY} ${ZSTD_LIBRARY})
