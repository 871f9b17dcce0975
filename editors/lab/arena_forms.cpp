#include "lab/arena_forms.h"

#include "document/qt_strings.h"
#include "evolve/arena/assembly.h"
#include "widgets/number_field.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTextBlock>

namespace fauna {
namespace {

template <class T> QWidget* editorFor(ArenaController& controller, const Field<ArenaRules, T>& field) {
    const auto set = [&controller, member = field.member](auto value) {
        controller.edit([=](Arena& arena) { arena.rules.*member = static_cast<T>(value); });
    };
    const auto current = [&controller, member = field.member] { return controller.report().rules.*member; };
    if constexpr (Choice<T>) {
        QComboBox* box = choiceBox({}, 6);
        for (const std::string_view name : names(Tag<T>{}))
            box->addItem(toQt(asWords(name)));
        QObject::connect(box, &QComboBox::activated, &controller, [set](int index) { set(index); });
        QObject::connect(&controller, &ArenaController::replaced, box,
                         [=] { box->setCurrentIndex(static_cast<int>(current())); });
        return box;
    } else {
        auto* number = new NumberField(field.info.range, std::is_integral_v<T>, field.info.unit);
        QObject::connect(number, &NumberField::edited, &controller, [set](double value) { set(value); });
        QObject::connect(&controller, &ArenaController::replaced, number,
                         [=] { number->setValue(current()); });
        return number;
    }
}

QDialogButtonBox* buttonsFor(QDialog& dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace

QWidget* rulesForm(ArenaController& controller) {
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins({});
    forEachField<ArenaRules>([&](const auto& field) {
        QWidget* editor = editorFor(controller, field);
        editor->setObjectName(toQt(field.info.key));
        editor->setAccessibleName(toQt(asWords(field.info.key)));
        editor->setToolTip(asTip(toQt(field.info.help)));
        form->addRow(editor->accessibleName(), editor);
    });
    QLabel* warning = warningLabel();
    form->addRow(warning);
    QObject::connect(&controller, &ArenaController::reported, warning, [&controller, warning] {
        const std::string_view text = warningOn(controller.report().rules);
        showWarnings(*warning, text.empty() ? QStringList() : QStringList{asSentence(text)});
    });
    auto* scroller = new QScrollArea;
    scroller->setWidget(form->parentWidget());
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    return scroller;
}

std::optional<ArenaSetup> askForArena(QWidget* parent, ArenaSetup setup) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("New arena"));
    auto* form = new QFormLayout(&dialog);
    const auto add = [&](const QString& label, Range range, std::string_view unit, double value) {
        auto* field = new NumberField(range, true, unit);
        field->setValue(value);
        field->setAccessibleName(label);
        form->addRow(label, field);
        return field;
    };
    NumberField* size = add(QObject::tr("Side"), {minArenaSize, maxArenaSize}, "cells", setup.size);
    NumberField* animals = add(QObject::tr("Animals"), {0, maxArenaAnimals}, "", setup.animals);
    NumberField* cover = add(QObject::tr("Food cover"), {0, 100}, "%", 100 * setup.foodCover);
    NumberField* value = add(QObject::tr("Food value"), {1, richestFood}, "energy", setup.foodValue);
    form->addRow(hintLabel(
        QObject::tr("A side has at most 10,000 cells. The rules and the seed are the present ones.")));
    form->addRow(buttonsFor(dialog));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    setup.size = roundToInt(*size->value());
    setup.animals = roundToInt(*animals->value());
    setup.foodCover = *cover->value() / 100;
    setup.foodValue = roundToInt(*value->value());
    return setup;
}

std::optional<WrittenGenome> askForGenome(QWidget* parent, const QString& text, const QString& comment) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Write a genome"));
    dialog.resize(560, 600);
    auto* name = new QLineEdit(comment);
    name->setPlaceholderText(QObject::tr("Comment"));
    name->setAccessibleName(name->placeholderText());
    auto* source = new QPlainTextEdit;
    source->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    source->setAccessibleName(QObject::tr("Program"));
    source->setTabChangesFocus(true);
    auto* errors = new QListWidget;
    errors->setAccessibleName(QObject::tr("Errors"));
    errors->setWordWrap(true);
    QDialogButtonBox* buttons = buttonsFor(dialog);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(name);
    layout->addWidget(source, 4);
    layout->addWidget(errors, 1);
    layout->addWidget(hintLabel(QObject::tr("Instructions: %1. Trap's actions: %2.")
                                    .arg(toQt(joined({opcodeNames.begin(), opcodeNames.end()}, ", ")),
                                         toQt(joined({trapNames.begin(), trapNames.end()}, ", ")))));
    layout->addWidget(buttons);

    Result<Program> program;
    QObject::connect(source, &QPlainTextEdit::textChanged, &dialog, [&] {
        program = assemble(source->toPlainText().toStdString());
        errors->clear();
        for (const Diagnostic& problem : program.problems)
            (new QListWidgetItem(
                 icon("error"), QObject::tr("Line %1: %2").arg(problem.line).arg(asSentence(problem.message)),
                 errors))
                ->setData(Qt::UserRole, problem.line);
        errors->setHidden(program.problems.empty());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(program.value.has_value());
    });
    QObject::connect(errors, &QListWidget::itemClicked, source, [source](const QListWidgetItem* item) {
        source->setTextCursor(
            QTextCursor(source->document()->findBlockByNumber(item->data(Qt::UserRole).toInt() - 1)));
        source->setFocus();
    });
    source->setPlainText(text);
    if (dialog.exec() != QDialog::Accepted || !program)
        return std::nullopt;
    return WrittenGenome{*program, name->text().toStdString()};
}

} // namespace fauna
