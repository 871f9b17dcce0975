#pragma once

#include "base/diagnostic.h"

#include <functional>

namespace fauna {

/// Long work calls this now and then with the share of it that is done, from 0 to 1. The work stops, and
/// fails, if it is given false. It may be null.
using ProgressReport = std::function<bool(double done)>;

[[nodiscard]] inline Failure cancelledWork() {
    return failure("it was cancelled");
}

} // namespace fauna
