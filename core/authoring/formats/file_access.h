#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

#include <functional>

namespace fauna {

/// How a reader reaches other files. Formats touch no disk themselves.
struct FileAccess {
    std::function<Result<std::string>(const std::string& path)> read = {};
    /// The sorted names in a folder. It fails for anything else, and may be null if there are no folders.
    std::function<Result<Names>(const std::string& path)> list = {};
};

} // namespace fauna
