#include "widgets/empty_hint.h"

#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QLabel>

namespace fauna {

void hintWhenEmpty(QAbstractItemView& view, const QString& text) {
    QLabel* hint = hintLabel(text);
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(false);
    hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(view.viewport()))->addWidget(hint);
    view.viewport()->layout()->setSizeConstraint(QLayout::SetNoConstraint);

    const QAbstractItemModel* model = view.model();
    const auto follow = [hint, model] { hint->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::rowsInserted, hint, follow);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, hint, follow);
    QObject::connect(model, &QAbstractItemModel::modelReset, hint, follow);
    follow();
}

} // namespace fauna
