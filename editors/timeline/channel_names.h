#pragma once

#include "base/diagnostic.h"
#include "base/text.h"
#include "document/qt_strings.h"

#include <QObject>

namespace fauna {

/// A key's channel in words, such as "Fore feet" or "Head bone".
[[nodiscard]] inline QString channelName(const Path& channel) {
    QString words = toQt(asWords(channel.back()));
    if (channel.size() == 1)
        return words;
    if (channel.front() == "bones")
        return QObject::tr("%1 bone").arg(words);
    return (channel.front() == "reach" ? QObject::tr("%1 tip") : QObject::tr("%1 pose")).arg(words);
}

} // namespace fauna
