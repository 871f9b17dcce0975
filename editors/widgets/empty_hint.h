#pragma once

#include <QString>

class QAbstractItemView;

namespace fauna {

/// Shows one line of `text` in the middle of a list or table while it has no rows. The view must keep its
/// model.
void hintWhenEmpty(QAbstractItemView& view, const QString& text);

} // namespace fauna
