#include "play/scene.h"

namespace fauna {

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
