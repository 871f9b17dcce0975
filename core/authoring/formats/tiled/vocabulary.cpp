#include "formats/tiled/vocabulary.h"

#include <array>

namespace fauna::tiled {
namespace {

/// In the order of WordKind.
constexpr std::array<std::string_view, 10> wordsByKind{
    "collision collide collider collidable colliding solid blocked blocker blocking impassable unwalkable",
    "wall fence barrier obstacle hedge building house cliff",
    "tree trunk stump boulder crate barrel pillar statue cactus",
    "lava magma acid pit chasm abyss void",
    "fringe prop object scenery furniture",
    "decor decoration deco decal detail flower shadow",
    "above over overhead foreground canopy roof treetop cloud",
    "path road trail track bridge pier ford",
    "walkable passable traversable",
    "terrain ground surface material type"};

/// Words for one kind of ground. If the pack has a terrain that one of them names, they all stand for that.
struct Synonyms {
    std::string_view words;
    std::string_view otherwise; ///< The terrain that they stand for in any other pack.
};

constexpr std::array synonymTable{Synonyms{"meadow lawn field plain pasture prairie grassland", "grass"},
                                  Synonyms{"savanna savannah steppe", "grass"},
                                  Synonyms{"woods woodland grove copse", "forest"},
                                  Synonyms{"jungle rainforest", "forest"},
                                  Synonyms{"stone mountain cliff", "rock"},
                                  Synonyms{"gravel scree pebble", "rock"},
                                  Synonyms{"cobble cobblestone brick pavement paving", "rock"},
                                  Synonyms{"desert dune", "sand"},
                                  Synonyms{"beach shore coast bank", "sand"},
                                  Synonyms{"dirt earth soil clay", "sand"},
                                  Synonyms{"ice glacier frost tundra", "snow"},
                                  Synonyms{"swamp bog fen wetland reed", "marsh"},
                                  Synonyms{"mud mire", "marsh"},
                                  Synonyms{"sea ocean", "water"},
                                  Synonyms{"river stream creek brook canal waterfall", "water"},
                                  Synonyms{"lake pond lagoon", "water"},
                                  Synonyms{"shallows shoal", "water"},
                                  Synonyms{"lava magma", ""}};

/// "DeepWater_02" as "deep" and "water".
Names wordsOf(std::string_view name) {
    // A longer text is a note or a script.
    constexpr std::size_t longestName = 200;
    const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
    std::string spaced;
    char previous = ' ';
    for (const char c : name.substr(0, longestName)) {
        if (isCapital(c) && !isCapital(previous))
            spaced += ' ';
        spaced += isLetter(c) || !isAscii(c) ? c : ' ';
        previous = c;
    }
    Names words = split(lowered(spaced), ' ');
    std::erase(words, "");
    return words;
}

bool isFormOf(std::string_view word, std::string_view known) {
    if (!word.starts_with(known))
        return false;
    const std::string_view ending = word.substr(known.size());
    const bool takesEs = known.ends_with('s') || known.ends_with('h');
    return ending.empty() || ending == (takesEs ? "es" : "s");
}

bool isAmong(std::string_view known, const Names& words) {
    return std::ranges::any_of(words, [known](const std::string& word) { return isFormOf(word, known); });
}

bool hasAnyOf(const Names& words, std::string_view known) {
    return !words.empty() && std::ranges::any_of(split(known, ' '),
                                                 [&](const std::string& one) { return isAmong(one, words); });
}

/// A terrain that a name may stand for, and how many of the name's words say so.
struct NameMatch {
    std::string id;
    int words = 0;
};

void addOwnNameMatches(std::vector<NameMatch>& matches, const Names& words, const Terrains& terrains) {
    for (const auto& [id, terrain] : terrains)
        for (const Names& own : {wordsOf(id), wordsOf(terrain->name)})
            if (!own.empty() &&
                std::ranges::all_of(own, [&](const auto& word) { return isAmong(word, words); }))
                matches.push_back({id, countOf(own)});
}

std::string terrainFor(const Synonyms& synonyms, const Terrains& terrains) {
    for (const std::string& word : split(synonyms.words, ' '))
        if (terrains.find(word) != nullptr)
            return word;
    return std::string(synonyms.otherwise);
}

} // namespace

bool hasWord(std::string_view name, WordKind kind) {
    static_assert(wordsByKind.size() == static_cast<std::size_t>(WordKind::TerrainKey) + 1);
    const Names words = wordsOf(name);
    return hasAnyOf(words, wordsByKind[static_cast<std::size_t>(kind)]) && !hasAnyOf(words, "no non not");
}

std::string terrainNamed(std::string_view name, const Terrains& terrains) {
    if (terrains.find(name) != nullptr)
        return std::string(name);
    Names words = wordsOf(name);
    if (words.empty())
        return {};
    std::vector<NameMatch> matches;
    addOwnNameMatches(matches, words, terrains);
    // A word that is a terrain's id needs no synonym.
    for (const NameMatch& match : matches)
        std::erase_if(words, [&](const std::string& word) { return isFormOf(word, match.id); });
    for (const Synonyms& synonyms : synonymTable)
        if (hasAnyOf(words, synonyms.words))
            if (const std::string id = terrainFor(synonyms, terrains); terrains.find(id) != nullptr)
                matches.push_back({id, 1});
    if (matches.empty())
        return {};

    // "Deep water" is deep_water rather than water.
    const NameMatch& best = *std::ranges::max_element(matches, {}, &NameMatch::words);
    const bool hasRival = std::ranges::any_of(
        matches, [&](const NameMatch& other) { return other.words == best.words && other.id != best.id; });
    return hasRival ? "" : best.id;
}

std::optional<bool> asFlag(std::string_view value) {
    const std::string word = lowered(trimmed(value));
    if (word == "true" || word == "yes" || word == "1")
        return true;
    if (word == "false" || word == "no" || word == "0")
        return false;
    return std::nullopt;
}

} // namespace fauna::tiled
