#pragma once

#include "modelling/biome_edits.h"
#include "widgets/entity_view.h"

namespace fauna {

/// A part of a biome's page.
class BiomeView : public EntityView {
public:
    using EntityView::EntityView;

protected:
    /// As last compiled; null while the pack has errors, since its rows may no longer be the table's.
    [[nodiscard]] const BiomePlan* plan() const {
        return document().isStale() ? nullptr : findPlan(catalog().biomes, entity().id);
    }

    /// As edited; empty if the pack has lost it.
    [[nodiscard]] Shared<Biome> biome() const {
        return contains(document().pack(), entity()) ? document().pack().biomes.at(entity().id)
                                                     : Shared<Biome>();
    }

    /// -1 if the selection is not in the spawn table.
    [[nodiscard]] int selectedRow() const {
        const Path& path = selection().path();
        const int row = selection().entity() == entity() && path.size() > 1 && path[0] == "spawns"
                            ? positionOf(path[1])
                            : -1;
        return row < countOf(biome()->spawns) ? row : -1;
    }

    [[nodiscard]] std::string nameOfSpecies(const std::string& id) const {
        return contains(document().pack(), {Section::Species, id})
                   ? entityName(document().pack(), {Section::Species, id})
                   : id;
    }

    void edit(const QString& label, const std::function<void(Biome&)>& change,
              Gesture gesture = Gesture::None) const {
        document().edit(
            label, [&](Pack& pack) { pack.biomes.at(entity().id).update(change); }, gesture);
    }
};

} // namespace fauna
