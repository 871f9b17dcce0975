#pragma once

#include "document/document.h"
#include "document/viewpoint.h"
#include "scene/sprite_set.h"

namespace fauna {

/// What every view works with.
struct Workspace {
    Document& document;
    Viewpoint& viewpoint;
};

/// An animal that shows an entity off.
struct Model {
    SpeciesPlan species;
    PalettePlan palette;
};

/// A species shows itself, and a kit a species with no overrides. A gait borrows the first species that
/// has it, and walks only with that gait; a biome or palette borrows any. Nothing if the catalog has none
/// that fits.
[[nodiscard]] std::optional<Model> modelFor(const Catalog& catalog, const EntityRef& entity);

/// A specimen on show, with its place in its first gait.
class Performer {
public:
    /// Keeps its sprites if they would be the same. The cycle carries on regardless, so an edit causes no
    /// jump.
    void cast(const std::optional<Model>& model, const Specimen& recipe);
    void advance(int ticks);

    [[nodiscard]] explicit operator bool() const { return m_sprites.has_value(); }
    // The rest need a performer that has been cast.
    [[nodiscard]] SpriteSet& sprites() { return *m_sprites; }
    [[nodiscard]] const Gait& gait() const { return *m_sprites->species().gaits.front().gait; }
    [[nodiscard]] double cycle() const { return m_cycle; }
    /// The ground covered so far, in pixels.
    [[nodiscard]] double distance() const { return m_distance; }
    [[nodiscard]] const Sprite& sprite(Facing facing);
    /// A box that holds that facing, with its shadow, at rest and at the extremes of its cycle.
    [[nodiscard]] Box reach(Facing facing);

private:
    [[nodiscard]] bool isStill() const { return m_sprites->species().kit->source->moves == Movement::Still; }

    std::optional<SpriteSet> m_sprites;
    double m_cycle = 0, m_distance = 0;
};

} // namespace fauna
