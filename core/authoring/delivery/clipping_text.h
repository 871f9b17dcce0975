#pragma once

#include "modelling/clipping.h"

// A clipping as YAML for the clipboard: an export of its small pack, after a `copied` list of its items'
// paths.
namespace fauna {

[[nodiscard]] std::string clippingText(const Clipping& clipping);

[[nodiscard]] bool looksLikeClipping(std::string_view text);

/// The text may have been edited, so its errors have lines.
[[nodiscard]] Result<Clipping> readClipping(const std::string& text);

} // namespace fauna
