// Serves speed.mjs over a pipe: "KIND SIZE FILE" prepares, and "run TIMES -" answers with microseconds and a
// result.
#include "workloads.h"

#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>

int main() {
    std::string command, file;
    std::cout.precision(17);
    for (int number = 0; std::cin >> command >> number && std::getline(std::cin >> std::ws, file);) {
        if (command != "run") {
            std::ostringstream text;
            text << std::ifstream(file).rdbuf();
            prepareWorkload(command.c_str(), number, text.str().c_str());
            continue;
        }
        const auto start = std::chrono::steady_clock::now();
        const double result = runWorkload(number);
        const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
        std::cout << taken.count() << ' ' << result << '\n' << std::flush;
    }
}
