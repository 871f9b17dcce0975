#include "inspector/value_editors.h"

#include "base/colour.h"
#include "document/qt_strings.h"
#include "edits/mixed_values.h"
#include "widgets/flow_layout.h"
#include "widgets/number_field.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace fauna {
namespace {

using Kind = Schema::Kind;

/// What stands in a field that has no one value.
QString wordForNone(const Tree& value) {
    return isMixed(value) ? QObject::tr("mixed") : QObject::tr("auto");
}

QHBoxLayout* newRow() {
    auto* layout = new QHBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    return layout;
}

/// One field, or a field for each number of a vector, radius or interval.
ValueEditor numbersEditor(const Schema& schema, const Commit& commit) {
    const std::size_t count = componentCount(schema);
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
                    const Tree number = Tree::ofNumber(kind == Kind::Interval ? pushed : own);
                    numbers.children.push_back(fields[other]->isMixed() ? markedAsMixed(number) : number);
                }
                commit(count == 1 ? numbers.children.front() : numbers, gesture);
            });
    return {row->parentWidget(), [fields](const Tree& value) {
                for (std::size_t i = 0; i < fields.size(); ++i) {
                    const Tree number = componentOf(value, i);
                    if (isMixed(number))
                        fields[i]->setMixed();
                    else
                        fields[i]->setValue(number.isNull() ? std::nullopt : std::optional(number.number));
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
                box->setText(value.isNull() ? wordForNone(value) : QString());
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
                line->setPlaceholderText(isMixed(value) ? wordForNone(value) : QString());
                if (!line->isModified() && line->text() != toQt(value.text))
                    line->setText(toQt(value.text));
            }};
}

ValueEditor pickEditor(const Schema& schema, const Names& offered, const Commit& commit,
                       const PictureOf& pictureOf) {
    // Categories, groups and tags are the author's own words.
    const bool isFree =
        schema.info.key == "category" || schema.info.key == "group" || schema.info.key == "tags";
    const auto captionOf = [isFree](const std::string& name) { return toQt(isFree ? name : asWords(name)); };
    auto* combo = new QComboBox;
    guardFromWheel(combo);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::string& name : offered)
        combo->addItem(pictureOf ? pictureOf(name) : QIcon(), captionOf(name), toQt(name));
    combo->setIconSize(swatchSize);
    combo->setMaxVisibleItems(24);
    if (isFree) {
        combo->setEditable(true);
        combo->setInsertPolicy(QComboBox::NoInsert);
        commitOnFinish(combo->lineEdit(), commit);
    }
    QObject::connect(combo, &QComboBox::activated, combo, [combo, commit](int index) {
        commit(Tree::ofText(combo->itemData(index).toString().toStdString()), Gesture::None);
    });
    return {combo, [combo, captionOf, &schema](const Tree& value) {
                const bool isChoice = schema.kind == Kind::Choice;
                combo->setPlaceholderText(isChoice || isMixed(value) ? wordForNone(value)
                                                                     : wordsWhenEmpty(schema.info));
                if (combo->isEditable())
                    combo->lineEdit()->setPlaceholderText(combo->placeholderText());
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
                button->setText(isMixed(value) ? wordForNone(value) : toQt(value.text));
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
            "QToolButton[mixed=true] { border: 1px dashed palette(highlight); font-style: italic; }"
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
                for (std::size_t i = 0; i < choices.size(); ++i) {
                    const auto member = std::ranges::find(value.children, Tree::ofText(choices[i]));
                    const bool isInSome = member != value.children.end(),
                               isPartial = isInSome && isMixed(*member);
                    toggles[i]->setChecked(isInSome && !isPartial);
                    if (toggles[i]->property("mixed").toBool() == isPartial)
                        continue;
                    toggles[i]->setProperty("mixed", isPartial);
                    toggles[i]->setToolTip(isPartial ? QObject::tr("Mixed: only some of them have it")
                                                     : QString());
                    toggles[i]->style()->polish(toggles[i]);
                }
            }};
}

ValueEditor editorFor(const Schema& schema, const Names& offered, const Commit& commit,
                      const PictureOf& pictureOf) {
    switch (schema.kind) {
    case Kind::Flag:
        return flagEditor(commit);
    case Kind::Text:
    case Kind::Choice:
        return offered.empty() ? textEditor(commit) : pickEditor(schema, offered, commit, pictureOf);
    case Kind::Colour:
        return colourEditor(commit);
    case Kind::List:
        return setEditor(offered.empty() ? schema.children.front().choices : offered, commit);
    default:
        return numbersEditor(schema, commit);
    }
}

} // namespace

QString wordsWhenEmpty(const FieldInfo& field) {
    return field.whenEmpty.empty() ? QObject::tr("none") : toQt(field.whenEmpty);
}

bool fitsOneRow(const Schema& schema) {
    return !schema.isContainer() || isSetOfChoices(schema);
}

void ValueEditor::setName(const QString& name) const {
    widget->setAccessibleName(name);
    const auto fields = widget->findChildren<NumberField*>();
    for (qsizetype i = 0; i < fields.size(); ++i)
        fields[i]->setAccessibleName(
            fields.size() > 1 ? QObject::tr("%1, %2 of %3").arg(name).arg(i + 1).arg(fields.size()) : name);
}

ValueEditor makeValueEditor(const Schema& schema, const Names& offered, const Commit& commit,
                            const PictureOf& pictureOf) {
    ValueEditor editor = editorFor(schema, offered, commit, pictureOf);
    editor.setName(toQt(labelOf(schema.info)));
    return editor;
}

} // namespace fauna
