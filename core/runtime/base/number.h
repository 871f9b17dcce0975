#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fauna {

/// Reads a finite decimal such as `12`, `-.5` or `1e3`, whatever the locale. `010` is ten.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);

/// The shortest decimal that `parseNumber` reads back as `value`, which must be finite.
[[nodiscard]] std::string formatNumber(double value);

} // namespace fauna
