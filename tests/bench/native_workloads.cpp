// Serves speed.mjs over a pipe: "KIND SIZE FILE" prepares, and "run TIMES -" answers with microseconds, a
// result, the number of allocations and a hash.
#include "workloads.h"

#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>

namespace {
std::size_t allocations = 0;
} // namespace

void* operator new(std::size_t bytes) {
    ++allocations;
    return std::malloc(bytes);
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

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
        allocations = 0;
        const auto start = std::chrono::steady_clock::now();
        const double result = runWorkload(number);
        const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
        std::cout << taken.count() << ' ' << result << ' ' << allocations << ' ' << hashOfWorkload() << '\n'
                  << std::flush;
    }
}
