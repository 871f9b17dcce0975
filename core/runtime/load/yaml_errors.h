#pragma once

#include <optional>
#include <string>
#include <string_view>

// yaml-cpp often fails far from the cause, in its own terms. These name the cause.
namespace fauna {

struct SyntaxError {
    std::size_t offset = 0;
    std::string message;
};

/// Faults that yaml-cpp would misread, or take long to refuse.
[[nodiscard]] std::optional<SyntaxError> screenYaml(std::string_view text);

/// The likely cause of a failure that yaml-cpp reported at `offset`.
[[nodiscard]] SyntaxError explainFailure(std::string_view text, std::size_t offset,
                                         std::string_view reported);

/// An error if only white space, with a tab in it, stands before `offset` on its line.
[[nodiscard]] std::optional<SyntaxError> tabBefore(std::string_view text, std::size_t offset);

inline constexpr std::size_t maxNesting = 32;
[[nodiscard]] SyntaxError tooDeep(std::size_t offset);

} // namespace fauna
