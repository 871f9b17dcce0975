#pragma once

#include "save/stored_pack.h"

#include <functional>

// The one way out for files that are not a pack's own: exports, pictures, tables and arenas.
namespace fauna {

struct Output {
    FilePath path;
    std::string bytes;
    /// For a file that the user did not name: tells whether the one that is there now was written by
    /// Faunakit. Null for a file that the user named.
    std::function<bool()> isOurs = {};
};

struct OverwriteRules {
    const StoredPack* openPack = nullptr; ///< Its files are safe even where they are reached through links.
    bool force = false;                   ///< Allows replacing foreign files, though never a pack's.
};

/// Whether writing would replace a file that the user did not name and Faunakit did not write.
[[nodiscard]] bool replacesForeignFile(const Output& output);

/// An error for each output that the rules forbid.
[[nodiscard]] Diagnostics refusalOfOutputs(const std::vector<Output>& outputs, const OverwriteRules& rules);

/// Writes nothing if any output is refused. The files of one folder are one transaction. If a later folder
/// fails, a note after the error names the files that were written.
[[nodiscard]] Diagnostics writeOutputs(const std::vector<Output>& outputs, const OverwriteRules& rules = {});

/// For `Output::isOurs`: whether the file holds `mark`.
[[nodiscard]] std::function<bool()> fileHolds(FilePath path, std::string mark);

} // namespace fauna
