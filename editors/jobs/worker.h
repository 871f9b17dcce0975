#pragma once

#include "jobs/deliver_result.h"

#include <QThreadPool>

namespace fauna {

/// Owns a value that only its own thread touches. Requests run in the order that they were made.
/// Declare it as its owner's last member, so that it stops before the rest is destroyed.
template <class T> class Worker : public QObject {
public:
    Worker() { m_pool.setMaxThreadCount(1); }
    ~Worker() override { m_pool.waitForDone(); }

    /// `work(value)` must capture by value. `done(result)` runs on the GUI thread.
    template <class Work, class Done> void ask(const Work& work, const Done& done) {
        ++m_pending;
        m_pool.start([this, work, done] {
            const auto deliver = [this, done](const auto& result) {
                --m_pending;
                done(result);
            };
            workAndDeliver(
                this, [&] { return work(m_value); }, deliver, [this] { --m_pending; });
        });
    }

    /// Blocks until `work` and all before it are done.
    template <class Work> auto wait(const Work& work) {
        m_pool.waitForDone();
        return work(m_value);
    }

    [[nodiscard]] bool isBusy() const { return m_pending > 0; }

private:
    T m_value;
    int m_pending = 0;
    QThreadPool m_pool;
};

} // namespace fauna
