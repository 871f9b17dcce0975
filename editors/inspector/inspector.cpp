#include "inspector/inspector.h"

#include "document/qt_strings.h"
#include "edits/value_edits.h"
#include "modelling/field_suggestions.h"
#include "save/yaml_writer.h"
#include "widgets/elided_label.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace fauna {
namespace {

using Kind = Schema::Kind;
constexpr int indent = 14;

/// A key as a label, without the unit that its field shows anyway.
std::string captionOf(const std::string& key, const Schema& schema) {
    const std::string unitSuffix = "_" + replaced(schema.info.unit, "²", "2");
    const std::string words =
        asWords(key.substr(0, key.size() - (key.ends_with(unitSuffix) ? unitSuffix.size() : 0)));
    return replaced(words, " froude", " Froude");
}

/// A value in a few words, for a row that is folded.
std::string gistOf(const Tree& value) {
    Names items;
    for (const Tree& item : value.children)
        items.push_back(gistOf(item));
    if (value.isMap())
        return "…";
    return value.isList() ? joined(items, " ") : replaced(writeFlow(value), "_", " ");
}

/// Such as "area 5000 km²" or "trails off".
std::string gistOfField(const Tree& value, const Schema* field) {
    if (field == nullptr)
        return replaced(value.key, "_", " ") + " " + gistOf(value);
    const std::string state = value.number != 0 ? "on" : "off";
    const std::string amount = field->kind == Kind::Flag ? state : gistOf(value);
    return lowered(captionOf(value.key, *field)) + " " + amount +
           (field->info.unit.empty() ? "" : " " + std::string(field->info.unit));
}

QString summaryOf(const Tree& value, const Schema& schema) {
    Names words;
    for (const Tree& child : value.children) {
        if (schema.kind == Kind::Map)
            words.push_back(replaced(child.key, "_", " "));
        else
            words.push_back(value.isMap() ? gistOfField(child, schema.at(Path{child.key})) : gistOf(child));
    }
    if (value.isList() && schema.children.front().isContainer())
        return value.children.empty() ? Inspector::tr("none") : QString::number(value.children.size());
    if (words.empty())
        return schema.kind == Kind::Record ? Inspector::tr("defaults") : Inspector::tr("none");
    return toQt(joined(words, ", "));
}

/// The keys of all clips share their folds, so that a row stays open as the playhead moves.
Path foldOf(Path path) {
    if (path.size() > 4 && path[0] == "clips" && path[2] == "keys")
        path[1] = path[3] = "*";
    return path;
}

/// A pack with only the clips of one kit. Making a tree of the kit's body as well would slow posing.
Pack clipsOnly(const Pack& pack, const std::string& kitId) {
    Pack slim;
    slim.kits.emplace(kitId, Kit{.clips = pack.kits.at(kitId)->clips});
    return slim;
}

} // namespace

Inspector::Inspector(Workspace workspace)
    : LiveView(workspace), m_title(headingLabel({})),
      m_up(iconButton("undo", tr("Back to the whole entity"))), m_scroll(new QScrollArea) {
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    connect(m_up, &QToolButton::clicked, this, [this] { selection().select(m_entity); });
    connect(&selection(), &Selection::selected, this, [this] {
        followSelection();
        catchUp();
        // The new form has no places until its layout has run.
        QTimer::singleShot(0, this, &Inspector::revealSelection);
    });

    auto* header = new QHBoxLayout;
    header->addWidget(m_up);
    header->addWidget(m_title, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 0, 0);
    layout->addLayout(header);
    layout->addWidget(m_scroll);
}

/// Shows the selected record, or the one that holds the selected value.
void Inspector::followSelection() {
    if (m_entity != selection().entity()) {
        m_open.clear();
        m_scroll->verticalScrollBar()->setValue(0);
    }
    m_entity = selection().entity();
    m_root = selection().path();
    const Schema& schema = schemaOf(m_entity.section);
    while (!m_root.empty() && (schema.at(m_root) == nullptr || schema.at(m_root)->kind != Kind::Record)) {
        m_open.insert(foldOf(m_root));
        m_root.pop_back();
    }
    m_layout.clear();
}

/// Scrolls to the row of a pending item, which may be far down its key's form.
void Inspector::revealSelection() {
    const QString name = toQt(joined(selection().path(), "."));
    if (!selection().pending() || m_scroll->widget() == nullptr)
        return;
    if (auto* row = m_scroll->widget()->findChild<QWidget*>(name))
        m_scroll->ensureWidgetVisible(row);
}

Pack Inspector::shownPack() const {
    Pack pack = document().pack();
    if (selection().pending())
        selection().pending()(pack);
    return pack;
}

void Inspector::refresh() {
    if (!contains(document().pack(), m_entity)) {
        m_entity = {};
        m_root.clear();
    }
    const bool isInClip = m_entity.section == Section::Kits && m_root.size() > 1 && m_root[0] == "clips";
    const Tree tree = entityTree(isInClip ? clipsOnly(shownPack(), m_entity.id) : shownPack(), m_entity);
    const Schema& schema = schemaOf(m_entity.section);
    while (valueAt(tree, schema, m_root) == nullptr || schema.at(m_root)->kind != Kind::Record)
        m_root.pop_back();
    if (isInClip && m_root.empty())
        return refresh();

    std::vector<Layout> layout;
    collect(*valueAt(tree, schema, m_root), *schema.at(m_root), m_root, 0, layout);
    if (layout != m_layout) {
        m_layout = std::move(layout);
        rebuild();
    }
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Tree& value = *valueAt(tree, schema, m_layout[i].path);
        const Schema& field = *schema.at(m_layout[i].path);
        m_rows[i].show(value);
        m_rows[i].reset->setVisible(m_layout[i].isItem || (value != field.fallback && !field.info.required));
    }
    m_up->setVisible(!m_root.empty());
    // Every other step of a path is the name of a list.
    Names steps{entityName(document().pack(), m_entity)};
    for (std::size_t i = 0; i < m_root.size(); ++i)
        if (i % 2 == 1 || i + 1 == m_root.size())
            steps.push_back(positionOf(m_root[i]) >= 0 && i > 0
                                ? asWords(m_root[i - 1]) + " " + std::to_string(positionOf(m_root[i]) + 1)
                                : asWords(m_root[i]));
    m_title->setText(toQt(joined(steps, " › ")));
}

void Inspector::collect(const Tree& value, const Schema& schema, const Path& path, int depth,
                        std::vector<Layout>& rows) const {
    const auto add = [&](const Path& childPath, const Tree& child, const Schema& childSchema) {
        const bool isOpen = !fitsOneRow(childSchema) && m_open.contains(foldOf(childPath));
        rows.push_back({childPath, depth, schema.kind != Kind::Record, isOpen,
                        valuesFor(document().pack(), m_entity, childPath)});
        if (isOpen)
            collect(child, childSchema, childPath, depth + 1, rows);
    };
    if (schema.kind != Kind::Record) {
        for (int i = 0; i < countOf(value.children); ++i)
            add(value.isList() ? path / i : path / value.children[i].key, value.children[i],
                schema.children.front());
        return;
    }
    // The key at the playhead is moved in the timeline, where it cannot pass its neighbours unnoticed.
    const auto isShown = [&](const FieldInfo& field) {
        return isRelevant(value, schema, field) && !(selection().pending() && field.key == "time");
    };
    for (const Schema& field : schema.children)
        if (const Tree* child = value.find(field.info.key); isShown(field.info))
            add(path / field.info.key, child != nullptr ? *child : field.fallback, field);
}

/// The old form may be in the middle of sending the edit that led here, so it is deleted later.
void Inspector::rebuild() {
    const int scrolled = m_scroll->verticalScrollBar()->value();
    const QString focused =
        focusWidget() != nullptr && focusWidget()->hasFocus() ? focusWidget()->objectName() : QString();
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins(0, 0, 4, 4);
    grid->setVerticalSpacing(3);
    grid->setColumnMinimumWidth(0, 110);
    grid->setColumnStretch(1, 1);
    m_rows.clear();
    for (const Layout& layout : m_layout)
        m_rows.push_back(addRow(*grid, layout));
    grid->setRowStretch(grid->rowCount(), 1);

    if (QWidget* old = m_scroll->takeWidget())
        old->deleteLater();
    m_scroll->setWidget(form);
    m_scroll->verticalScrollBar()->setValue(scrolled);
    if (QWidget* same = focused.isEmpty() ? nullptr : form->findChild<QWidget*>(focused))
        same->setFocus();
}

Inspector::Row Inspector::addRow(QGridLayout& grid, const Layout& layout) {
    const Schema& schema = *schemaOf(m_entity.section).at(layout.path);
    const auto commit = [this, entity = m_entity, path = layout.path,
                         pending = selection().pending()](const Tree& value, Gesture gesture) {
        document().set(entity, path, value, gesture, pending);
    };
    const ValueEditor editor =
        fitsOneRow(schema) ? makeValueEditor(schema, layout.offered, commit) : makeSummary(layout, schema);
    Row row{editor.show, makeLabel(layout, schema),
            layout.isItem ? iconButton("remove", tr("Remove"))
                          : iconButton("reset", tr("Back to the default"))};
    connect(row.reset, &QToolButton::clicked, this,
            [this, entity = m_entity, path = layout.path, pending = selection().pending()] {
                document().remove(entity, path, pending);
            });
    QSizePolicy keepsRoom = row.reset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    row.reset->setSizePolicy(keepsRoom);

    editor.widget->setObjectName(toQt(joined(layout.path, ".")));
    editor.setName(toQt(asWords(layout.path.back())));
    const QString unit = schema.info.unit.empty() ? QString() : tr("\nUnit: %1").arg(toQt(schema.info.unit));
    for (QWidget* widget : {row.label, editor.widget})
        widget->setToolTip(asTip(toQt(schema.info.help).remove('`') + unit));

    auto* labelCell = new QHBoxLayout;
    labelCell->addSpacing(layout.depth * indent);
    labelCell->addWidget(row.label, 0, Qt::AlignLeft);
    const int line = countOf(m_rows);
    grid.addLayout(labelCell, line, 0);
    grid.addWidget(editor.widget, line, 1);
    grid.addWidget(row.reset, line, 2);
    return row;
}

QWidget* Inspector::makeLabel(const Layout& layout, const Schema& schema) {
    const std::string& key = layout.path.back();
    const QString text =
        positionOf(key) >= 0 ? QString::number(positionOf(key) + 1) : toQt(captionOf(key, schema));
    if (fitsOneRow(schema)) {
        QLabel* label = plainLabel(text);
        label->setIndent(4);
        return label;
    }
    QToolButton* fold = iconButton(layout.isOpen ? "unfolded" : "folded", text);
    fold->setObjectName(toQt("fold " + joined(layout.path, ".")));
    fold->setText(asCaption(text));
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(fold, &QToolButton::clicked, this, [this, path = foldOf(layout.path)] {
        if (m_open.erase(path) == 0)
            m_open.insert(path);
        refresh();
    });
    return fold;
}

ValueEditor Inspector::makeSummary(const Layout& layout, const Schema& schema) {
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    auto* summary = new ElidedLabel;
    row->addWidget(summary, 1);
    if (schema.kind != Kind::Record) {
        QToolButton* add = iconButton("add", tr("Add"));
        connect(add, &QToolButton::clicked, this, [this, add, path = layout.path] { addItem(path, add); });
        row->addWidget(add);
    }
    return {row->parentWidget(),
            [summary, &schema](const Tree& value) { summary->setFullText(summaryOf(value, schema)); }};
}

void Inspector::addItem(const Path& path, QWidget* button) {
    const Tree items = getValue(shownPack(), m_entity, path).value_or(Tree{});
    std::string key = std::to_string(items.children.size());
    if (items.isMap()) {
        const Names known = keysFor(document().pack(), m_entity, path);
        QMenu menu;
        for (const std::string& name : known)
            menu.addAction(asCaption(toQt(asWords(name))))->setEnabled(items.find(name) == nullptr);
        const QAction* picked =
            known.empty() ? nullptr : menu.exec(button->mapToGlobal(button->rect().bottomLeft()));
        if (known.empty())
            key = QInputDialog::getText(this, tr("Add"), tr("Name:")).trimmed().toStdString();
        else
            key = picked != nullptr ? known[menu.actions().indexOf(picked)] : "";
    }
    if (key.empty() || items.find(key) != nullptr)
        return;
    m_open.insert({foldOf(path), foldOf(path / key)});
    document().set(m_entity, path / key, newItemFor(document().pack(), m_entity, path, items, key),
                   Gesture::None, selection().pending());
}

} // namespace fauna
