#pragma once

#include <QWidget>

#include <functional>

namespace fauna {

/// Lines above the editors that ask for a decision without stopping the work.
class NoticeBar : public QWidget {
    Q_OBJECT
public:
    struct Choice {
        QString name, text;
        std::function<void()> run;
    };

    NoticeBar();

    /// Replaces any notice of that name. Its text is never taken for markup.
    void post(const QString& name, const QString& text, const QList<Choice>& choices = {});
    void dismiss(const QString& name);
};

} // namespace fauna
