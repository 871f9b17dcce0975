#include "play/scene.h"

namespace fauna {

void Scene::resize(int width, int height) {
    const int reach = m_world.environment().reach;
    const bool wasReachRaised = reach > reachFor(m_renderer.viewport());
    m_renderer.resize(width, height);
    const Viewport& viewport = m_renderer.viewport();
    m_world.setAreas(areaRulesFor(viewport),
                     directorFor(viewport, m_world.environment().gathering.has_value()));
    m_world.setReach(std::max(reachFor(viewport), wasReachRaised ? reach : regionReach));
    m_world.followFocus();
}

std::string Scene::hash() {
    Digest digest;
    m_world.addTo(digest);
    for (const std::uint8_t ink : draw().cells())
        digest.addByte(ink);
    for (const Colour colour : colours())
        digest.addInteger(colour.rgb);
    return digest.text();
}

} // namespace fauna
