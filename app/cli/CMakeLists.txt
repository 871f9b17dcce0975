find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)

add_executable(faunakit)
faunakit_sources(faunakit)
target_link_libraries(faunakit PRIVATE faunakit_authoring CLI11::CLI11 nlohmann_json::nlohmann_json)
set_target_properties(faunakit PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
