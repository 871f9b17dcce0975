#pragma once

#include <QObject>

#include <exception>

namespace fauna {

/// Runs `work` on this thread, and then `done(result)` on the receiver's. If `work` throws, `failed()` runs
/// there instead and the exception is thrown again there, since on a pool's thread it would end the program.
template <class Work, class Done, class Failed>
void workAndDeliver(QObject* receiver, const Work& work, const Done& done, const Failed& failed) {
    try {
        QMetaObject::invokeMethod(
            receiver, [done, result = work()] { done(result); }, Qt::QueuedConnection);
    } catch (...) {
        const auto rethrow = [failed, error = std::current_exception()] {
            failed();
            std::rethrow_exception(error);
        };
        QMetaObject::invokeMethod(receiver, rethrow, Qt::QueuedConnection);
    }
}

} // namespace fauna
