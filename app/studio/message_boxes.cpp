#include "studio/message_boxes.h"

#include "document/qt_strings.h"

#include <QDir>

namespace fauna {

QMessageBox::StandardButton ask(QWidget* parent, QMessageBox::Icon kind, const QString& text,
                                const QString& detail, QMessageBox::StandardButtons buttons) {
    QMessageBox box(kind, QObject::tr("Faunakit"), detail.isEmpty() ? text : text + "\n\n" + detail, buttons,
                    parent);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool succeeded(QWidget* parent, const QString& failure, const Diagnostics& problems) {
    constexpr int maxShown = 6;
    QStringList lines;
    for (const Diagnostic& problem : problems)
        if (problem.severity == Severity::Error && lines.size() < maxShown)
            lines << toQt(describe(problem));
    if (!lines.isEmpty())
        ask(parent, QMessageBox::Warning, failure, lines.join("\n\n"));
    return lines.isEmpty();
}

void finishTyping(QWidget& window) {
    if (QWidget* field = window.focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

QString pathBeside(const Document& document, const QString& name) {
    const StoredPack* stored = document.stored();
    return (stored != nullptr ? QFileInfo(QDir::cleanPath(toQt(stored->path().string()))).absoluteDir()
                              : QDir::current())
        .filePath(name);
}

} // namespace fauna
