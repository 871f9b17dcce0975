#include "scene/snapshot.h"

namespace fauna {
namespace {

/// Animals and herds are kept as they lie in memory, so their sizes are part of the format.
struct Layout {
    int simulation = simulationVersion, animalSize = sizeof(Animal), herdSize = sizeof(Herd);
    bool operator==(const Layout&) const = default;
};

} // namespace

std::string markOf(std::string_view bytes) {
    Digest digest;
    for (const char byte : bytes)
        digest.addByte(static_cast<std::uint8_t>(byte));
    return digest.text();
}

std::string snapshotOf(World& world, const std::string& packMark) {
    Names ids;
    for (const BiomePlan* biome : world.stage().biomes)
        ids.push_back(biome->id);
    Layout layout;
    std::string pack = packMark, biomes = joined(ids, ",");
    Seed seed = world.seed();
    Archive archive;
    archive(layout, pack, biomes, seed);
    world.keepIn(archive);
    return markOf(archive.written()) + archive.written();
}

Result<std::unique_ptr<Scene>> sceneFrom(std::string_view snapshot, const CatalogPtr& catalog,
                                         const std::string& packMark) {
    constexpr const char* damaged = "this is not a saved world, or it is damaged";
    const std::size_t markSize = packMark.size();
    if (snapshot.size() < markSize || snapshot.substr(0, markSize) != markOf(snapshot.substr(markSize)))
        return failure(damaged);
    Layout layout;
    std::string pack;
    WorldSetup setup{.biome = {}, .spawning = false};
    Archive archive(snapshot.substr(markSize));
    archive(layout, pack, setup.biome, setup.seed);
    if (layout != Layout{})
        return failure("this world was saved by another version of the simulation; create a new one");
    if (pack != packMark || !findBiomes(*catalog, setup.biome))
        return failure("this world was saved with another pack; load that one, or create a new world");
    auto scene = std::make_unique<Scene>(catalog, setup);
    scene->world().keepIn(archive);
    if (!archive.isSound())
        return failure(damaged);
    return {std::move(scene)};
}

} // namespace fauna
