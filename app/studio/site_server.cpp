#include "studio/site_server.h"

#include "bundled/player_site.h"
#include "document/qt_strings.h"
#include "save/pack_export.h"

#include <QHash>
#include <QUuid>

#include <httplib.h>

namespace fauna {
namespace {

constexpr const char* loopback = "127.0.0.1";

std::string mediaTypeOf(const std::string& name) {
    static const QHash<QString, std::string> types{{"html", "text/html"},        {"json", "application/json"},
                                                   {"js", "text/javascript"},    {"css", "text/css"},
                                                   {"wasm", "application/wasm"}, {"svg", "image/svg+xml"}};
    return types.value(toQt(name).section('.', -1), "text/plain");
}

} // namespace

SiteServer::SiteServer(QObject* parent)
    : QObject(parent), m_secret(QUuid::createUuid().toString(QUuid::Id128).toStdString()) {}

SiteServer::~SiteServer() {
    // A server that has not begun to listen ignores a request to stop, so it is asked until it does.
    while (m_listening.valid() &&
           m_listening.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready)
        m_server->stop();
}

QUrl SiteServer::serve(const Pack& pack) {
    std::vector<NamedBytes> files = playerSite(exportText(pack));
    {
        const std::scoped_lock guard(m_filesLock);
        m_files = std::move(files);
    }
    if (m_port < 0)
        start();
    if (m_port < 0)
        return {};
    return {QString("http://%1:%2/%3/index.html").arg(loopback, QString::number(m_port), toQt(m_secret))};
}

void SiteServer::start() {
    m_server = std::make_unique<httplib::Server>();
    // The library's default would let another program listen on the same port.
    m_server->set_socket_options([](socket_t /*socket*/) {});
    // A connection that is kept open would hold up the studio's exit.
    m_server->set_keep_alive_max_count(1).set_keep_alive_timeout(1).set_payload_max_length(0);
    m_server->Get("/" + m_secret + "/([^/]{0,100})", [this](const httplib::Request& request,
                                                            httplib::Response& response) {
        const std::string name = request.matches.length(1) > 0 ? request.matches.str(1) : "index.html";
        const std::optional<std::string> bytes = fileNamed(name);
        response.status = bytes ? 200 : 404;
        response.set_header("Cache-Control", "no-cache");
        if (bytes)
            response.set_content(*bytes, mediaTypeOf(name));
    });
    m_port = m_server->bind_to_any_port(loopback);
    if (m_port >= 0)
        m_listening = std::async(std::launch::async, [this] { return m_server->listen_after_bind(); });
}

std::optional<std::string> SiteServer::fileNamed(const std::string& name) const {
    const std::scoped_lock guard(m_filesLock);
    const auto file = std::ranges::find(m_files, name, &NamedBytes::name);
    return file != m_files.end() ? std::optional(file->bytes) : std::nullopt;
}

} // namespace fauna
