#pragma once

#include "biome/background_survey.h"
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

/// One that shows what the biome really spawns. It is refreshed when a measurement ends.
class SurveyedView : public BiomeView {
public:
    SurveyedView(Workspace workspace, EntityRef biome, BackgroundSurvey& survey,
                 Urgency urgency = Urgency::AtOnce)
        : BiomeView(workspace, std::move(biome), urgency), m_survey(survey) {
        connect(&survey, &BackgroundSurvey::measured, this, [this] { catchUp(); });
    }

protected:
    /// Nothing while they are being measured, or the pack has errors.
    [[nodiscard]] std::optional<SpawnedRows> spawnedAt(Moment moment) const {
        return plan() != nullptr ? m_survey.at(document().catalog(), *plan(), moment) : std::nullopt;
    }
    [[nodiscard]] BackgroundSurvey& survey() const { return m_survey; }

private:
    BackgroundSurvey& m_survey;
};

} // namespace fauna
