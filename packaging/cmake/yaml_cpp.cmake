# Makes faunakit_yaml, the copy of yaml-cpp's parser that the runtime carries on every platform. A shared yaml-cpp would
# tie the library to one release of one distribution. Sets FAUNAKIT_YAML_CPP_FOLDER to the source that it is made from.

set(FAUNAKIT_YAML_CPP_FOLDER ${FAUNAKIT_YAML_CPP_SOURCE})
if(NOT FAUNAKIT_YAML_CPP_SOURCE)
    set(downloads ${PROJECT_BINARY_DIR}/yaml-cpp-source)
    set(FAUNAKIT_YAML_CPP_FOLDER ${downloads}/yaml-cpp)
    if(NOT EXISTS ${FAUNAKIT_YAML_CPP_FOLDER}/CMakeLists.txt)
        message(STATUS "Fetching the distribution's yaml-cpp source")
        execute_process(COMMAND ${PROJECT_SOURCE_DIR}/packaging/fetch-source yaml-cpp ${downloads})
    endif()
endif()
if(NOT EXISTS ${FAUNAKIT_YAML_CPP_FOLDER}/src/parser.cpp)
    message(FATAL_ERROR "There is no yaml-cpp source in ${FAUNAKIT_YAML_CPP_FOLDER}. Fetching it needs apt and dpkg-dev. "
                        "Without them, set FAUNAKIT_YAML_CPP_SOURCE to a folder with the source of yaml-cpp 0.7 or 0.8.")
endif()

# The runtime builds its own tree from the parser's events, so it needs neither the emitter nor the nodes.
set(parser_sources depthguard directives exceptions exp null parser regex_yaml scanner scanscalar scantag scantoken
    simplekey singledocparser stream tag)
list(TRANSFORM parser_sources REPLACE ".+" ${FAUNAKIT_YAML_CPP_FOLDER}/src/\\0.cpp)
add_library(faunakit_yaml STATIC ${parser_sources})
set_target_properties(faunakit_yaml PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING AND NOT FAUNAKIT_YAML_CPP_SOURCE)
    # The distribution has installed the headers of this same source, so the runtime needs no path to them.
    find_package(yaml-cpp REQUIRED)
    target_include_directories(faunakit_yaml SYSTEM PRIVATE ${FAUNAKIT_YAML_CPP_FOLDER}/include)
else()
    target_include_directories(faunakit_yaml SYSTEM PUBLIC ${FAUNAKIT_YAML_CPP_FOLDER}/include)
endif()
if(WIN32)
    # Its headers otherwise look for it in a DLL.
    target_compile_definitions(faunakit_yaml PUBLIC YAML_CPP_STATIC_DEFINE)
endif()
