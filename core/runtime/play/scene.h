#pragma once

#include "play/generated_world.h"
#include "render/renderer.h"

namespace fauna {

/// A world together with the renderer that draws it.
class Scene {
public:
    /// As for `generateWorld`.
    Scene(const CatalogPtr& catalog, const WorldSetup& setup)
        : m_world(generateWorld(catalog, setup)), m_renderer(setup.viewport) {}

    [[nodiscard]] World& world() { return m_world; }
    [[nodiscard]] const World& world() const { return m_world; }
    [[nodiscard]] Renderer& renderer() { return m_renderer; }
    [[nodiscard]] const Renderer& renderer() const { return m_renderer; }

    /// Changes the size of the view, and of the area in which nothing may appear or vanish.
    void resize(int width, int height);

    // These call the renderer's functions of the same names.
    const Image& draw(Layers layers = {}) { return m_renderer.draw(m_world, layers); }
    [[nodiscard]] InkColours colours() { return m_renderer.colours(m_world); }
    [[nodiscard]] const Sprite& spriteOf(const Animal& animal) {
        return m_renderer.spriteOf(m_world, animal);
    }
    [[nodiscard]] Pixel anchorOf(const Animal& animal) const { return m_renderer.anchorOf(m_world, animal); }

    /// A fingerprint of the world's state and of the frame's pixels and colours.
    [[nodiscard]] std::string hash();

private:
    World m_world;
    Renderer m_renderer;
};

} // namespace fauna
