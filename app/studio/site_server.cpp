#include "studio/site_server.h"

#include "bundled/bundled.h"
#include "document/strings.h"
#include "save/export.h"

#include <QTcpSocket>
#include <QUuid>

namespace fauna {

SiteServer::SiteServer(QObject* parent)
    : QTcpServer(parent), m_secret(QUuid::createUuid().toString(QUuid::Id128)) {
    connect(this, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = nextPendingConnection()) {
            socket->setReadBufferSize(1 << 16);
            connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
                    return;
                socket->write(answerTo(socket->readAll().split('\n').front()));
                socket->disconnectFromHost();
            });
        }
    });
}

QUrl SiteServer::serve(const Pack& pack) {
    m_files = playerFiles();
    m_files.push_back({"export.yaml", exportText(pack)});
    return isListening() || listen(QHostAddress::LocalHost)
               ? QUrl(QString("http://127.0.0.1:%1/%2/index.html").arg(serverPort()).arg(m_secret))
               : QUrl();
}

QByteArray SiteServer::answerTo(const QByteArray& requestLine) const {
    static const QHash<QString, QByteArray> types{{"html", "text/html"},        {"mjs", "text/javascript"},
                                                  {"js", "text/javascript"},    {"css", "text/css"},
                                                  {"wasm", "application/wasm"}, {"svg", "image/svg+xml"}};
    QString path = QUrl(requestLine.split(' ').value(1)).path();
    path += path.endsWith('/') ? "index.html" : "";
    for (const NamedBytes& file : m_files)
        if (path == "/" + m_secret + "/" + toQt(file.name))
            return "HTTP/1.0 200 OK\r\nCache-Control: no-cache\r\nContent-Type: " +
                   types.value(path.section('.', -1), "text/plain") + "\r\n\r\n" +
                   QByteArray::fromStdString(file.bytes);
    return "HTTP/1.0 404 Not Found\r\n\r\n";
}

} // namespace fauna
