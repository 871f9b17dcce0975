#include "ecology/census.h"

#include <cassert>

namespace fauna {

Census::Census(FoodWeb web, Seed seed) : m_model(std::move(web), seed), m_usual(m_model.start()) {}

void Census::passDays(std::int64_t days) {
    constexpr int fortnight = 15;
    for (const std::int64_t end = m_day + days; m_day < end;) {
        // Undisturbed land takes the chart's longer steps.
        const int stride =
            m_disturbed.empty() && m_day % fortnight == 0 && end - m_day >= fortnight ? fortnight : 1;
        // A web too stiff to follow stands still; `check` says why.
        if (m_model.advance(m_usual, m_day, stride) >= 0) {
            m_day = end;
            return;
        }
        m_model.settle(m_usual, m_day + stride);
        for (auto& region : m_disturbed) {
            m_model.advance(region.second, m_day, stride);
            // Where neighbours can send more, the first fraction of an animal is on its way.
            Counts settled = region.second;
            m_model.settle(settled, m_day + stride);
            for (std::size_t i = 0; i < settled.size(); ++i)
                region.second[i] = m_usual[i] > 0 && web().settings.migration > 0
                                       ? std::max(settled[i], region.second[i])
                                       : settled[i];
        }
        migrate(stride);
        m_day += stride;
    }
}

void Census::migrate(int days) {
    constexpr double noticed = 0.05;
    const double share = web().settings.migration * days / daysPerYear / 4;
    const auto neighboursOf = [](RegionKey at) {
        return std::array<RegionKey, 4>{
            {{at.x - 1, at.y}, {at.x + 1, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}}};
    };
    std::map<RegionKey, Counts> next = m_disturbed;
    for (const auto& region : m_disturbed)
        if (disturbanceOf(region.second) * share > noticed)
            for (const RegionKey neighbour : neighboursOf(region.first))
                next.emplace(neighbour, m_usual);
    for (auto& region : next)
        for (const RegionKey neighbour : neighboursOf(region.first)) {
            const Counts &here = countsIn(region.first), &there = countsIn(neighbour);
            for (std::size_t i = 0; i < here.size(); ++i)
                region.second[i] += share * (there[i] - here[i]);
        }
    m_disturbed = std::move(next);
    std::erase_if(m_disturbed, [&](const auto& region) { return disturbanceOf(region.second) < noticed; });
    forgetCalmest();
}

void Census::forgetCalmest() {
    while (m_disturbed.size() > maxRegions)
        m_disturbed.erase(
            std::min_element(m_disturbed.begin(), m_disturbed.end(), [&](const auto& a, const auto& b) {
                return disturbanceOf(a.second) < disturbanceOf(b.second);
            }));
}

double Census::disturbanceOf(const Counts& counts) const {
    double most = 0;
    for (std::size_t i = 0; i < counts.size(); ++i)
        most = std::max(most, std::abs(counts[i] - m_usual[i]));
    return most * animalsPerUnitOf(web().settings);
}

const Counts& Census::countsIn(RegionKey region) const {
    const auto found = m_disturbed.find(region);
    return found != m_disturbed.end() ? found->second : m_usual;
}

std::optional<double> Census::count(RegionKey region, int species) const {
    const int member = web().memberOf(species);
    return member >= 0 ? std::optional(countsIn(region)[member] * animalsPerUnitOf(web().settings))
                       : std::nullopt;
}

bool Census::setCount(RegionKey region, int species, double animals) {
    const int member = web().memberOf(species);
    if (member < 0)
        return false;
    Counts counts = countsIn(region);
    counts[member] = animals >= 1 ? animals / animalsPerUnitOf(web().settings) : 0;
    m_disturbed.erase(region);
    forgetCalmest();
    m_disturbed.emplace(region, std::move(counts));
    return true;
}

double Census::plenty(RegionKey region, int species) const {
    const int member = web().memberOf(species);
    if (member < 0)
        return 1;
    const double now = countsIn(region)[member], start = web().members[member].start;
    if (now * animalsPerUnitOf(web().settings) < 1)
        return 0;
    return start > 0 ? now / start : 1;
}

void Census::setState(State state) {
    assert(state.usual.size() == web().members.size());
    m_day = state.day;
    m_usual = std::move(state.usual);
    m_disturbed = std::move(state.disturbed);
}

} // namespace fauna
