# Writes `copyright` in the build folder: the terms of each program, and then the notices of all that is compiled in.

set(notices ${FAUNAKIT_RUNTIME_NOTICES})
if(FAUNAKIT_TOOLS)
    list(APPEND notices "CLI11=/usr/share/doc/libcli11-dev/copyright" "nlohmann-json=/usr/share/doc/nlohmann-json3-dev/copyright")
endif()
if(FAUNAKIT_WEB)
    list(APPEND notices ${FAUNAKIT_WEB_NOTICES})
endif()

set(terms ${PROJECT_SOURCE_DIR}/packaging/copyright)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${terms})
file(READ ${terms} preamble)
faunakit_write_notices(${PROJECT_BINARY_DIR}/copyright "${preamble}" ${notices})
