#include "command_line_parser.h"
#include "save/system_files.h"

#include <iostream>

using namespace fauna;
using namespace fauna::cli;

namespace {

Report run(const Invocation& invocation) {
    try {
        return invocation.command(invocation.arguments);
    } catch (const CommandError& refusal) {
        return {{}, Json::object(), refusal.problems};
    }
}

int print(Report report, bool asJson) {
    report.json["problems"] = Json::array();
    for (const Diagnostic& problem : report.problems) {
        std::cerr << (problem.file.empty() ? "faunakit: " : "") << describe(problem) << '\n';
        report.json["problems"].push_back({{"severity", nameOf(problem.severity)},
                                           {"file", problem.file},
                                           {"line", problem.line},
                                           {"column", problem.column},
                                           {"message", problem.message}});
    }
    if (asJson)
        std::cout << report.json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
    else
        std::cout << report.text;
    return hasErrors(report.problems) || !std::cout.flush() ? 1 : 0;
}

} // namespace

int main(int count, char** words) try {
    surviveFileSizeLimit();
    const Invocation invocation = parseCommandLine(count, words);
    return invocation.command != nullptr ? print(run(invocation), invocation.arguments.json)
                                         : invocation.status;
} catch (const std::exception& error) {
    std::cerr << "faunakit: error: " << error.what() << '\n';
    return 1;
}
