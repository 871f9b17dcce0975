# Installs the manual so that its links work outside a checkout. A source file that a page links to goes along, under source/.
# It runs at install time, with `source`, `staging` and `destination` set to three folders.

file(REMOVE_RECURSE ${staging})
file(COPY ${source}/docs/ ${source}/CHANGELOG.md DESTINATION ${staging} PATTERN redraw EXCLUDE PATTERN film_studio EXCLUDE)
file(GLOB pages ${staging}/*.md)
foreach(page ${pages})
    file(READ ${page} text)
    string(REPLACE "](docs/" "](" text "${text}")
    string(REPLACE "](app/" "](../app/" text "${text}")
    string(REGEX MATCHALL "\\(\\.\\./[^)#]+" links "${text}")
    foreach(link ${links})
        string(REPLACE "(../" "" linked ${link})
        get_filename_component(folder ${linked} DIRECTORY)
        # A README describes its folder.
        if(linked MATCHES "README.md$")
            set(linked ${folder}/)
        endif()
        file(COPY ${source}/${linked} DESTINATION ${staging}/source/${folder} PATTERN node_modules EXCLUDE)
    endforeach()
    string(REPLACE "](../" "](source/" text "${text}")
    file(WRITE ${page} "${text}")
endforeach()
file(INSTALL ${staging}/ DESTINATION ${destination} MESSAGE_NEVER)
