#pragma once

#include <span>
#include <string_view>

namespace fauna {

struct EmbeddedFile {
    std::string_view name, bytes;
};

/// Defined in a source file that packaging/cmake/embed_files.cmake writes.
[[nodiscard]] std::span<const EmbeddedFile> embeddedFiles();

} // namespace fauna
