#pragma once

#include "inspector/value_editors.h"
#include "widgets/entity_view.h"

class QFormLayout;

namespace fauna {

/// A few chosen fields of an entity, for a hand-made page.
class FieldForm : public QWidget {
    Q_OBJECT
public:
    FieldForm(Document& document, EntityRef entity);

    /// Its object name is its path, with dots.
    void add(const QString& label, const Path& path);
    /// Shows the pack's values. `derived` gives one for a field that has none.
    void refresh(const std::function<std::optional<double>(const Path&)>& derived = {});
    /// Makes its fields those that `labels` has under `path`, by their keys. It keeps any that it has
    /// already.
    void setFields(const Path& path, const IdMap<std::string>& labels);
    void setShown(const Path& path, bool isShown);

private:
    Document& m_document;
    EntityRef m_entity;
    QFormLayout* m_rows;
    std::map<Path, ValueEditor> m_editors;
};

} // namespace fauna
