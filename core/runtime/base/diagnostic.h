#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace fauna {

/// Keys and list positions that lead to a value: {"biomes", "forest", "spawns", "0", "weight"}.
using Path = std::vector<std::string>;

[[nodiscard]] Path operator/(Path path, std::string_view key);
[[nodiscard]] Path operator/(Path path, int index);
[[nodiscard]] Path operator/(Path path, const Path& rest);

enum class Severity { Note, Warning, Error };

/// Something to tell the author. Checks on values know only `path`; `locate` adds the place in the text.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string message; ///< The cause, then the remedy.
    Path path = {};
    std::string file = {};
    int line = 1, column = 1; ///< From 1; columns count characters.

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

[[nodiscard]] std::string_view nameOf(Severity severity);
[[nodiscard]] bool hasErrors(const Diagnostics& problems);
void append(Diagnostics& problems, const Diagnostics& more);

/// `file:line:column: error: text`, on one line.
[[nodiscard]] std::string describe(const Diagnostic& problem);

/// A value, or the errors that prevented it. Warnings and notes may come with either.
template <class T> struct Result {
    std::optional<T> value = {};
    Diagnostics problems = {};

    explicit operator bool() const { return value.has_value(); }
    T& operator*() { return *value; }
    const T& operator*() const { return *value; }
    T* operator->() { return &*value; }
    const T* operator->() const { return &*value; }
};

/// Converts to a failed Result of any type.
struct Failure {
    Diagnostics problems;
    template <class T> operator Result<T>() && { return {std::nullopt, std::move(problems)}; }
};

[[nodiscard]] Failure failure(std::string message, std::string file = {}, int line = 1, int column = 1);

} // namespace fauna
