#pragma once

#include "lab/arena_controller.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace fauna {

/// The picked animal's state, registers and program, with its next instruction marked.
class ArenaAnimalPanel : public QWidget {
    Q_OBJECT
public:
    explicit ArenaAnimalPanel(ArenaController& controller);

private:
    void refresh();
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    ArenaController& m_controller;
    QLabel* m_facts;
    QListWidget *m_registers, *m_listing;
    std::shared_ptr<const Program> m_listed;
};

} // namespace fauna
