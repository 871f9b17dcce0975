#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

#include <map>

namespace fauna {

/// What no longer fitted when a save was restored. Equal messages are counted, and given once.
class Misfits {
public:
    void add(const std::string& message) { ++m_counts[message]; }

    [[nodiscard]] Diagnostics warnings() const {
        Diagnostics all;
        for (const auto& entry : m_counts)
            all.push_back({.severity = Severity::Warning,
                           .message = replaced(entry.first, countMark, std::to_string(entry.second)),
                           .file = "save"});
        return all;
    }

    /// Stands in a message for how often it was added.
    static constexpr const char* countMark = "{count}";

private:
    std::map<std::string, int> m_counts;
};

} // namespace fauna
