#pragma once

#include "document/workspace.h"

namespace fauna {

/// The records that the inspector shows in one form: the first that is selected, and any others with the same
/// fields. It reads and edits a field of them all, by the path of that field in the first.
class InspectedRecords {
public:
    /// `first` must be a record.
    InspectedRecords(Workspace workspace, PackItem first);

    [[nodiscard]] int count() const { return countOf(m_records); }

    /// What they have in common at each path, with the rest marked as mixed. `entity` is the tree of the
    /// first's entity.
    [[nodiscard]] std::vector<Tree> valuesAt(const std::vector<Path>& paths, const Tree& entity) const;

    // Each of these is one undo step. While a gene or pose is being recorded, they change only that.
    void set(const Path& path, const Tree& value, Gesture gesture) const;
    void reset(const Path& path) const;

private:
    [[nodiscard]] PackItems fieldsAt(const Path& path) const;
    /// `entity` is the tree of the field's entity.
    [[nodiscard]] Tree shownValue(const Tree& entity, const PackItem& field) const;

    Document& m_document;
    PendingItem m_pending;
    MorphTarget m_recording;
    PackItems m_records;
};

} // namespace fauna
