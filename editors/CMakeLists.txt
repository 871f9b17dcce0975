add_library(faunakit_editors STATIC)
faunakit_sources(faunakit_editors)
set_target_properties(faunakit_editors PROPERTIES AUTOMOC ON)
target_include_directories(faunakit_editors PUBLIC .)
# A kit has a member named `slots`.
target_compile_definitions(faunakit_editors PUBLIC QT_NO_KEYWORDS)
target_link_libraries(faunakit_editors PUBLIC faunakit_authoring Qt6::Widgets Qt6::Charts Qt6::Svg)
faunakit_precompile(faunakit_editors <QtWidgets>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(faunakit_editors icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})
