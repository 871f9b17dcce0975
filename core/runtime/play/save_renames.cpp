#include "play/save_renames.h"

#include "base/text.h"
#include "pack/entity.h"

#include <map>

namespace fauna {
namespace {

/// The present id for each former id in one folder of a pack.
class Renames {
public:
    template <class Entities> Renames(const Entities& entities, Section section) {
        for (const auto& entity : entities)
            for (const std::string& former : entity.second->formerIds)
                if (!entities.contains(former) && !isStandard({section, former}))
                    m_presentIds.try_emplace(former, entity.first);
    }

    void follow(std::string& id) const {
        if (const auto found = m_presentIds.find(id); found != m_presentIds.end())
            id = found->second;
    }

    /// For several ids with commas between them.
    void followAll(std::string& list) const {
        Names ids = split(list, ',');
        for (std::string& id : ids)
            follow(id);
        list = joined(ids, ",");
    }

private:
    std::map<std::string, std::string> m_presentIds;
};

} // namespace

void followRenames(SavedWorld& saved, const Pack& pack) {
    const Renames species(pack.species, Section::Species), biomes(pack.biomes, Section::Biomes),
        terrains(pack.terrains, Section::Terrains), maps(pack.maps, Section::Maps);
    const auto followGroup = [&](SavedGroup& group) {
        species.follow(group.species);
        biomes.follow(group.biome);
    };
    maps.follow(saved.map.id);
    for (std::string& terrain : saved.map.terrains)
        terrains.follow(terrain);
    for (SavedBiome& biome : saved.biomes)
        biomes.follow(biome.id);
    for (SavedCount& count : saved.counts)
        species.follow(count.species);
    for (SavedLook& look : saved.looks)
        species.follow(look.species);
    for (SavedHerd& herd : saved.herds) {
        followGroup(herd.origin);
        terrains.followAll(herd.habitat);
    }
    for (SavedAnimal& animal : saved.animals)
        terrains.follow(animal.ground);
    for (SavedEvent& event : saved.events)
        species.follow(event.species);
    for (SavedGroup& group : saved.waiting)
        followGroup(group);
    for (SavedLure& lure : saved.lures)
        species.followAll(lure.species);
}

} // namespace fauna
