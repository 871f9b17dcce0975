#pragma once

#include "document/gesture.h"
#include "pack/schema.h"

#include <QWidget>

namespace fauna {

/// A widget that edits one value.
struct ValueEditor {
    QWidget* widget = nullptr;
    std::function<void(const Tree&)> show;

    /// For screen readers. The fields of a range or a vector take it too, with their place.
    void setName(const QString& name) const;
};

using Commit = std::function<void(const Tree&, Gesture)>;

/// Whether one row can hold the value. Other lists, maps and records unfold into rows of their own.
[[nodiscard]] bool fitsOneRow(const Schema& schema);

/// `offered` are the values that a text may pick from.
[[nodiscard]] ValueEditor makeValueEditor(const Schema& schema, const Names& offered, const Commit& commit);

} // namespace fauna
