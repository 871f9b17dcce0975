#pragma once

#include "base/text.h"

namespace fauna::dwarf {

/// "'A', 'B', 'C', 'D', 'E' and 7 more", so that one message can speak of many creatures.
[[nodiscard]] inline std::string listOfNames(const Names& names) {
    constexpr std::size_t maxShown = 5;
    Names shown;
    for (std::size_t i = 0; i < names.size() && i < maxShown; ++i)
        shown.push_back(inQuotes(names[i]));
    const std::size_t more = names.size() - shown.size();
    return joined(shown, ", ") + (more > 0 ? " and " + std::to_string(more) + " more" : "");
}

} // namespace fauna::dwarf
