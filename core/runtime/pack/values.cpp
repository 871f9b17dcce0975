#include "pack/values.h"

namespace fauna {

bool isSameId(const std::string& a, std::string_view b) {
    return a.size() == b.size() && (b.empty() || (a[0] == b[0] && a == b));
}

} // namespace fauna
