find_package(Qt6 REQUIRED COMPONENTS Network Test)
find_program(NODE node REQUIRED)

# What tests share, with a precompiled header of QtTest and HEADERS.
function(faunakit_test_support target)
    cmake_parse_arguments(PARSE_ARGV 1 support "" "" "LINKS;HEADERS")
    add_library(${target} STATIC support/support.cpp)
    faunakit_warnings(${target})
    faunakit_compile_quickly(${target})
    target_include_directories(${target} PUBLIC support ${PROJECT_SOURCE_DIR}/editors)
    target_link_libraries(${target} PUBLIC Qt6::Test ${support_LINKS})
    target_compile_definitions(${target} PUBLIC QT_NO_KEYWORDS
        FAUNAKIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FAUNAKIT_BINARY_DIR="${PROJECT_BINARY_DIR}")
    faunakit_precompile(${target} <QtTest> ${support_HEADERS})
endfunction()

# These look at every animal on every tick, so they are optimised.
add_library(scene_measures STATIC support/scene_measures.cpp support/crowd.cpp)
target_include_directories(scene_measures PUBLIC support)
faunakit_warnings(scene_measures)
target_link_libraries(scene_measures PUBLIC faunakit_runtime)

faunakit_test_support(core_test_support LINKS scene_measures faunakit_authoring)
faunakit_test_support(studio_test_support LINKS scene_measures faunakit_window Qt6::Network HEADERS <QtWidgets>)

# Each *_test.cpp and *_bench.cpp is a program. Those of the runtime link no widgets.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp *_bench.cpp)
list(REMOVE_ITEM tests runtime/standalone_world_test.cpp)
foreach(source ${tests})
    cmake_path(GET source STEM name)
    cmake_path(GET source PARENT_PATH folder)
    set(support studio_test_support)
    if(folder STREQUAL "runtime")
        set(support core_test_support)
    endif()
    add_executable(${name} ${source})
    faunakit_warnings(${name})
    set_target_properties(${name} PROPERTIES AUTOMOC ON POSITION_INDEPENDENT_CODE OFF)
    # Position-independent as the support library is, so that they share its precompiled header.
    target_compile_options(${name} PRIVATE -fPIC)
    target_link_libraries(${name} PRIVATE ${support})
    # The linker keeps the first copy of each inline function, so a benchmark must be optimised itself.
    if(folder STREQUAL "bench")
        continue()
    endif()
    faunakit_compile_quickly(${name})
    target_precompile_headers(${name} REUSE_FROM ${support})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/settings;XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data")
endforeach()

# This one links the simulation and nothing else of the runtime.
add_executable(standalone_world_test runtime/standalone_world_test.cpp)
faunakit_warnings(standalone_world_test)
faunakit_compile_quickly(standalone_world_test)
set_target_properties(standalone_world_test PROPERTIES AUTOMOC ON)
target_compile_definitions(standalone_world_test PRIVATE QT_NO_KEYWORDS FAUNAKIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(standalone_world_test PRIVATE faunakit_simulation Qt6::Test)
add_test(NAME standalone_world_test COMMAND standalone_world_test)

add_library(faulty_disk MODULE support/faulty_disk.cpp)
faunakit_warnings(faulty_disk)
target_link_libraries(faulty_disk PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(transaction_test faulty_disk)

add_executable(native_workloads bench/native_workloads.cpp bench/workloads.cpp)
faunakit_warnings(native_workloads)
target_link_libraries(native_workloads PRIVATE faunakit_runtime)

add_executable(crowd_rivalry bench/crowd_rivalry.cpp)
faunakit_warnings(crowd_rivalry)
target_link_libraries(crowd_rivalry PRIVATE scene_measures DetourCrowd Detour)

# Other builds link these. They are compiled here so that CI sees their warnings.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzz.cpp)
add_library(linked_elsewhere OBJECT ${fuzzers} runtime/hash_program.c)
faunakit_warnings(linked_elsewhere)
faunakit_compile_quickly(linked_elsewhere)
target_include_directories(linked_elsewhere PRIVATE ${PROJECT_BINARY_DIR}/lib)
target_compile_definitions(linked_elsewhere PRIVATE FAUNAKIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(linked_elsewhere PRIVATE faunakit_authoring)

add_test(NAME packages_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/run ${PROJECT_BINARY_DIR} ${FAUNAKIT_YAML_CPP_FOLDER})
add_test(NAME npm_test COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/packaging/npm/npm_test.mjs ${PROJECT_BINARY_DIR})
set_tests_properties(npm_test PROPERTIES TIMEOUT 300)
# The two longest start first.
set_tests_properties(packages_test bestiary_test PROPERTIES COST 100)

# The header is C, and the shared library needs nothing else.
foreach(name c_program save_program replay_program)
    add_executable(${name} runtime/${name}.c)
    faunakit_warnings(${name})
    target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/lib)
    target_link_libraries(${name} PRIVATE $<TARGET_FILE:faunakit_shared>)
    target_link_options(${name} PRIVATE LINKER:-rpath,${PROJECT_BINARY_DIR}/lib)
    add_dependencies(${name} faunakit_shared)
endforeach()
add_test(NAME c_program COMMAND c_program)

foreach(name module_test game_test random_calls_test guide_test player_rules_test)
    add_test(NAME ${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/app/web/${name}.mjs ${PROJECT_BINARY_DIR})
endforeach()

# These drive Chromium. tests/run installs the npm packages that they need.
foreach(name player_test ranger_test engines_test)
    add_test(NAME ${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/app/web/${name}.mjs ${PROJECT_BINARY_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()
