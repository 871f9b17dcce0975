#include "inspector/inspected_records.h"

#include "document/qt_strings.h"
#include "edits/mixed_values.h"
#include "inspector/value_editors.h"
#include "modelling/field_edits.h"

namespace fauna {

InspectedRecords::InspectedRecords(Workspace workspace, PackItem first)
    : m_document(workspace.document), m_pending(workspace.selection.pending()),
      m_recording(workspace.selection.recordingIn(first.entity)), m_records{std::move(first)} {
    const Pack& pack = m_document.pack();
    const Section section = m_records.front().entity.section;
    const Names keys = schemaOf(section).at(m_records.front().path)->keys();
    for (const PackItem& item : std::span(workspace.selection.items()).subspan(1))
        if (item.entity.section == section && contains(pack, item.entity) &&
            schemaOf(section).at(item.path)->keys() == keys && getValue(pack, item.entity, item.path))
            m_records.push_back(item);
}

PackItems InspectedRecords::fieldsAt(const Path& path) const {
    const Path withinRecord(path.begin() + countOf(m_records.front().path), path.end());
    PackItems fields;
    for (const PackItem& record : m_records)
        fields.push_back({record.entity, record.path / withinRecord});
    return fields;
}

Tree InspectedRecords::shownValue(const Tree& entity, const PackItem& field) const {
    if (!morphPathOf(field.path, m_recording).empty())
        return recordedValue(entity, field.path, m_recording);
    if (std::optional<Tree> implied = impliedChoices(m_document.pack(), field.entity, field.path))
        return std::move(*implied);
    const Tree* value = valueAt(entity, schemaOf(field.entity.section), field.path);
    return value != nullptr ? *value : Tree{};
}

std::vector<Tree> InspectedRecords::valuesAt(const std::vector<Path>& paths, const Tree& entity) const {
    const EntityRef& first = m_records.front().entity;
    std::map<EntityRef, Tree> otherTrees;
    for (const PackItem& record : m_records)
        if (record.entity != first)
            otherTrees[record.entity] = entityTree(m_document.pack(), record.entity);
    std::vector<Tree> common;
    for (const Path& path : paths) {
        std::vector<Tree> values;
        for (const PackItem& field : fieldsAt(path))
            values.push_back(shownValue(field.entity == first ? entity : otherTrees[field.entity], field));
        common.push_back(commonValue(values, *schemaOf(first.section).at(path)));
    }
    return common;
}

void InspectedRecords::set(const Path& path, const Tree& value, Gesture gesture) const {
    const EntityRef& first = m_records.front().entity;
    const bool records = !morphPathOf(path, m_recording).empty();
    if (count() == 1 && !records)
        return m_document.set(first, path, value, gesture, m_pending);
    const Schema& schema = *schemaOf(first.section).at(path);
    const auto change = [&](Pack& pack) {
        for (const PackItem& field : fieldsAt(path)) {
            if (!contains(pack, field.entity))
                continue;
            const Tree own = editedValue(value, shownValue(entityTree(pack, field.entity), field), schema);
            if (records)
                recordValue(pack, field.entity, field.path, own, m_recording);
            else
                editField(pack, field.entity, field.path, own);
        }
    };
    const QString name = toQt(lowered(labelOf(schema.info)));
    m_document.edit(records ? QObject::tr("Record %1 in %2").arg(name, toQt(m_recording.morph))
                            : QObject::tr("Change %1 of %2 things").arg(name).arg(count()),
                    change, gesture);
}

void InspectedRecords::reset(const Path& path) const {
    const auto placeOf = [&](const Path& own) {
        const Path morph = morphPathOf(own, m_recording);
        return morph.empty() ? own : morph;
    };
    if (count() == 1)
        return m_document.remove(m_records.front().entity, placeOf(path), m_pending);
    m_document.edit(QObject::tr("Reset a setting of %1 things").arg(count()), [&](Pack& pack) {
        for (const PackItem& field : fieldsAt(path))
            clearField(pack, field.entity, placeOf(field.path));
    });
}

} // namespace fauna
