#pragma once

#include "kit/kit_editor_context.h"
#include "widgets/outline_view.h"

namespace fauna {

/// Adds a kit's bones with their parts, its genes, poses and clips, and its slots with their options, under
/// the entry at `parent`.
void addKitOutline(std::vector<OutlineEntry>& entries, int parent, const EntityRef& kit, const KitPlan& plan);

/// The outline of the kit that is being edited.
class KitOutline : public OutlineView {
    Q_OBJECT
public:
    explicit KitOutline(KitEditorContext& context);

    /// Marks the entries that the paths lead to or into.
    void refresh(const std::vector<Path>& paths);

private:
    KitEditorContext& m_context;
};

} // namespace fauna
