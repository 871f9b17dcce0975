#pragma once

#include "formats/dwarf/creature.h"

#include <functional>

namespace fauna {

using FileReader = std::function<Result<std::string>(const std::string& path)>;

/// Dwarf Fortress creature raws, from 40d to v50.
struct DwarfFile {
    std::vector<dwarf::Creature> creatures; ///< In file order.
    Names patches; ///< Edits to other files' creatures, as in CUT_CREATURE:DEER. They are not applied.
};

[[nodiscard]] bool looksLikeDwarfRaws(std::string_view text);

/// Seeks parents and variations in the file, then in the c_variation_default.txt beside `path`, then in
/// `companions`. With an empty `read`, it has only the file. What is not found gives a warning.
[[nodiscard]] Result<DwarfFile> readDwarfFile(const std::string& path, std::string_view bytes,
                                              const FileReader& read, const Names& companions);

} // namespace fauna
