#pragma once

#include "document/field_labels.h"
#include "document/gesture.h"
#include "pack/schema.h"

#include <QIcon>
#include <QWidget>

namespace fauna {

/// A widget that edits one value. It can show, and give back, values that are marked as mixed.
struct ValueEditor {
    QWidget* widget = nullptr;
    std::function<void(const Tree&)> show;

    /// For screen readers. The fields of a range or a vector take it too, with their place.
    void setName(const QString& name) const;
};

using Commit = std::function<void(const Tree&, Gesture)>;

/// Whether one row can hold the value. Other lists, maps and records unfold into rows of their own.
[[nodiscard]] bool fitsOneRow(const Schema& schema);

/// Gives the picture for a value that is offered; null for none.
using PictureOf = std::function<QIcon(const std::string&)>;

/// `offered` are the values that a text may pick from.
[[nodiscard]] ValueEditor makeValueEditor(const Schema& schema, const Names& offered, const Commit& commit,
                                          const PictureOf& pictureOf = {});

/// What a text, a list or a map shows while it has nothing in it.
[[nodiscard]] QString wordsWhenEmpty(const FieldInfo& field);

} // namespace fauna
