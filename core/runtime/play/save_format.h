#pragma once

#include "play/saved_world.h"

// The tables and columns of a save, with the range of every value.
namespace fauna {

struct EncodedSave {
    std::string bytes;
    bool isExact = true; ///< Otherwise a value had to be brought into its range.
};

[[nodiscard]] EncodedSave encodeSave(SavedWorld saved);

/// It fails unless every value is in range and every row refers to rows that exist.
[[nodiscard]] Result<SavedWorld> decodeSave(std::string_view bytes);

} // namespace fauna
