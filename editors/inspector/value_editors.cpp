#include "inspector/value_editors.h"

#include "base/colour.h"
#include "document/qt_strings.h"
#include "widgets/flow_layout.h"
#include "widgets/number_field.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace fauna {
namespace {

using Kind = Schema::Kind;

QHBoxLayout* newRow() {
    auto* layout = new QHBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    return layout;
}

/// One field, or a field for each number of a vector, radius or interval.
ValueEditor numbersEditor(const Schema& schema, const Commit& commit) {
    std::size_t count = 3;
    if (schema.kind == Kind::Number)
        count = 1;
    else if (schema.kind == Kind::Interval)
        count = 2;
    QHBoxLayout* row = newRow();
    std::vector<NumberField*> fields;
    for (std::size_t i = 0; i < count; ++i)
        row->addWidget(fields.emplace_back(new NumberField(schema)));
    for (std::size_t i = 0; i < count; ++i)
        QObject::connect(
            fields[i], &NumberField::edited, fields[i],
            [=, kind = schema.kind](double value, Gesture gesture) {
                Tree numbers = Tree::ofList();
                for (std::size_t other = 0; other < count; ++other) {
                    // One end of an interval pushes the other along.
                    const double own = fields[other]->value().value_or(value);
                    const double pushed = other < i ? std::min(own, value) : std::max(own, value);
                    numbers.children.push_back(Tree::ofNumber(kind == Kind::Interval ? pushed : own));
                }
                commit(count == 1 ? numbers.children.front() : numbers, gesture);
            });
    return {row->parentWidget(), [fields](const Tree& value) {
                for (std::size_t i = 0; i < fields.size(); ++i) {
                    const double number = value.isList() ? value.children[i].number : value.number;
                    fields[i]->setValue(value.isNull() ? std::nullopt : std::optional(number));
                }
            }};
}

ValueEditor flagEditor(const Commit& commit) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box,
                     [commit](bool on) { commit(Tree::ofFlag(on), Gesture::None); });
    return {box, [box](const Tree& value) {
                const Qt::CheckState stated = value.number != 0 ? Qt::Checked : Qt::Unchecked;
                box->setCheckState(value.isNull() ? Qt::PartiallyChecked : stated);
                box->setText(value.isNull() ? QObject::tr("auto") : QString());
            }};
}

void commitOnFinish(QLineEdit* line, const Commit& commit) {
    QObject::connect(line, &QLineEdit::editingFinished, line, [line, commit] {
        if (!line->isModified())
            return;
        line->setModified(false);
        commit(Tree::ofText(line->text().toStdString()), Gesture::None);
    });
}

ValueEditor textEditor(const Commit& commit) {
    auto* line = new QLineEdit;
    commitOnFinish(line, commit);
    return {line, [line](const Tree& value) {
                if (!line->isModified() && line->text() != toQt(value.text))
                    line->setText(toQt(value.text));
            }};
}

ValueEditor pickEditor(const Schema& schema, const Names& offered, const Commit& commit) {
    // Categories, groups and tags are the author's own words.
    const bool isFree =
        schema.info.key == "category" || schema.info.key == "group" || schema.info.key == "tags";
    const auto captionOf = [isFree](const std::string& name) { return toQt(isFree ? name : asWords(name)); };
    auto* combo = new QComboBox;
    guardFromWheel(combo);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::string& name : offered)
        combo->addItem(captionOf(name), toQt(name));
    if (schema.kind == Kind::Choice)
        combo->setPlaceholderText(QObject::tr("auto"));
    if (isFree) {
        combo->setEditable(true);
        combo->setInsertPolicy(QComboBox::NoInsert);
        commitOnFinish(combo->lineEdit(), commit);
    }
    QObject::connect(combo, &QComboBox::activated, combo, [combo, commit](int index) {
        commit(Tree::ofText(combo->itemData(index).toString().toStdString()), Gesture::None);
    });
    return {combo, [combo, captionOf](const Tree& value) {
                const QString name = toQt(value.text);
                if (combo->findData(name) < 0 && !name.isEmpty())
                    combo->addItem(captionOf(value.text), name);
                combo->setCurrentIndex(combo->findData(name));
            }};
}

ValueEditor colourEditor(const Commit& commit) {
    auto* button = new QPushButton;
    QObject::connect(button, &QPushButton::clicked, button, [button, commit] {
        const QColor picked = QColorDialog::getColor(QColor(button->text()), button->window());
        if (picked.isValid())
            commit(Tree::ofText(picked.name().toStdString()), Gesture::None);
    });
    return {button, [button](const Tree& value) {
                QPixmap swatch(button->iconSize());
                swatch.fill(QColor(toQt(value.text)));
                button->setIcon(swatch);
                button->setText(toQt(value.text));
            }};
}

/// A toggle for each choice. Choices that stay keep their order.
ValueEditor setEditor(const Names& choices, const Commit& commit) {
    auto* row = new FlowLayout(new QWidget);
    const auto shown = std::make_shared<Tree>();
    std::vector<QToolButton*> toggles;
    for (const std::string& choice : choices) {
        QToolButton* toggle = toggles.emplace_back(new QToolButton);
        toggle->setText(toQt(asWords(choice)));
        toggle->setCheckable(true);
        toggle->setStyleSheet(
            "QToolButton { border: 1px solid palette(mid); border-radius: 3px; color: palette(text); "
            "padding: 2px 1px; }"
            "QToolButton:checked { background: palette(highlight); color: palette(highlighted-text); }"
            "QToolButton:focus { border-color: palette(text); }");
        row->addWidget(toggle);
        QObject::connect(toggle, &QToolButton::clicked, toggle, [=](bool on) {
            Tree next = *shown;
            std::erase(next.children, Tree::ofText(choice));
            if (on)
                next.children.push_back(Tree::ofText(choice));
            commit(next, Gesture::None);
        });
    }
    return {row->parentWidget(), [=](const Tree& value) {
                *shown = value;
                for (std::size_t i = 0; i < choices.size(); ++i)
                    toggles[i]->setChecked(std::count(value.children.begin(), value.children.end(),
                                                      Tree::ofText(choices[i])) > 0);
            }};
}

ValueEditor editorFor(const Schema& schema, const Names& offered, const Commit& commit) {
    switch (schema.kind) {
    case Kind::Flag:
        return flagEditor(commit);
    case Kind::Text:
    case Kind::Choice:
        return offered.empty() ? textEditor(commit) : pickEditor(schema, offered, commit);
    case Kind::Colour:
        return colourEditor(commit);
    case Kind::List:
        return setEditor(schema.children.front().choices, commit);
    default:
        return numbersEditor(schema, commit);
    }
}

} // namespace

bool fitsOneRow(const Schema& schema) {
    return !schema.isContainer() ||
           (schema.kind == Kind::List && schema.children.front().kind == Kind::Choice);
}

void ValueEditor::setName(const QString& name) const {
    widget->setAccessibleName(name);
    const auto fields = widget->findChildren<NumberField*>();
    for (qsizetype i = 0; i < fields.size(); ++i)
        fields[i]->setAccessibleName(
            fields.size() > 1 ? QObject::tr("%1, %2 of %3").arg(name).arg(i + 1).arg(fields.size()) : name);
}

ValueEditor makeValueEditor(const Schema& schema, const Names& offered, const Commit& commit) {
    ValueEditor editor = editorFor(schema, offered, commit);
    editor.setName(toQt(asWords(schema.info.key)));
    return editor;
}

} // namespace fauna
