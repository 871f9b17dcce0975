#pragma once

#include "document/workspace.h"
#include "modelling/kit_edits.h"

namespace fauna {

/// What the panels of one kit's editor share.
class KitEditorContext {
public:
    KitEditorContext(Workspace workspace, EntityRef entity)
        : workspace(workspace), entity(std::move(entity)) {}

    Workspace workspace;
    EntityRef entity;
    MorphTarget recording;

    /// An empty kit if the pack has lost it.
    [[nodiscard]] Shared<Kit> kit() const;
    /// The first of `selectedPaths`; empty if there is none.
    [[nodiscard]] Path selectedPath() const;
    [[nodiscard]] std::vector<Path> selectedPaths() const { return workspace.selection.pathsIn(entity); }
    /// The selected pieces of this kit. A field of a part stands for the part.
    [[nodiscard]] PackItems selectedItems() const;
    [[nodiscard]] bool isSelected(const Path& path) const {
        return std::ranges::count(selectedPaths(), path) > 0;
    }
    void toggleSelected(const Path& path) const;
    void select(Path path) const { workspace.selection.select(entity, std::move(path)); }

    /// The option that the selection is, or lies in; empty if none.
    [[nodiscard]] Path selectedOption() const;
    /// Where the selection is, for adding things there.
    [[nodiscard]] AttachPoint selectedSite() const;

    /// The specimen to work on: the kit as drawn but for the gene being recorded, wearing the selected
    /// option.
    [[nodiscard]] Specimen shownSpecimen() const;

    void edit(const QString& label, const std::function<void(Kit&)>& change,
              Gesture gesture = Gesture::None) const;
    /// An edit that may change the feet. It selects the path that `change` gives.
    void build(const QString& label, const std::function<Path(Kit&)>& change) const;
    void remove(const Path& path) const;
};

} // namespace fauna
