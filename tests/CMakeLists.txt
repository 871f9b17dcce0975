find_package(Qt6 REQUIRED COMPONENTS Network Test)
find_program(NODE node REQUIRED)

add_library(faunakit_test_support STATIC support/support.cpp)
faunakit_warnings(faunakit_test_support)
faunakit_optimise_less(faunakit_test_support -O0)
target_include_directories(faunakit_test_support PUBLIC support)
target_link_libraries(faunakit_test_support PUBLIC faunakit_window Qt6::Network Qt6::Test)
target_compile_definitions(faunakit_test_support PUBLIC
    FAUNAKIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FAUNAKIT_BINARY_DIR="${PROJECT_BINARY_DIR}")
faunakit_precompile(faunakit_test_support <QtTest> <QtWidgets>)

# Each *_test.cpp and *_bench.cpp is a program.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp *_bench.cpp)
foreach(source ${tests})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    faunakit_warnings(${name})
    faunakit_optimise_less(${name} -O0)
    set_target_properties(${name} PROPERTIES AUTOMOC ON POSITION_INDEPENDENT_CODE OFF)
    # Position-independent as the support library is, so that they share its precompiled header.
    target_compile_options(${name} PRIVATE -fPIC)
    target_link_libraries(${name} PRIVATE faunakit_test_support)
    target_precompile_headers(${name} REUSE_FROM faunakit_test_support)
    if(name MATCHES "_bench$")
        continue()
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/settings;XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data")
endforeach()

add_library(faulty_disk MODULE support/faulty_disk.cpp)
faunakit_warnings(faulty_disk)
target_link_libraries(faulty_disk PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(transaction_test faulty_disk)

add_executable(native_workloads bench/native_workloads.cpp bench/workloads.cpp)
faunakit_warnings(native_workloads)
target_link_libraries(native_workloads PRIVATE faunakit_runtime)

# Other builds link these. They are compiled here so that CI sees their warnings.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzz.cpp)
add_library(linked_elsewhere OBJECT ${fuzzers} runtime/hash_program.c)
faunakit_warnings(linked_elsewhere)
faunakit_optimise_less(linked_elsewhere -O0)
target_include_directories(linked_elsewhere PRIVATE ${PROJECT_BINARY_DIR}/lib)
target_compile_definitions(linked_elsewhere PRIVATE FAUNAKIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(linked_elsewhere PRIVATE faunakit_authoring)

add_test(NAME packages_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/run ${PROJECT_BINARY_DIR})
# The two longest start first.
set_tests_properties(packages_test bestiary_test PROPERTIES COST 100)

# The header is C, and the shared library needs nothing else.
foreach(name c_program save_program)
    add_executable(${name} runtime/${name}.c)
    faunakit_warnings(${name})
    target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/lib)
    target_link_libraries(${name} PRIVATE $<TARGET_FILE:faunakit_shared>)
    target_link_options(${name} PRIVATE LINKER:-rpath,${PROJECT_BINARY_DIR}/lib)
    add_dependencies(${name} faunakit_shared)
endforeach()
add_test(NAME c_program COMMAND c_program)

add_test(NAME module_test COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/app/web/module_test.mjs ${PROJECT_BINARY_DIR})

# These drive Chromium. tests/run installs the npm packages that they need.
foreach(name player_test engines_test)
    add_test(NAME ${name} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/app/web/${name}.mjs ${PROJECT_BINARY_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()
