# The licence notices of what is compiled into each program. Each item of a list is NAME=PATH.

set(FAUNAKIT_RUNTIME_NOTICES "Faunakit=${PROJECT_SOURCE_DIR}/LICENSE" "yaml-cpp=${FAUNAKIT_YAML_CPP_FOLDER}/LICENSE"
    "UTF8-CPP=/usr/share/doc/libutfcpp-dev/copyright")
# It also covers the C and C++ libraries that Emscripten links in.
set(FAUNAKIT_EMSCRIPTEN_NOTICE /usr/share/doc/emscripten/copyright)
set(FAUNAKIT_WEB_NOTICES "Emscripten, musl and LLVM=${FAUNAKIT_EMSCRIPTEN_NOTICE}")

# Writes PREAMBLE to OUTPUT, followed by each of the remaining arguments' notices under its name.
function(faunakit_write_notices output preamble)
    set(text "${preamble}")
    foreach(entry IN LISTS ARGN)
        string(REGEX MATCH "^([^=]+)=(.+)$" whole "${entry}")
        set(name "${CMAKE_MATCH_1}")
        set(path "${CMAKE_MATCH_2}")
        if(EXISTS "${path}")
            file(READ "${path}" notice)
            string(APPEND text "\n\n==== ${name} ====\n\n${notice}")
        else()
            message(WARNING "There is no ${path}. Add the notice of ${name} to any package that you give to others.")
        endif()
    endforeach()
    # Copying leaves an unchanged file alone, so that nothing is built again for it.
    file(WRITE ${output}.new "${text}")
    file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
endfunction()
