find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

# The window is a library, so that tests can drive it.
add_library(faunakit_window STATIC)
faunakit_sources(faunakit_window EXCEPT main.cpp)
set_target_properties(faunakit_window PROPERTIES AUTOMOC ON)
target_include_directories(faunakit_window PUBLIC ..)
target_link_libraries(faunakit_window PUBLIC faunakit_editors PRIVATE PkgConfig::httplib)
faunakit_precompile(faunakit_window <QtWidgets>)

add_executable(faunakit-studio main.cpp)
faunakit_warnings(faunakit-studio)
target_link_libraries(faunakit-studio PRIVATE faunakit_window)
set_target_properties(faunakit-studio PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
