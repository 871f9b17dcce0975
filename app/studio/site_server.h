#pragma once

#include "load/pack_source.h"

#include <QObject>
#include <QUrl>

#include <future>
#include <mutex>

namespace httplib {
class Server;
} // namespace httplib

namespace fauna {

/// Serves the player and one export from memory, to this machine only.
class SiteServer : public QObject {
    Q_OBJECT
public:
    explicit SiteServer(QObject* parent);
    ~SiteServer() override;

    /// The address of the player; empty if no port could be had.
    [[nodiscard]] QUrl serve(const Pack& pack);

private:
    void start();
    /// Called on the server's threads.
    [[nodiscard]] std::optional<std::string> fileNamed(const std::string& name) const;

    std::string m_secret; ///< The folder in the address, which other users of the machine cannot guess.
    mutable std::mutex m_filesLock;
    std::vector<NamedBytes> m_files;
    std::unique_ptr<httplib::Server> m_server;
    int m_port = -1;
    std::future<bool> m_listening;
};

} // namespace fauna
