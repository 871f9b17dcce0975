#pragma once

#include "pack/entity.h"

namespace fauna {

/// The settings and every section, as an export lays them out.
[[nodiscard]] const Schema& exportSchema();
[[nodiscard]] Tree exportTree(const Pack& pack);

/// The whole pack as one YAML file, with no comments or unknown keys. Equal packs give equal bytes.
[[nodiscard]] std::string exportText(const Pack& pack);

/// The text that a new pack.yaml or export starts from: the format is stated even though it is the default.
[[nodiscard]] std::string formatLine();

} // namespace fauna
