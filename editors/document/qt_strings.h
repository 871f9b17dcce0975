#pragma once

#include <QString>

#include <string_view>

namespace fauna {

[[nodiscard]] inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A diagnostic's message as a sentence.
[[nodiscard]] inline QString asSentence(std::string_view message) {
    const QString text = toQt(message);
    return text.left(1).toUpper() + text.mid(1) + ".";
}

/// For tooltips, which would take a user's text for markup.
[[nodiscard]] inline QString asTip(const QString& text) {
    return "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

/// For menus, tabs and buttons, which would take & for a shortcut.
[[nodiscard]] inline QString asCaption(QString text) {
    return text.replace('&', "&&");
}

} // namespace fauna
