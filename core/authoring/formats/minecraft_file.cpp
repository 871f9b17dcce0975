#include "formats/minecraft_file.h"

#include "base/number.h"

namespace fauna {
namespace {

std::string withNamespace(const std::string& id) {
    return id.find(':') == std::string::npos ? "minecraft:" + id : id;
}

/// Any key in the game's own namespace may be written without it.
const Tree* findNamespaced(const Tree* map, const std::string& key) {
    const Tree* found = map != nullptr ? map->find("minecraft:" + key) : nullptr;
    return found != nullptr || map == nullptr ? found : map->find(key);
}

/// An attribute is its value, or a modifier with the value as its argument.
const Tree* findAttribute(const Tree& root, const std::string& name) {
    const Tree* attribute = findNamespaced(root.find("attributes"), name);
    const Tree* argument = attribute != nullptr ? attribute->find("argument") : nullptr;
    return argument != nullptr ? argument : attribute;
}

std::optional<double> numberIn(const Tree* value) {
    if (value == nullptr)
        return std::nullopt;
    return value->kind == Tree::Kind::Number ? value->number : parseNumber(trimmed(value->text));
}

std::span<const Tree> oneOrMany(const Tree& value) {
    return value.isList() ? value.children : std::span<const Tree>(&value, 1);
}

/// Why JSON that is neither a biome nor a modifier of biomes cannot be imported.
std::string refusalOf(const Tree& root) {
    const std::string javaOnly = ", and only Java Edition biomes and biome modifiers are read; list its rows "
                                 "in a CSV file with the columns species, weight, min and max";
    if (root.find("minecraft:spawn_rules") != nullptr)
        return "these are Bedrock spawn rules" + javaOnly;
    if (root.find("minecraft:biome") != nullptr)
        return "this is a Bedrock biome" + javaOnly;
    if (const Tree* spawns = root.find("spawns");
        spawns != nullptr && !spawns->children.empty() && spawns->children.front().find("pokemon") != nullptr)
        return "this is a Cobblemon spawn pool" + javaOnly;
    if (root.find("values") != nullptr)
        return "this is a tag, which only lists biomes; import a file from worldgen/biome";
    if (const Tree* type = root.find("type"); type != nullptr && !type->text.empty())
        return "this file of type " + inQuotes(type->text) +
               " names no 'biomes', so it was not imported; give a biome or an add_spawns modifier";
    return "this JSON is not a Minecraft biome or biome modifier, nor a palette; import a file from "
           "worldgen/biome or "
           "biome_modifier";
}

class MinecraftReader {
public:
    MinecraftReader(std::string_view text, const Tree& root) : m_lines(text), m_root(root) {}

    Result<MinecraftFile> read() && {
        const Tree* type = m_root.find("type");
        if (type != nullptr && !type->text.empty() && m_root.find("biomes") != nullptr)
            readModifier(*type);
        else if (!readBiome())
            return failure(refusalOf(m_root));
        if (hasErrors(m_problems))
            return Failure{std::move(m_problems)};
        return {std::move(m_file), std::move(m_problems)};
    }

private:
    void report(const Tree& at, std::string message, Severity severity = Severity::Error) {
        const TextPosition position = m_lines.at(at.origin.entry);
        m_problems.push_back({.severity = severity,
                              .message = std::move(message),
                              .line = position.line,
                              .column = position.column});
    }

    void readModifier(const Tree& type) {
        m_file.modifierType = type.text;
        for (const Tree& biome : oneOrMany(*m_root.find("biomes")))
            m_file.biomes.push_back(biome.isMap() && biome.find("type") != nullptr ? biome.find("type")->text
                                                                                   : biome.text);
        const bool addsSpawns = type.text == "neoforge:add_spawns" || type.text == "forge:add_spawns";
        m_file.layout = addsSpawns ? type.text : "other-modifier";
        const Tree* spawners = m_root.find("spawners");
        if (!addsSpawns)
            report(type, "a modifier of type " + inQuotes(type.text) + " is not imported; only add_spawns is",
                   Severity::Note);
        else if (spawners == nullptr)
            report(type, "this modifier has no 'spawners'; add them");
        else
            for (const Tree& entry : oneOrMany(*spawners))
                readSpawn(entry, "");
    }

    /// Some versions have attributes and the old table too, so the table's key decides.
    bool readBiome() {
        const Tree* attribute = findAttribute(m_root, "gameplay/natural_mob_spawns");
        const Tree* table =
            attribute != nullptr ? attribute->find("spawns_by_category") : m_root.find("spawners");
        m_file.temperature = numberIn(m_root.find("temperature"));
        m_file.downfall = numberIn(m_root.find("downfall"));
        if (table == nullptr && attribute == nullptr && !(m_file.temperature && m_file.downfall))
            return false;

        m_file.layout = attribute == nullptr && table != nullptr ? "biome-spawners" : "biome-attributes";
        m_file.creatureSpawnProbability =
            numberIn(findAttribute(m_root, "gameplay/creature_world_gen_spawn_probability"));
        if (!m_file.creatureSpawnProbability)
            m_file.creatureSpawnProbability = numberIn(m_root.find("creature_spawn_probability"));
        if (const Tree* costs = (attribute != nullptr ? *attribute : m_root).find("spawn_costs"))
            for (const Tree& cost : costs->children)
                m_file.spawnCosts.emplace(withNamespace(cost.key),
                                          {numberIn(cost.find("charge")).value_or(0),
                                           numberIn(cost.find("energy_budget")).value_or(0)});
        if (table != nullptr && !table->isMap())
            report(*table, "the spawn table must list its entries by category, as in {\"creature\": [...]}");
        else if (table != nullptr)
            for (const Tree& category : table->children)
                for (const Tree& entry : category.isNull() ? std::span<const Tree>() : oneOrMany(category))
                    readSpawn(entry, category.key);
        return true;
    }

    double readNumber(const Tree& entry, std::string_view key, bool whole) {
        const Tree* value = entry.find(key);
        const double number = numberIn(value).value_or(-1);
        if (number < 0 || number > 1e9 || (whole && number != std::floor(number))) {
            report(value != nullptr ? *value : entry,
                   inQuotes(key) + (value != nullptr ? " is not usable" : " is missing") +
                       "; give it a whole number, 0 or more");
            return 0;
        }
        return number;
    }

    Interval<int> readBounds(const Tree& entry, std::string_view low, std::string_view high) {
        const int min = roundToInt(readNumber(entry, low, true));
        return {min, roundToInt(readNumber(entry, high, true))};
    }

    /// `count` is a whole number or one of the game's integer providers.
    Interval<int> readCount(const Tree& count) {
        if (!count.isMap()) {
            Tree holder = Tree::ofMap();
            holder.add("count", count);
            const int size = roundToInt(readNumber(holder, "count", true));
            return {size, size};
        }
        const std::string type =
            count.find("type") != nullptr ? withNamespace(count.find("type")->text) : "minecraft:uniform";
        if (const Tree* value = count.find("value"))
            return readCount(*value);
        if (type != "minecraft:uniform")
            report(count, "a count of type " + inQuotes(type) + " is read as an even range", Severity::Note);
        const Tree* choices = count.find("distribution");
        if (choices == nullptr)
            return count.find("min") != nullptr ? readBounds(count, "min", "max")
                                                : readBounds(count, "min_inclusive", "max_inclusive");
        std::optional<Interval<int>> whole;
        for (const Tree& choice : choices->children) {
            const Interval<int> part =
                readCount(choice.find("data") != nullptr ? *choice.find("data") : choice);
            whole = {std::min(whole.value_or(part).low, part.low),
                     std::max(whole.value_or(part).high, part.high)};
        }
        return whole.value_or(Interval<int>{1, 1});
    }

    void readSpawn(const Tree& entry, const std::string& category) {
        const Tree* type = entry.find("type");
        if (!entry.isMap() || type == nullptr || trimmed(type->text).empty()) {
            report(entry, "this entry names no animal; give it a 'type', such as minecraft:sheep");
            return;
        }
        const std::size_t known = m_problems.size();
        const double weight = readNumber(entry, "weight", false);
        const Tree* count = entry.find("count");
        const Interval<int> group =
            count != nullptr ? readCount(*count) : readBounds(entry, "minCount", "maxCount");
        if (group.low > group.high && m_problems.size() == known)
            report(entry, "the smallest group is larger than the largest; swap the two");
        m_file.spawns.push_back(
            {category, withNamespace(std::string(trimmed(type->text))), weight, group.low, group.high});
    }

    LineIndex m_lines;
    const Tree& m_root;
    MinecraftFile m_file;
    Diagnostics m_problems;
};

} // namespace

Result<MinecraftFile> readMinecraftFile(std::string_view text, const Tree& root) {
    return MinecraftReader(text, root).read();
}

} // namespace fauna
