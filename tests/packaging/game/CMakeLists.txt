# A game's use of the runtime: installed, or fetched from FAUNAKIT_URL.
cmake_minimum_required(VERSION 3.22)
project(Game C)

if(FAUNAKIT_URL)
    include(FetchContent)
    FetchContent_Declare(Faunakit GIT_REPOSITORY ${FAUNAKIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(Faunakit)
else()
    find_package(Faunakit 0.1 REQUIRED)
endif()

add_executable(game hash_program.c)
target_link_libraries(game PRIVATE Faunakit::faunakit)

# Windows looks for a DLL beside the program.
if(WIN32)
    add_custom_command(TARGET game POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_RUNTIME_DLLS:game> $<TARGET_FILE_DIR:game>)
endif()
