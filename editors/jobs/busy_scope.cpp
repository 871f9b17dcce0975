#include "jobs/busy_scope.h"

#include <mutex>
#include <vector>

namespace fauna {
namespace {

struct BusyScopes {
    std::mutex lock;
    std::vector<const BusyScope*> oldestFirst;
};

BusyScopes& busyScopes() {
    static BusyScopes all;
    return all;
}

} // namespace

BusyScope::BusyScope(QString what) : m_what(std::move(what)) {
    m_age.start();
    const std::scoped_lock guard(busyScopes().lock);
    busyScopes().oldestFirst.push_back(this);
}

BusyScope::~BusyScope() {
    const std::scoped_lock guard(busyScopes().lock);
    std::erase(busyScopes().oldestFirst, this);
}

QString BusyScope::lasting(int milliseconds) {
    const std::scoped_lock guard(busyScopes().lock);
    const std::vector<const BusyScope*>& all = busyScopes().oldestFirst;
    return !all.empty() && all.front()->m_age.elapsed() >= milliseconds ? all.front()->m_what : QString();
}

} // namespace fauna
