#pragma once

#include "lab/arena_desk.h"

#include <QWidget>

namespace fauna {

/// The genomes as lines through time, each branching from its parent. Lines with no living end are gone.
class FamilyTree : public QWidget {
    Q_OBJECT
public:
    explicit FamilyTree(ArenaDesk& desk);

private:
    struct Branch {
        const Genome* genome = nullptr;
        QLineF line;
        double parentY = 0;
    };

    [[nodiscard]] std::vector<Branch> branches() const;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    ArenaDesk& m_desk;
};

} // namespace fauna
