#pragma once

#include "lab/arena_desk.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace fauna {

/// The picked animal's state, registers and program, with its next instruction marked.
class DwellerPanel : public QWidget {
    Q_OBJECT
public:
    explicit DwellerPanel(ArenaDesk& desk);

private:
    void refresh();
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    ArenaDesk& m_desk;
    QLabel* m_facts;
    QListWidget *m_registers, *m_listing;
    std::shared_ptr<const Program> m_listed;
};

} // namespace fauna
