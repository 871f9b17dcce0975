#include "jobs/chore.h"

#include <mutex>
#include <vector>

namespace fauna {
namespace {

struct Chores {
    std::mutex lock;
    std::vector<const Chore*> oldestFirst;
};

Chores& chores() {
    static Chores all;
    return all;
}

} // namespace

Chore::Chore(QString what) : m_what(std::move(what)) {
    m_age.start();
    const std::scoped_lock guard(chores().lock);
    chores().oldestFirst.push_back(this);
}

Chore::~Chore() {
    const std::scoped_lock guard(chores().lock);
    std::erase(chores().oldestFirst, this);
}

QString Chore::lasting(int milliseconds) {
    const std::scoped_lock guard(chores().lock);
    const std::vector<const Chore*>& all = chores().oldestFirst;
    return !all.empty() && all.front()->m_age.elapsed() >= milliseconds ? all.front()->m_what : QString();
}

} // namespace fauna
