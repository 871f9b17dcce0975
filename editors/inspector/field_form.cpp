#include "inspector/field_form.h"

#include "document/qt_strings.h"
#include "edits/value_edits.h"

#include <QFormLayout>

namespace fauna {

FieldForm::FieldForm(Document& document, EntityRef entity)
    : m_document(document), m_entity(std::move(entity)), m_rows(new QFormLayout(this)) {
    m_rows->setContentsMargins({});
    m_rows->setVerticalSpacing(3);
}

void FieldForm::add(const QString& label, const Path& path) {
    const Schema& schema = *schemaOf(m_entity.section).at(path);
    const ValueEditor& editor = m_editors[path] =
        makeValueEditor(schema, schema.choices, [this, path](const Tree& value, Gesture gesture) {
            m_document.set(m_entity, path, value, gesture);
        });
    editor.widget->setObjectName(toQt(joined(path, ".")));
    editor.widget->setToolTip(asTip(toQt(schema.info.help)));
    editor.setName(label);
    m_rows->addRow(label, editor.widget);
}

void FieldForm::refresh(const std::function<std::optional<double>(const Path&)>& derived) {
    if (!contains(m_document.pack(), m_entity))
        return;
    const Tree entity = entityTree(m_document.pack(), m_entity);
    for (const auto& [path, editor] : m_editors) {
        const Tree* value = valueAt(entity, schemaOf(m_entity.section), path);
        const std::optional<double> fallback = derived ? derived(path) : std::nullopt;
        if (value != nullptr && !value->isNull())
            editor.show(*value);
        else
            editor.show(fallback ? Tree::ofNumber(*fallback) : Tree{});
    }
}

void FieldForm::setFields(const Path& path, const IdMap<std::string>& labels) {
    for (const auto& [key, label] : labels)
        if (!m_editors.contains(path / key))
            add(asCaption(toQt(label)), path / key);
    for (const auto& entry : m_editors)
        setShown(entry.first, labels.find(entry.first.back()) != nullptr);
}

void FieldForm::setShown(const Path& path, bool isShown) {
    QWidget* field = m_editors.at(path).widget;
    field->setVisible(isShown);
    m_rows->labelForField(field)->setVisible(isShown);
}

} // namespace fauna
