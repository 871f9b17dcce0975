#include "species/gene_ranges_panel.h"

#include "document/qt_strings.h"
#include "edits/value_edits.h"
#include "species/gene_grips.h"
#include "widgets/theme.h"

#include "document/showcase.h"
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace fauna {
namespace {

enum NarrowingColumn { NameColumn, ValueColumn, ShareColumn, OnlyColumn, ResetColumn };

Tree treeOf(Interval<double> range) {
    return Tree::ofList({Tree::ofNumber(range.low), Tree::ofNumber(range.high)});
}

double shareOf(const Tree& weights, const std::string& option) {
    double sum = 0;
    for (const Tree& weight : weights.children)
        sum += weight.number;
    const Tree* own = weights.find(option);
    return own != nullptr && sum > 0 ? own->number / sum : 0;
}

} // namespace

GeneRangesPanel::GeneRangesPanel(Workspace workspace, EntityRef species)
    : EntityView(workspace, std::move(species)), m_scope(new QComboBox),
      m_removeVariant(iconButton("remove", tr("Remove this variant"))), m_grips(new GeneGrips),
      m_scroll(new QScrollArea) {
    m_scope->setAccessibleName(tr("What to narrow"));
    guardFromWheel(m_scope);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    auto* add = new QPushButton(icon("add"), tr("Variant"));
    add->setMenu(new QMenu(add));
    for (const auto& [id, size] : {std::pair{"male", 1.05}, {"female", 0.95}, {"young", 0.65}})
        add->menu()->addAction(toQt(asWords(id)), this,
                               [this, name = id, scale = size] { addVariant(name, scale); });
    connect(m_scope, &QComboBox::activated, this, [this] { selection().select(entity(), scope()); });
    connect(m_removeVariant, &QToolButton::clicked, this, [this] { document().remove(entity(), scope()); });

    connect(m_grips, &GeneGrips::moved, this,
            [this](const std::string& gene, Interval<double> range, Gesture gesture) {
                document().set(entity(), scope() / "genes" / gene, treeOf(range), gesture);
            });

    auto* header = new QHBoxLayout;
    header->addWidget(m_scope, 1);
    header->addWidget(m_removeVariant);
    header->addWidget(add);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(header);
    layout->addWidget(m_grips, 3);
    layout->addWidget(
        hintLabel(tr("Drag a dot to reshape it. Each gene's two numbers are its lowest and highest.")));
    layout->addWidget(m_scroll, 2);
}

Path GeneRangesPanel::scope() const {
    return m_scope->currentIndex() > 0 ? Path{"variants", m_scope->currentData().toString().toStdString()}
                                       : Path{};
}

void GeneRangesPanel::addVariant(const std::string& id, double size) {
    document().set(entity(), {"variants", id, "size"}, Tree::ofNumber(size));
    m_scope->setCurrentIndex(m_scope->findData(toQt(id)));
    selection().select(entity(), scope());
}

Tree GeneRangesPanel::effective(const Path& path) const {
    const Pack& pack = document().pack();
    for (const Path& owner : {scope(), Path{}})
        if (std::optional<Tree> own = getValue(pack, entity(), owner / path))
            return std::move(*own);
    const Kit& kit = *pack.kits.at(pack.species.at(entity().id)->kit);
    if (const Gene* gene = path[0] == "genes" ? kit.genes.find(path[1]) : nullptr)
        return treeOf(gene->range);
    Tree weights = Tree::ofMap();
    for (const auto& [id, option] : kit.slots.find(path[1])->options)
        weights.add(id, Tree::ofNumber(option.weight));
    return weights;
}

void GeneRangesPanel::refresh() {
    const Pack& pack = document().pack();
    if (!contains(pack, entity()))
        return;
    const Species& species = *pack.species.at(entity().id);
    const QVariant chosen = m_scope->currentData();
    m_scope->clear();
    m_scope->addItem(tr("The whole species"));
    for (const auto& variant : species.variants)
        m_scope->addItem(tr("Variant: %1").arg(toQt(variant.first)), toQt(variant.first));
    m_scope->setCurrentIndex(std::max(m_scope->findData(chosen), 0));
    m_removeVariant->setEnabled(!scope().empty());
    if (const std::optional<Showcase> showcase = showcaseFor(catalog(), entity()))
        m_grips->follow(*showcase, previewSettings().seed(), scope().empty() ? "" : scope().back());

    std::vector<Path> paths;
    const Shared<Kit> kit = pack.kits.contains(species.kit) ? pack.kits.at(species.kit) : Shared<Kit>();
    for (const auto& gene : kit->genes)
        paths.push_back({"genes", gene.first});
    for (const auto& [id, slot] : kit->slots) {
        paths.push_back({"slots", id});
        for (const auto& option : slot.options)
            paths.push_back({"slots", id, option.first});
    }
    if (!std::equal(paths.begin(), paths.end(), m_rows.begin(), m_rows.end(),
                    [](const Path& path, const Row& row) { return path == row.path; }))
        rebuild(paths);

    Tree value;
    for (const Row& row : m_rows) {
        const bool isOption = row.path.size() > 2;
        value = isOption ? value : effective(row.path);
        const bool isOverride = !isOption && getValue(pack, entity(), scope() / row.path);
        QFont marked = font();
        marked.setBold(isOverride);
        row.label->setFont(marked);
        row.reset->setVisible(isOverride);
        if (const Tree* weight = isOption ? value.find(row.path[2]) : &value; row.show)
            row.show(weight != nullptr ? *weight : Tree::ofNumber(0));
        if (isOption)
            row.share->setText(tr("%1%").arg(100 * shareOf(value, row.path[2]), 0, 'f', 0));
    }
}

void GeneRangesPanel::rebuild(const std::vector<Path>& paths) {
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(ValueColumn, 1);
    grid->setColumnMinimumWidth(ResetColumn, 26);
    m_rows.clear();
    for (const Path& path : paths)
        addRow(*grid, path);
    grid->setRowStretch(grid->rowCount(), 1);
    if (QWidget* old = m_scroll->takeWidget())
        old->deleteLater();
    m_scroll->setWidget(form);
}

void GeneRangesPanel::addRow(QGridLayout& grid, const Path& path) {
    const int line = countOf(m_rows);
    const bool isOption = path.size() > 2;
    Row& row = m_rows.emplace_back(Row{
        path, plainLabel(toQt(asWords(path.back()))), iconButton("reset", tr("Remove this override")), {}});
    row.label->setIndent(isOption ? 16 : 0);
    row.reset->setObjectName(toQt("reset " + joined(path, ".")));
    connect(row.reset, &QToolButton::clicked, this,
            [this, path] { document().remove(entity(), scope() / path); });
    grid.addWidget(row.label, line, NameColumn);
    grid.addWidget(row.reset, line, ResetColumn);
    if (path[0] == "slots" && !isOption)
        return;

    // Changing one weight takes the slot's others along, since an override lists every option.
    Schema field = *schemaOf(Section::Species).at(path);
    field.info.range = isOption ? field.info.range : usefulGeneRange;
    const ValueEditor editor =
        makeValueEditor(field, {}, [this, path, isOption](const Tree& value, Gesture gesture) {
            const Path whole{path[0], path[1]};
            Tree next = isOption ? effective(whole) : value;
            if (isOption)
                next.set(path[2], value);
            document().set(entity(), scope() / whole, next, gesture);
        });
    editor.widget->setObjectName(toQt("narrow " + joined(path, ".")));
    editor.widget->setToolTip(isOption ? tr("Its weight; 0 leaves it out")
                                       : tr("The lowest and highest value that a seed may draw"));
    editor.setName(row.label->text());
    row.show = editor.show;
    grid.addWidget(editor.widget, line, ValueColumn, 1, isOption ? 1 : ResetColumn - ValueColumn);
    if (isOption)
        addOptionControls(grid, line, row);
}

void GeneRangesPanel::addOptionControls(QGridLayout& grid, int line, Row& row) {
    row.share = plainLabel();
    row.share->setObjectName(toQt("share " + joined(row.path, ".")));
    row.share->setToolTip(tr("Its share of the seeds, before any exclusions"));
    auto* only = new QToolButton;
    only->setObjectName(toQt("only " + joined(row.path, ".")));
    only->setText(tr("Only"));
    only->setToolTip(tr("Give every seed this option"));
    only->setAutoRaise(true);
    connect(only, &QToolButton::clicked, this, [this, path = row.path] {
        Tree weights = Tree::ofMap();
        weights.add(path[2], Tree::ofNumber(1));
        document().set(entity(), scope() / path[0] / path[1], weights);
    });
    grid.addWidget(row.share, line, ShareColumn, Qt::AlignRight);
    grid.addWidget(only, line, OnlyColumn);
}

} // namespace fauna
