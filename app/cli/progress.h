#pragma once

#include "base/maths.h"
#include "delivery/progress.h"

#include <iostream>
#include <unistd.h>
#include <utility>

namespace fauna::cli {

/// A percentage on standard error, if that is a terminal and the work is long.
class Progress {
public:
    Progress(int total, int longFrom)
        : m_total(total), m_isShown(total >= longFrom && isatty(STDERR_FILENO) != 0) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { std::cerr << (m_isShown ? "\r    \r" : ""); }

    void reach(int done) {
        const int percent = floorToInt(100.0 * done / std::max(m_total, 1));
        if (m_isShown && std::exchange(m_percent, percent) != percent)
            std::cerr << '\r' << percent << '%' << std::flush;
    }

private:
    int m_total;
    bool m_isShown;
    int m_percent = -1;
};

/// Runs `work(report)`, and shows its progress if it `isLong`.
template <class Work> auto withProgress(bool isLong, const Work& work) {
    constexpr int whole = 100;
    Progress progress(whole, isLong ? 0 : whole + 1);
    return work([&](double done) {
        progress.reach(floorToInt(done * whole));
        return true;
    });
}

} // namespace fauna::cli
