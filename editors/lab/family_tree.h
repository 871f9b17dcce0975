#pragma once

#include "lab/arena_controller.h"

#include <QWidget>

namespace fauna {

/// The genomes as lines through time, each branching from its parent. Lines with no living end are gone.
class FamilyTree : public QWidget {
    Q_OBJECT
public:
    explicit FamilyTree(ArenaController& controller);

private:
    struct Branch {
        const Genome* genome = nullptr;
        QLineF line;
        double parentY = 0;
    };

    [[nodiscard]] std::vector<Branch> branches() const;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    ArenaController& m_controller;
};

} // namespace fauna
