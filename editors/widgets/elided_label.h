#pragma once

#include <QLabel>

namespace fauna {

/// One quiet line of plain text, which ends in an ellipsis where it does not fit.
class ElidedLabel : public QLabel {
public:
    ElidedLabel() {
        setTextFormat(Qt::PlainText);
        setForegroundRole(QPalette::PlaceholderText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    void setFullText(const QString& text) {
        m_full = text;
        setText(fontMetrics().elidedText(text, Qt::ElideRight, width()));
    }

private:
    void resizeEvent(QResizeEvent* /*event*/) override { setFullText(m_full); }

    QString m_full;
};

} // namespace fauna
