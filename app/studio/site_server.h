#pragma once

#include "load/source.h"

#include <QTcpServer>
#include <QUrl>

namespace fauna {

/// Serves the player and one export from memory, to this machine only.
class SiteServer : public QTcpServer {
    Q_OBJECT
public:
    explicit SiteServer(QObject* parent);

    /// The address of the player; empty if no port could be had.
    [[nodiscard]] QUrl serve(const Pack& pack);

private:
    [[nodiscard]] QByteArray answerTo(const QByteArray& requestLine) const;

    std::vector<NamedBytes> m_files;
    QString m_secret; ///< The folder in the address, which other users of the machine cannot guess.
};

} // namespace fauna
