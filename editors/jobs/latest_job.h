#pragma once

#include "jobs/busy_scope.h"
#include "jobs/deliver_result.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace fauna {

/// Runs work off the GUI thread and delivers only the newest request's result.
/// Declare it as its owner's last member, so that it stops before the rest is destroyed.
class LatestJob : public QObject {
public:
    /// `what` shows in the status bar if the work is slow. Work that the designer is waiting for needs a
    /// normal priority, or a busy machine starves it.
    explicit LatestJob(QString what, QThread::Priority priority = QThread::IdlePriority)
        : m_what(std::move(what)) {
        m_pool.setMaxThreadCount(1);
        m_pool.setThreadPriority(priority);
    }
    ~LatestJob() override {
        cancel();
        m_pool.waitForDone();
    }

    void cancel() {
        *m_cancelled = true;
        m_pool.clear();
    }

    /// `work(cancelled)` must capture by value. `done(result)` runs on the GUI thread.
    template <class Work, class Done> void start(const Work& work, const Done& done) {
        cancel();
        m_cancelled = std::make_shared<std::atomic_bool>(false);
        m_pool.start([this, work, done, cancelled = m_cancelled] {
            const BusyScope busy(m_what);
            const auto deliver = [done, cancelled](const auto& result) {
                if (!*cancelled)
                    done(result);
            };
            workAndDeliver(
                this, [&] { return work(std::as_const(*cancelled)); }, deliver, [] {});
        });
    }

private:
    QString m_what;
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>(false);
    QThreadPool m_pool;
};

} // namespace fauna
