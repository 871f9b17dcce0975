#pragma once

#include "commands.h"

namespace fauna::cli {

using Command = Report (*)(const Arguments&);

struct Invocation {
    Command command = nullptr; ///< Null once help, the version or a usage error has been printed.
    Arguments arguments;
    int status = 0; ///< The exit status, if there is no command.
};

[[nodiscard]] Invocation parseCommandLine(int count, char** words);

} // namespace fauna::cli
