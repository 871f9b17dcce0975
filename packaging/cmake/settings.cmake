# Compiler settings that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE)
        # Optimised, with assertions on.
        add_compile_options(-O2)
    endif()
    find_program(CCACHE ccache)
    if(CCACHE)
        # These let ccache work with precompiled headers, and share results between checkouts.
        set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
            CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    endif()
endif()

# Fused multiply-adds would round differently from one processor to the next.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(EMSCRIPTEN)
    add_compile_options(-fwasm-exceptions -mbulk-memory -mnontrapping-fptoint -msign-ext -flto)
    add_link_options(-fwasm-exceptions)
    # Emscripten's own copy of std::string is built with no inlining at all, so we compile ours from the headers.
    add_compile_definitions(_LIBCPP_DISABLE_EXTERN_TEMPLATE)
endif()

if(FAUNAKIT_SANITIZE)
    add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all $<$<BOOL:${FAUNAKIT_FUZZ}>:-fsanitize=fuzzer-no-link>)
    add_link_options(-fsanitize=address,undefined)
endif()

# Gives a target the project's warnings, and the sources under the current folder: all of them, or those in
# FOLDERS and FILES, but never those in EXCEPT. Each subfolder compiles as one file, which is about three times as quick.
function(faunakit_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "FOLDERS;FILES;EXCEPT")
    set(patterns *.cpp *.h)
    if(given_FOLDERS)
        list(TRANSFORM given_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    list(APPEND sources ${given_FILES})
    list(REMOVE_ITEM sources ${given_EXCEPT} "")
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "in/${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    faunakit_warnings(${target})
endfunction()

# For tests, which do not ship and are slow to optimise.
function(faunakit_compile_quickly target)
    if(NOT CMAKE_BUILD_TYPE)
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()

function(faunakit_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic $<$<BOOL:${FAUNAKIT_WERROR}>:-Werror>)
endfunction()

# Precompiles a Qt module's headers, with the standard ones that the core leans on.
function(faunakit_precompile target)
    target_precompile_headers(${target} PRIVATE <filesystem> <functional> <map> <span> ${ARGN})
endfunction()
