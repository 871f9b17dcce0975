#pragma once

#include "formats/dwarf/dwarf_file.h"
#include "formats/entity_placer.h"
#include "formats/import_job.h"

namespace fauna {

/// Adds a species for each creature, and a biome for each kind of land that they live in, which all the
/// files share. `files` are by name.
[[nodiscard]] Imported importDwarfFiles(Pack& pack, EntityPlacer& placer, const IdMap<DwarfFile>& files,
                                        const Shared<Kit>& placeholder);

} // namespace fauna
