#pragma once

#include "base/random.h"
#include "ecology/rate_table.h"

namespace fauna {

/// A year has four seasons of ninety days, and starts with spring.
inline constexpr int daysPerYear = 360;

enum class Cause { Plants, Prey, Starvation, Crowding, Age, Hunted };

/// Logistic plant-eaters and saturating hunters, stepped with RK4.
class PopulationModel {
public:
    /// The seed gives the weather.
    PopulationModel(FoodWeb web, Seed seed);

    [[nodiscard]] const FoodWeb& web() const { return m_web; }
    [[nodiscard]] Counts start() const;
    [[nodiscard]] Forcing forcingAt(double year) const;

    /// Steps from the start of `day`, over days of one year, in as many parts as the rates need. Counts stay
    /// finite and never go below 0. Gives -1, or else the member whose rates are too fast to follow, and
    /// stops.
    int advance(Counts& counts, std::int64_t day, int days) const;

    /// Zeroes counts of under one animal. On a `day` that the biome is recolonised, they return instead.
    void settle(Counts& counts, std::int64_t day) const;

    /// Calls `visit(member, cause, other, rate)` with each birth (positive) and death (negative), for each
    /// animal in a year.
    template <class Visit> void forEachFlow(const Counts& counts, Forcing forcing, Visit&& visit) const {
        const Link* link = m_web.links.data();
        const Link* const end = link + m_web.links.size();
        for (int i = 0; i < countOf(counts); ++i) {
            const Member& member = m_web.members[i];
            if (member.growth > 0) {
                const double growth = member.growth * forcing.growth;
                visit(i, Cause::Plants, i, growth);
                visit(i, Cause::Starvation, i,
                      -growth * counts[i] / std::max(member.capacity * forcing.capacity, minCapacity));
            }
            visit(i, Cause::Age, i, -member.death);
            if (member.crowding > 0)
                visit(i, Cause::Crowding, i, -member.crowding * member.births * counts[i] / member.unhunted);
            if (!member.hunts)
                continue;
            double busy = 1 + member.plantShare;
            for (const Link* own = link; own != end && own->hunter == i; ++own)
                busy += own->attack * own->handling * counts[own->prey];
            const double searching = 1 / busy;
            visit(i, Cause::Plants, i, 2 * member.births * member.plantShare * searching);
            for (; link != end && link->hunter == i; ++link) {
                visit(i, Cause::Prey, link->prey,
                      link->efficiency * link->attack * searching * counts[link->prey]);
                visit(link->prey, Cause::Hunted, i, -link->attack * searching * counts[i]);
            }
        }
    }

private:
    [[nodiscard]] double weatherIn(int year) const;
    [[nodiscard]] Forcing forcingAt(double year, double weather) const;
    void force(double year, double weather) const;
    void step(Counts& counts, double year, double length, double weather) const;

    FoodWeb m_web;
    Seed m_seed;
    // Working space.
    mutable RateTable m_rates;
    mutable Forcing m_forcing;
    mutable Counts m_births, m_deaths, m_trial, m_slopeSum;
};

} // namespace fauna
