#include "widgets/notice_bar.h"

#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace fauna {

NoticeBar::NoticeBar() {
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->setSpacing(1);
}

void NoticeBar::post(const QString& name, const QString& text, const QList<Choice>& choices) {
    dismiss(name);
    auto* notice = new QFrame;
    notice->setObjectName(name);
    notice->setStyleSheet("QFrame { background: #5c4420; color: white; }");
    QLabel* words = plainLabel(text);
    words->setWordWrap(true);
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(notice);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(words, 1);
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.text);
        button->setObjectName(choice.name);
        connect(button, &QPushButton::clicked, this, choice.run);
        row->addWidget(button);
    }
    layout()->addWidget(notice);
}

void NoticeBar::dismiss(const QString& name) {
    if (auto* notice = findChild<QFrame*>(name, Qt::FindDirectChildrenOnly)) {
        notice->setObjectName({});
        notice->hide();
        notice->deleteLater();
    }
}

} // namespace fauna
