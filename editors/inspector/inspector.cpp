#include "inspector/inspector.h"

#include "document/qt_strings.h"
#include "edits/mixed_values.h"
#include "edits/value_edits.h"
#include "inspector/value_summary.h"
#include "modelling/field_edits.h"
#include "modelling/field_suggestions.h"
#include "widgets/elided_label.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace fauna {
namespace {

using Kind = Schema::Kind;
constexpr int indent = 14;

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

/// Whether a field's label, key or help holds the words that are searched for, or those of a field inside it
/// do.
bool mentions(const Schema& field, const QString& words) {
    const QString text = toQt(labelOf(field.info) + " " + replaced(field.info.key, "_", " ") + " " +
                              std::string(field.info.help));
    const auto isInChild = [&](const Schema& child) { return mentions(child, words); };
    return text.contains(words, Qt::CaseInsensitive) ||
           toQt(joined(field.keys(), " ")).contains(words, Qt::CaseInsensitive) ||
           (field.kind == Kind::Record && std::ranges::any_of(field.children, isInChild));
}

} // namespace

Inspector::Inspector(Workspace workspace)
    : LiveView(workspace), m_title(headingLabel({})),
      m_up(iconButton("undo", tr("Back to the whole entity"))), m_search(new QLineEdit),
      m_scroll(new QScrollArea) {
    m_search->setObjectName("find-setting");
    m_search->setPlaceholderText(tr("Find a setting"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(9 * fontMetrics().height());
    connect(m_search, &QLineEdit::textChanged, this, &Inspector::catchUp);
    connect(&selection(), &Selection::recordingChanged, this, &Inspector::catchUp);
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
    header->addWidget(m_search);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 0, 0);
    layout->addLayout(header);
    layout->addWidget(m_scroll);
}

/// Shows the selected record, or the one that holds the selected value.
void Inspector::followSelection() {
    if (m_entity != selection().entity()) {
        const QSignalBlocker quiet(m_search);
        m_search->clear();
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

PictureOf Inspector::picturesFor(const Schema& field) const {
    const CatalogPtr own = document().catalog();
    const PalettePlan* edited =
        m_entity.section == Section::Palettes ? findPlan(own->palettes, m_entity.id) : nullptr;
    const PalettePlan* palette = edited != nullptr ? edited : &defaultBiomePalette(*own);
    const NameSet names = field.info.suggests;
    if (names == NameSet::Ramps || names == NameSet::Colours)
        return [own, palette](const std::string& name) { return rampSwatch(*palette, name); };
    if (names == NameSet::Inks)
        return [own, palette](const std::string& name) { return inkSwatch(*palette, name); };
    return {};
}

/// Scrolls to the row of the selected field, which may be far down its form.
void Inspector::revealSelection() {
    const QString name = toQt(joined(selection().path(), "."));
    if (name.isEmpty() || m_scroll->widget() == nullptr)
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

    m_count = records().count();
    std::vector<Layout> layout;
    collect(*valueAt(tree, schema, m_root), *schema.at(m_root), m_root, 0, layout);
    const bool hasNewColours =
        std::exchange(m_palettes, catalog().pack.palettes) != catalog().pack.palettes &&
        document().lastGesture() == Gesture::None;
    // A new selection clears the layout, which a search that finds nothing leaves equal to the next one.
    if (layout != m_layout || layout.size() != m_rows.size() || hasNewColours) {
        m_layout = std::move(layout);
        rebuild();
    }
    showValues(tree);
    showTitle();
}

void Inspector::showValues(const Tree& entity) {
    assert(m_rows.size() == m_layout.size());
    std::vector<Path> paths(m_layout.size());
    std::ranges::transform(m_layout, paths.begin(), &Layout::path);
    const std::vector<Tree> values = records().valuesAt(paths, entity);
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Schema& field = *schemaOf(m_entity.section).at(paths[i]);
        const Tree& value = values[i];
        m_rows[i].show(value);
        const bool isImplied = impliedChoices(document().pack(), m_entity, paths[i]).has_value();
        const bool isStated = isMixed(value) || (value != field.fallback && !isImplied);
        m_rows[i].reset->setVisible(m_layout[i].isItem || (isStated && !field.info.required));
    }
}

void Inspector::showTitle() {
    m_up->setVisible(!m_root.empty());
    // Every other step of a path is the name of a list.
    Names steps{entityName(document().pack(), m_entity)};
    for (std::size_t i = 0; i < m_root.size(); ++i)
        if (i % 2 == 1 || i + 1 == m_root.size())
            steps.push_back(positionOf(m_root[i]) >= 0 && i > 0
                                ? asWords(m_root[i - 1]) + " " + std::to_string(positionOf(m_root[i]) + 1)
                                : asWords(m_root[i]));
    QString title = toQt(joined(steps, " › "));
    if (m_count > 1)
        title = tr("%1 and %2 more").arg(title).arg(m_count - 1);
    if (const MorphTarget recording = selection().recordingIn(m_entity); recording.isMorph())
        title = tr("%1, in %2").arg(title, toQt(recording.morph));
    m_title->setText(title);
}

void Inspector::collect(const Tree& value, const Schema& schema, const Path& path, int depth,
                        std::vector<Layout>& rows) const {
    const QString searched = m_search->text().trimmed();
    const auto add = [&](const Path& childPath, const Tree& child, const Schema& childSchema) {
        // The items of several things' lists do not correspond.
        const bool canOpen = !fitsOneRow(childSchema) && (m_count == 1 || childSchema.kind != Kind::List);
        const bool isFound = !searched.isEmpty() && childSchema.kind == Kind::Record && depth == 0;
        const bool isOpen = canOpen && (isFound || m_open.contains(foldOf(childPath)));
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
    const auto isShown = [&](const Schema& field) {
        return isRelevant(value, schema, field.info) &&
               !(selection().pending() && field.info.key == "time") &&
               (depth > 0 || searched.isEmpty() || mentions(field, searched));
    };
    for (const Schema& field : schema.children)
        if (const Tree* child = value.find(field.info.key); isShown(field))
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
    if (m_rows.empty() && !m_search->text().isEmpty())
        grid->addWidget(hintLabel(tr("No setting here matches the search.")), 0, 0, 1, 3);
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
    // A field may finish its edit as it loses the focus, when the form has already turned to something else.
    const auto commit = [this, entity = m_entity, root = m_root, path = layout.path,
                         pending = selection().pending()](const Tree& value, Gesture gesture) {
        if (entity == m_entity && root == m_root && !pending)
            records().set(path, value, gesture);
        else
            document().set(entity, path, value, gesture, pending);
    };
    const ValueEditor editor = fitsOneRow(schema)
                                   ? makeValueEditor(schema, layout.offered, commit, picturesFor(schema))
                                   : makeSummary(layout, schema);
    Row row{editor.show, makeLabel(layout, schema),
            layout.isItem ? iconButton("remove", tr("Remove"))
                          : iconButton("reset", tr("Back to the default"))};
    connect(row.reset, &QToolButton::clicked, this, [this, path = layout.path] { records().reset(path); });
    QSizePolicy keepsRoom = row.reset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    row.reset->setSizePolicy(keepsRoom);

    editor.widget->setObjectName(toQt(joined(layout.path, ".")));
    editor.setName(captionOf(layout, schema));
    const QString unit = schema.info.unit.empty() ? QString() : tr("\nUnit: %1").arg(toQt(schema.info.unit));
    for (QWidget* widget : {row.label, editor.widget})
        widget->setToolTip(
            asTip(toQt(schema.info.help).remove('`') + unit + tr("\nKey: %1").arg(toQt(schema.info.key))));

    auto* labelCell = new QHBoxLayout;
    labelCell->addSpacing(layout.depth * indent);
    labelCell->addWidget(row.label, 0, Qt::AlignLeft);
    const int line = countOf(m_rows);
    grid.addLayout(labelCell, line, 0);
    grid.addWidget(editor.widget, line, 1);
    grid.addWidget(row.reset, line, 2);
    return row;
}

QString Inspector::captionOf(const Layout& layout, const Schema& schema) {
    const std::string& key = layout.path.back();
    if (!layout.isItem)
        return toQt(labelOf(schema.info));
    return positionOf(key) >= 0 ? QString::number(positionOf(key) + 1) : toQt(asWords(key));
}

QWidget* Inspector::makeLabel(const Layout& layout, const Schema& schema) {
    const QString text = captionOf(layout, schema);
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
    if (schema.kind == Kind::Map || (schema.kind == Kind::List && m_count == 1)) {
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
        const Section section = schemaOf(m_entity.section).at(path)->info.refersTo;
        menu.setStyleSheet("QMenu { icon-size: 32px; menu-scrollable: 1; }");
        for (const std::string& name : known)
            menu.addAction(thumbnailOf(catalog(), {section, name}), asCaption(toQt(asWords(name))))
                ->setEnabled(items.find(name) == nullptr);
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
    records().set(path / key, newItemFor(document().pack(), m_entity, path, items, key), Gesture::None);
}

} // namespace fauna
