#include "delivery/change_report.h"

#include "analysis/spawn_gates.h"
#include "analysis/spawn_survey.h"
#include "base/number.h"
#include "catalog/compile.h"
#include "edits/entity_edits.h"
#include "formats/pixel_font.h"
#include "populations/population_history.h"
#include "render/sprite_set.h"

namespace fauna {
namespace {

/// The end of a sentence about a species that dies out in that year, or never.
std::string wordsForExtinction(std::optional<int> year) {
    if (!year)
        return " no longer dies out.";
    return *year == 0 ? " now has no food, or no animals."
                      : " now dies out in year " + std::to_string(*year) + ".";
}

/// Only what reaches the painter counts, so that tuning a habit compares no pictures.
bool drawsAlike(const SpeciesPlan& a, const SpeciesPlan& b) {
    const auto terms = [](const Species& own) {
        return std::tuple(own.scaleByMass ? own.massKg : 0, own.size, own.coat, own.countershading,
                          own.patterns, own.genes, own.slots, own.variants, own.pins, own.touchUps);
    };
    return terms(*a.source) == terms(*b.source) && a.kit->source == b.kit->source &&
           a.gaits.front().gait == b.gaits.front().gait;
}

void compareLooks(const Catalog& before, const Catalog& after, const SpeciesPlan& was, const SpeciesPlan& now,
                  ChangeReport& report, const std::atomic_bool& cancelled) {
    constexpr std::size_t maxExamples = 6;
    ChangeReport::Looks looks{now.id, 0, {}, {}};
    const auto differs = [&](Seed seed) {
        const SpriteKey shot{seed % 2 == 0 ? Facing::SouthEast : Facing::East, 0, 0.25};
        std::pair pictures{
            SpriteSet(was, drawSpecimen(was, seed), defaultBiomePalette(before)).sprite(shot).image,
            SpriteSet(now, drawSpecimen(now, seed), defaultBiomePalette(after)).sprite(shot).image};
        const bool isChanged = pictures.first != pictures.second;
        if (isChanged && looks.examples.size() < maxExamples)
            looks.examples.push_back(std::move(pictures));
        return isChanged;
    };
    for (const auto& pin : now.source->pins)
        if (was.source->pins.find(pin.first) != nullptr && differs(pin.second.seed))
            looks.pins.push_back(pin.first);
    for (Seed seed = 1; seed <= ChangeReport::seedsCompared && !cancelled; ++seed)
        looks.seeds += differs(seed) ? 1 : 0;
    if (!looks.examples.empty())
        report.looks.push_back(std::move(looks));
}

void compareShares(const Catalog& before, const Catalog& after, const BiomePlan& was, const BiomePlan& now,
                   ChangeReport& report, const std::atomic_bool& cancelled) {
    // Less than this could be the error of the two surveys.
    constexpr double minMove = 0.015;
    SpawnSurvey survey;
    std::map<std::string, ChangeReport::Share> largest;
    for (const Season season : {Season::Summer, Season::Spring, Season::Autumn, Season::Winter})
        for (const double hour : {12.0, 0.0, 5.0, 21.0}) {
            const Moment moment{hour, season};
            if (cancelled || spawnsTheSame(before, was, after, now, moment))
                continue;
            std::map<std::string, std::pair<double, double>> shares;
            for (const SpeciesOdds& odds :
                 bySpecies(before, was, survey.measure(before, was, moment, cancelled)))
                shares[odds.id].first += odds.shares.groups;
            for (const SpeciesOdds& odds :
                 bySpecies(after, now, survey.measure(after, now, moment, cancelled)))
                shares[odds.id].second += odds.shares.groups;
            for (const auto& [id, share] : shares)
                if (ChangeReport::Share& most = largest[id];
                    std::abs(share.second - share.first) > std::abs(most.after - most.before) + minMove)
                    most = {now.id, id, {hour, season}, share.first, share.second};
        }
    for (const auto& entry : largest)
        if (!entry.second.biome.empty())
            report.shares.push_back(entry.second);
}

/// By species. One with no food dies out in year 0.
std::map<std::string, std::optional<int>> endsIn(const Catalog& catalog, const FoodWeb& web,
                                                 const std::atomic_bool& cancelled) {
    std::map<std::string, std::optional<int>> ends;
    const History history = runPopulations(web, ChangeReport::yearsCompared, 1, cancelled);
    for (std::size_t member = 0; member < web.members.size(); ++member)
        ends[catalog.species[web.members[member].species].id] =
            history.extinctions[member] ? std::optional(ceilToInt(history.extinctions[member]->year))
                                        : std::nullopt;
    for (const int species : web.starving)
        ends[catalog.species[species].id] = 0;
    return ends;
}

void compareFates(const Catalog& before, const Catalog& after, const BiomePlan& was, const BiomePlan& now,
                  ChangeReport& report, const std::atomic_bool& cancelled) {
    const FoodWeb old = foodWebOf(before, was), web = foodWebOf(after, now);
    if (old == web)
        return;
    std::map<std::string, std::optional<int>> ends = endsIn(before, old, cancelled);
    for (const auto& [id, end] : endsIn(after, web, cancelled))
        if (ends[id].has_value() != end.has_value())
            report.fates.push_back({now.id, id, ends[id], end});
}

std::string asPercent(double share) {
    return formatNumber(std::round(share * 1000) / 10) + "%";
}

/// Renames each entity of `pack` that `later` has only under a new id, and gives the old and new of each.
std::vector<std::pair<EntityRef, EntityRef>> followRenames(Pack& pack, const Pack& later) {
    std::vector<std::pair<EntityRef, EntityRef>> renamed;
    for (const EntityRef& entity : entitiesOf(later)) {
        const Tree tree = contains(pack, entity) ? Tree{} : entityTree(later, entity);
        const Tree* formerIds = tree.find(formerIdsInfo.key);
        if (formerIds == nullptr)
            continue;
        for (const Tree& formerId : formerIds->children) {
            const EntityRef former{entity.section, formerId.text};
            if (!contains(pack, former) || contains(later, former) || contains(pack, entity))
                continue;
            renameKeepingSaves(pack, former, entity.id);
            renamed.emplace_back(former, entity);
        }
    }
    return renamed;
}

ChangeReport compareByIds(const Catalog& before, const Catalog& after, const std::atomic_bool& cancelled) {
    ChangeReport report;
    report.coloursBefore = defaultBiomePalette(before).coloursAt(Period::Day);
    report.coloursAfter = defaultBiomePalette(after).coloursAt(Period::Day);
    for (const EntityRef& entity : entitiesOf(before.pack))
        if (!sameEntity(before.pack, after.pack, entity))
            (contains(after.pack, entity) ? report.edited : report.removed).push_back(entity);
    for (const EntityRef& entity : entitiesOf(after.pack))
        if (!contains(before.pack, entity))
            report.added.push_back(entity);
    for (const SpeciesPlan& now : after.species)
        if (const SpeciesPlan* was = findPlan(before.species, now.id);
            was != nullptr &&
            !(drawsAlike(*was, now) && defaultBiomePalette(before).ramps == defaultBiomePalette(after).ramps))
            compareLooks(before, after, *was, now, report, cancelled);
    for (const BiomePlan& now : after.biomes)
        if (const BiomePlan* was = findPlan(before.biomes, now.id)) {
            compareShares(before, after, *was, now, report, cancelled);
            compareFates(before, after, *was, now, report, cancelled);
        }
    return report;
}

} // namespace

ChangeReport reportChanges(const Catalog& before, const Catalog& after, const std::atomic_bool& cancelled) {
    Pack earlier = before.pack;
    auto renamed = followRenames(earlier, after.pack);
    if (renamed.empty())
        return compareByIds(before, after, cancelled);
    ChangeReport report = compareByIds(**compile(earlier), after, cancelled);
    report.renamed = std::move(renamed);
    return report;
}

Names linesOf(const ChangeReport& report) {
    Names lines;
    for (const auto& [before, after] : report.renamed)
        lines.push_back("Renamed " + before.text() + " to " + after.text() + ".");
    for (const auto& [verb, entities] :
         {std::pair("Added ", &report.added), {"Removed ", &report.removed}, {"Edited ", &report.edited}})
        for (const EntityRef& entity : *entities)
            lines.push_back(verb + entity.text() + ".");
    if (report.coloursBefore != report.coloursAfter)
        lines.emplace_back("The inks have other colours, on every animal.");
    for (const ChangeReport::Looks& looks : report.looks)
        lines.push_back(
            looks.species + ": " + std::to_string(looks.seeds) + " of 1,000 seeds look different, and " +
            (looks.pins.empty() ? "no pinned one" : "the pinned " + joined(looks.pins, ", ")) + ".");
    for (const ChangeReport::Share& share : report.shares)
        lines.push_back(share.species + " in " + share.biome + ": from " + asPercent(share.before) + " to " +
                        asPercent(share.after) + " of the groups that spawn, at " +
                        clockTime(share.moment.hour) + " in " + std::string(nameOf(share.moment.season)) +
                        ".");
    for (const ChangeReport::Fate& fate : report.fates)
        lines.push_back(fate.species + " in " + fate.biome + wordsForExtinction(fate.after));
    return lines;
}

Image pictureOf(const ChangeReport& report) {
    constexpr int margin = 3, gap = 8;
    constexpr auto ground = static_cast<std::uint8_t>(Ink::Ground),
                   outline = static_cast<std::uint8_t>(Ink::Outline);
    Image picture;
    for (const ChangeReport::Looks& looks : report.looks) {
        Box cell{0, 0, 1, 1};
        for (const auto& example : looks.examples)
            cell = cell.unitedWith(example.first.box()).unitedWith(example.second.box());
        const std::string caption = looks.species + "   before, after";
        const int top = picture.box().bottom + margin, pairWidth = 2 * cell.width() + margin + gap;
        Image larger({0, 0,
                      std::max({picture.box().right, countOf(looks.examples) * pairWidth,
                                letterWidth * countOf(caption) + gap}),
                      top + letterHeight + cell.height() + 2 * margin},
                     ground);
        blit(larger, picture);
        drawText(larger, {margin, top}, caption, outline);
        Pixel foot{margin - cell.left, top + letterHeight + margin - cell.top};
        for (const auto& example : looks.examples) {
            blit(larger, example.first, foot);
            blit(larger, example.second, foot + Pixel{cell.width() + 1, 0});
            foot.x += pairWidth;
        }
        picture = std::move(larger);
    }
    return picture;
}

} // namespace fauna
