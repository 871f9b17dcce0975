# Writes OUTPUT, a source file that defines fauna::embeddedFiles() from FILES, a list of NAME=PATH.

set(rows "")
foreach(entry ${FILES})
    string(REGEX MATCH "^([^=]+)=(.+)$" whole "${entry}")
    set(name "${CMAKE_MATCH_1}")
    file(SIZE "${CMAKE_MATCH_2}" size)
    file(READ "${CMAKE_MATCH_2}" hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND rows "        {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"bundled/embedded_files.h\"

#pragma GCC diagnostic ignored \"-Woverlength-strings\"

std::span<const fauna::EmbeddedFile> fauna::embeddedFiles() {
    static constexpr EmbeddedFile files[] = {
${rows}    };
    return files;
}
")
