#include "lab/family_tree.h"

#include <QMouseEvent>
#include <QPainter>
#include <ranges>

namespace fauna {

FamilyTree::FamilyTree(ArenaController& controller) : m_controller(controller) {
    setAccessibleName(tr("Family tree"));
    setToolTip(tr(
        "Each line is a genome, from its founding. Thick ones have many animals. Click one to select it."));
    connect(&controller, &ArenaController::lineagesChanged, this, qOverload<>(&QWidget::update));
}

/// A living genome has a row of its own, and a dead one shares its first child's.
std::vector<FamilyTree::Branch> FamilyTree::branches() const {
    const std::vector<Genome>& genomes = m_controller.genomes();
    const auto ownsRow = [](const Genome& genome) { return genome.living > 0 || genome.children == 0; };
    std::map<GenomeId, int> rowsUnder, nextRow, rowOf;
    std::map<GenomeId, std::int64_t> lastBranching;
    for (const Genome& genome : std::views::reverse(genomes)) {
        rowsUnder[genome.parent] += rowsUnder[genome.id] += ownsRow(genome) ? 1 : 0;
        lastBranching.emplace(genome.parent, genome.founded);
    }
    const QRectF area = QRectF(rect()).adjusted(8, 8, -8, -fontMetrics().height() - 8);
    const auto yOf = [&](int row) { return area.top() + (row + 0.5) * area.height() / rowsUnder[0]; };
    const auto xOf = [&](std::int64_t step) {
        return area.left() + area.width() * static_cast<double>(step) /
                                 static_cast<double>(m_controller.report().steps + 1);
    };
    std::vector<Branch> all;
    for (const Genome& genome : genomes) {
        const int row = rowOf[genome.id] = nextRow[genome.parent];
        nextRow[genome.parent] += rowsUnder[genome.id];
        nextRow[genome.id] = row + (ownsRow(genome) ? 1 : 0);
        double end = xOf(genome.founded) + 4;
        if (genome.living > 0)
            end = area.right();
        else if (genome.children > 0)
            end = xOf(lastBranching[genome.id]);
        all.push_back({&genome, QLineF(xOf(genome.founded), yOf(row), end, yOf(row)),
                       yOf(genome.parent != 0 ? rowOf[genome.parent] : row)});
    }
    return all;
}

void FamilyTree::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), arenaFloor);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Branch& branch : branches()) {
        QColor colour =
            branch.genome == m_controller.selected() ? Qt::white : genomeColour(branch.genome->hue);
        painter.setPen(QPen(colour, 0.8 + std::min(std::sqrt(branch.genome->living) / 2, 4.0), Qt::SolidLine,
                            Qt::FlatCap));
        painter.drawLine(branch.line);
        colour.setAlpha(110);
        painter.setPen(colour);
        painter.drawLine(branch.line.p1(), QPointF(branch.line.x1(), branch.parentY));
    }
    painter.setPen(Qt::lightGray);
    painter.drawText(rect().adjusted(8, 0, -8, -3), Qt::AlignBottom, tr("Step 0"));
    painter.drawText(rect().adjusted(8, 0, -8, -3), Qt::AlignBottom | Qt::AlignRight, tr("Now"));
}

void FamilyTree::mousePressEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    GenomeId nearest = 0;
    double least = 12;
    for (const Branch& branch : branches()) {
        const double gap = std::abs(at.y() - branch.line.y1()) +
                           std::max({branch.line.x1() - at.x(), at.x() - branch.line.x2(), 0.0});
        nearest = gap < std::exchange(least, std::min(gap, least)) ? branch.genome->id : nearest;
    }
    m_controller.select(nearest);
}

} // namespace fauna
