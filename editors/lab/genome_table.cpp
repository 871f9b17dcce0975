#include "lab/genome_table.h"

#include "document/qt_strings.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace fauna {

class GenomeTable::Rows : public QAbstractTableModel {
public:
    enum Column { Id, Animals, Comment, Mutations, Length, Founded, Centre, Columns };
    using QAbstractTableModel::QAbstractTableModel;

    void setGenomes(std::vector<Genome> genomes) {
        beginResetModel();
        m_genomes = std::move(genomes);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : countOf(m_genomes);
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return Columns; }

    [[nodiscard]] QVariant headerData(int column, Qt::Orientation /*way*/, int role) const override {
        const QStringList titles{tr("Genome"), tr("Alive"),   tr("Comment"), tr("Changes"),
                                 tr("Length"), tr("Founded"), tr("Centre")};
        const QStringList tips{tr("Its number, in the order of founding"),
                               tr("Its living animals"),
                               tr("Yours, typed below"),
                               tr("Mutations and crossings since its root"),
                               tr("Instructions"),
                               tr("The step"),
                               tr("Its centre of gravity: the mean birthplace, marked with a cross")};
        if (role == Qt::DisplayRole)
            return titles[column];
        return role == Qt::ToolTipRole ? tips[column] : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Genome& genome = m_genomes[index.row()];
        if (role != Qt::DisplayRole)
            return role == Qt::DecorationRole && index.column() == Id ? genomeColour(genome.hue) : QVariant();
        const Vec2 centre = genome.centreOfGravity();
        return QVariantList{genome.id,
                            genome.living,
                            toQt(genome.comment),
                            genome.mutations,
                            countOf(*genome.program),
                            qlonglong{genome.founded},
                            genome.births > 0
                                ? tr("%1, %2").arg(roundToInt(centre.x)).arg(roundToInt(centre.y))
                                : QString()}[index.column()];
    }

private:
    std::vector<Genome> m_genomes;
};

GenomeTable::GenomeTable(ArenaController& controller)
    : m_controller(controller), m_rows(new Rows(this)), m_view(new QTreeView),
      m_least(choiceBox(tr("Which genomes to list"), 7)), m_search(new QLineEdit), m_comment(new QLineEdit) {
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(m_rows);
    m_view->setModel(sorted);
    m_view->setObjectName("genomes");
    m_view->setAccessibleName(tr("Genomes"));
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setSortingEnabled(true);
    m_view->setMinimumHeight(6 * fontMetrics().height());
    m_view->sortByColumn(Rows::Animals, Qt::DescendingOrder);
    m_view->setAutoScroll(false);
    m_view->header()->resizeSections(QHeaderView::ResizeToContents);
    m_least->addItems({tr("All"), tr("Living"), tr("Two or more")});
    m_least->setObjectName("genome-filter");
    m_search->setObjectName("genome-search");
    m_search->setPlaceholderText(tr("Number or comment"));
    m_search->setAccessibleName(tr("Search the genomes"));
    m_comment->setObjectName("genome-comment");
    m_comment->setPlaceholderText(tr("Comment on the selected genome"));
    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setMaxLength(200);

    auto* filters = new QHBoxLayout;
    filters->addWidget(m_least);
    filters->addWidget(m_search, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(filters);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_comment);

    // Queued, so that the rows are not replaced in the middle of a click on one.
    connect(&controller, &ArenaController::lineagesChanged, this, &GenomeTable::refresh,
            Qt::QueuedConnection);
    connect(m_least, &QComboBox::activated, this, &GenomeTable::refresh);
    connect(m_search, &QLineEdit::textChanged, this, &GenomeTable::refresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (!m_isRefreshing)
                    m_controller.select(index.siblingAtColumn(Rows::Id).data().toInt());
            });
    connect(m_comment, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_controller.edit([id = m_commented, comment = text.toStdString()](Arena& arena) {
            if (Genome* genome = arena.genomes().find(id))
                genome->comment = comment;
        });
    });
}

void GenomeTable::refresh() {
    if (!isVisible())
        return;
    const Genome* selected = m_controller.selected();
    const GenomeId id = selected != nullptr ? selected->id : 0;
    m_comment->setEnabled(selected != nullptr);
    if (std::exchange(m_commented, id) != id)
        m_comment->setText(selected != nullptr ? toQt(selected->comment) : QString());

    const QString wanted = m_search->text().trimmed();
    std::vector<Genome> listed;
    for (const Genome& genome : m_controller.genomes())
        if (genome.living >= m_least->currentIndex() &&
            (toQt(genome.comment).contains(wanted, Qt::CaseInsensitive) ||
             QString::number(genome.id).startsWith(wanted)))
            listed.push_back(genome);
    m_isRefreshing = true;
    const int scrolled = m_view->verticalScrollBar()->value();
    m_rows->setGenomes(std::move(listed));
    m_view->setCurrentIndex(
        m_view->model()
            ->match(m_view->model()->index(0, Rows::Id), Qt::DisplayRole, id, 1, Qt::MatchExactly)
            .value(0));
    m_view->verticalScrollBar()->setValue(scrolled);
    m_isRefreshing = false;
}

} // namespace fauna
