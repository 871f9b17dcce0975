#include "base/diagnostic.h"

#include <algorithm>

namespace fauna {

Path operator/(Path path, std::string_view key) {
    path.emplace_back(key);
    return path;
}

Path operator/(Path path, int index) {
    return std::move(path) / std::to_string(index);
}

Path operator/(Path path, const Path& rest) {
    path.insert(path.end(), rest.begin(), rest.end());
    return path;
}

std::string_view nameOf(Severity severity) {
    if (severity == Severity::Error)
        return "error";
    return severity == Severity::Warning ? "warning" : "note";
}

bool hasErrors(const Diagnostics& problems) {
    return std::any_of(problems.begin(), problems.end(),
                       [](const Diagnostic& problem) { return problem.severity == Severity::Error; });
}

void append(Diagnostics& problems, const Diagnostics& more) {
    problems.insert(problems.end(), more.begin(), more.end());
}

std::string describe(const Diagnostic& problem) {
    std::string line;
    if (!problem.file.empty())
        line =
            problem.file + ":" + std::to_string(problem.line) + ":" + std::to_string(problem.column) + ": ";
    line += std::string(nameOf(problem.severity)) + ": " + problem.message;
    std::replace_if(
        line.begin(), line.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
    return line;
}

Failure failure(std::string message, std::string file, int line, int column) {
    return {{{.message = std::move(message), .file = std::move(file), .line = line, .column = column}}};
}

} // namespace fauna
