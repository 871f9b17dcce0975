#pragma once

#include "base/utf8_text.h"
#include "pack/entity.h"

namespace fauna {

/// The largest file that is read.
inline constexpr std::size_t maxFileBytes = std::size_t{16} << 20;

/// One file as it was read. It is never changed; a save makes a new one.
struct SourceFile {
    std::string name; ///< From the pack's folder, with forward slashes.
    Provenance bytes;
    Provenance firstBytes; ///< Its bytes before any save changed them, by which a renamed entity finds it.
    DecodedText decoded;
    std::optional<Tree> tree; ///< Absent if the file could not be parsed.
    Pack content;             ///< The entity that it holds or, for an export, the whole pack.
    Diagnostics problems;     ///< Already located.
};

using SourceFilePtr = std::shared_ptr<const SourceFile>;

/// The text behind a pack: a file for each entity, or one export filed under the settings.
struct PackSource {
    std::map<EntityRef, SourceFilePtr> files;
    bool isExport = false;
    Diagnostics problems; ///< About files that hold no entity.
};

struct NamedBytes {
    std::string name;
    std::string bytes;
};

/// Turns a file's bytes into text. The runtime takes UTF-8; the tools pass a decoder that knows more.
using TextDecoder = Result<DecodedText> (*)(std::string_view bytes);

[[nodiscard]] Result<DecodedText> decodeUtf8Export(std::string_view bytes);

/// The entity that a file of a pack's folder stands for; nothing if it is not a pack file.
[[nodiscard]] std::optional<EntityRef> entityOfFile(std::string_view name);
[[nodiscard]] std::string fileOfEntity(const EntityRef& entity);

/// Never fails. A file that cannot be parsed gives an error and an entity of defaults.
[[nodiscard]] SourceFile readEntityFile(NamedBytes file, const EntityRef& entity, TextDecoder decode);
[[nodiscard]] PackSource readFolder(std::vector<NamedBytes> files, TextDecoder decode = decodeUtf8Export);
[[nodiscard]] PackSource readExport(NamedBytes file, TextDecoder decode = decodeUtf8Export);

[[nodiscard]] Pack packOf(const PackSource& source);

/// The source's own problems, and `found` with files and lines added, in reading order.
/// Those that only follow from a value or file that could not be read are left out.
[[nodiscard]] Diagnostics locate(const PackSource& source, const Diagnostics& found);

} // namespace fauna
