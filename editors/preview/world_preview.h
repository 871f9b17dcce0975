#pragma once

#include "document/workspace.h"
#include "preview/behaviour_overlays.h"
#include "preview/world_overlays.h"

namespace fauna {

/// Keeps a world running for the preview, through edits, and draws it as the designer asks.
class WorldPreview {
public:
    explicit WorldPreview(Workspace workspace) : m_workspace(workspace) {}

    bool showsPlayer = true, showsHabitat = false, showsRing = true, showsRefusals = true;
    BehaviourOverlays overlays;
    bool followsPicked = false;
    /// What a click in the frame does. All but the first are what a game can do.
    enum class Tool { Inspect, Hurt, Scare, Lure };
    Tool tool = Tool::Inspect;

    /// What to play: generated land, or one of the pack's maps. With neither there is no world.
    struct Land {
        std::string biomes = {}; ///< As WorldSetup::biome.
        std::string map = {};
    };

    /// An edit that leaves the land and the spawn
    /// tables alone does not restart it, and a restart keeps the focus.
    void follow(const Land& land);
    [[nodiscard]] Scene* scene() { return m_scene.get(); }

    // The rest need a scene.
    void advance(int ticks);
    /// In pixels of the frame.
    void pan(Vec2 by);
    /// A usual group of a species, at a pixel of the frame or else near the focus. `caption` tells of a
    /// failure.
    void place(const std::string& species, std::optional<Pixel> at = {});
    /// Takes hold of the player or the animal at a pixel of the frame. False if there is neither.
    bool grab(Pixel at);
    /// Moves what it holds.
    void carryTo(Pixel at);
    [[nodiscard]] bool isHolding() const { return m_held.has_value(); }
    void release() { m_held.reset(); }
    [[nodiscard]] QImage frame();
    [[nodiscard]] QImage map() const;

    /// Uses the tool at a pixel of the frame.
    void click(Pixel at);
    /// These choose what is at a pixel of the frame or of the map, if anything, for `caption` to tell of.
    void pickInFrame(Pixel at);
    void pickOnMap(Pixel at);
    [[nodiscard]] QString caption() const;

private:
    [[nodiscard]] const Animal* picked() const;
    [[nodiscard]] double southPerRow() const;
    [[nodiscard]] HabitatTest habitat() const;
    /// The document's, but while a palette is selected every biome has that one.
    [[nodiscard]] CatalogPtr catalogToPlay();

    Workspace m_workspace;
    /// The last catalog in which a palette was tried, with what it was made from.
    struct PaletteTrial {
        CatalogPtr original;
        std::string palette;
        CatalogPtr catalog;
    } m_trial;
    WorldSetup m_setup;
    std::unique_ptr<Scene> m_scene;
    std::uint32_t m_pickedId = 0;
    struct Hold {
        std::uint32_t id = 0; ///< 0 for the player.
        Pixel toFoot;         ///< From the pointer.
    };
    std::optional<Hold> m_held;
    QString m_failure;
    std::optional<RefusedSpawn> m_pickedRefusal;
};

} // namespace fauna
