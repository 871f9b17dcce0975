#pragma once

#include "formats/dwarf/creature.h"
#include "formats/dwarf/related_files.h"

namespace fauna {

/// Dwarf Fortress creature raws, from 40d to v50.
struct DwarfFile {
    std::vector<dwarf::Creature> creatures; ///< In file order.
    Names patches; ///< Edits to other files' creatures, as in CUT_CREATURE:DEER. They are not applied.
};

[[nodiscard]] bool looksLikeDwarfRaws(std::string_view text);

/// Seeks parents and variations in the file, then in the variations beside `path`, then in its companions.
/// What is not found gives a warning, and so does a faulty creature, which is left out.
[[nodiscard]] Result<DwarfFile> readDwarfFile(const std::string& path, std::string_view bytes,
                                              dwarf::RelatedFiles& relatedFiles,
                                              const std::string& encoding = {});

} // namespace fauna
