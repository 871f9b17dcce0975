#include "document/field_labels.h"

#include "document/qt_strings.h"

namespace fauna {

std::string labelOf(const FieldInfo& field) {
    if (!field.label.empty())
        return std::string(field.label);
    // The field shows its unit anyway.
    const std::string unitSuffix = "_" + replaced(field.unit, "²", "2");
    return asWords(
        field.key.substr(0, field.key.size() - (field.key.ends_with(unitSuffix) ? unitSuffix.size() : 0)));
}

std::string subjectOf(Section section, Path path) {
    while (!path.empty() && positionOf(path.back()) >= 0)
        path.pop_back();
    if (path.empty())
        return {};
    const Schema* field = schemaOf(section).at(path);
    // A label may be a phrase, such as "Counts as", which reads in a sentence only if it is quoted.
    if (field != nullptr && field->info.key == path.back() && !field->info.label.empty())
        return "“" + labelOf(field->info) + "”";
    return replaced(path.back(), "_", " ");
}

} // namespace fauna
