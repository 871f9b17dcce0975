#pragma once

#include "lab/arena_controller.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTreeView;

namespace fauna {

/// The arena's genomes, to sort, filter, select and comment on.
class GenomeTable : public QWidget {
    Q_OBJECT
public:
    explicit GenomeTable(ArenaController& controller);

private:
    class Rows;
    void refresh();
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    ArenaController& m_controller;
    Rows* m_rows;
    QTreeView* m_view;
    QComboBox* m_least;
    QLineEdit *m_search, *m_comment;
    GenomeId m_commented = 0; ///< Whose comment is in the field.
    bool m_isRefreshing = false;
};

} // namespace fauna
