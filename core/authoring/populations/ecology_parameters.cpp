#include "populations/ecology_parameters.h"

#include "populations/population_history.h"

namespace fauna {
namespace {

class Lister {
public:
    Lister(const Catalog& catalog, const FoodWeb& web) : m_catalog(catalog), m_web(web) {}

    std::vector<Parameter> list() && {
        addSetting("Area", "area_km2", &Ecology::areaKm2);
        addSetting("Productivity", "productivity", &Ecology::productivity);
        addSetting("Abundance", "abundance", &Ecology::abundance);
        addSetting("Seasonal swing", "seasonal_swing", &Ecology::seasonalSwing);
        addSetting("Weather", "weather", &Ecology::weather);
        for (m_member = 0; m_member < countOf(m_web.members); ++m_member) {
            addRates(m_web.members[m_member]);
            for (const Link& link : m_web.links)
                if (link.hunter == m_member)
                    addHunt(link);
        }
        return std::move(m_all);
    }

private:
    [[nodiscard]] const SpeciesPlan& speciesOf(int member) const {
        return m_catalog.species[m_web.members[member].species];
    }
    [[nodiscard]] std::string massOf(int member) const {
        return roughly(speciesOf(member).source->massKg) + " kg";
    }
    [[nodiscard]] bool isPlain() const { return m_web.settings.model == EcologyModel::LotkaVolterra; }

    void addSetting(const std::string& label, const std::string& key, double Ecology::*field) {
        m_all.push_back({-1,
                         label,
                         {"ecology", key},
                         m_web.settings.*field,
                         m_web.settings.*field != Ecology{}.*field,
                         "The default",
                         [field](Ecology& ecology, double value) { ecology.*field = value; }});
    }

    void addRate(const std::string& key, std::optional<double> Population::*field, double value,
                 const std::string& origin) {
        const std::string id = speciesOf(m_member).id;
        const Population* own = m_web.settings.species.find(id);
        m_all.push_back(
            {m_member,
             asWords(key),
             {"ecology", "species", id, key},
             value,
             own != nullptr && (own->*field).has_value(),
             origin,
             [id, field](Ecology& ecology, double given) { ecology.species[id].*field = given; }});
    }

    void addRates(const Member& member) {
        addRate("start", &Population::start, member.start, "The equilibrium of the derived rates");
        if (!member.hunts || member.growth > 0) {
            addRate("growth", &Population::growth, member.growth, "2 ÷ (" + massOf(m_member) + ")^¼");
            if (!isPlain())
                addRate(
                    "capacity", &Population::capacity, member.capacity,
                    "Damuth: 143 ÷ (" + massOf(m_member) +
                        ")^¾ a km², times productivity ÷ 600. Lindeman: all eat at most 10% of the plants");
        }
        if (member.hunts || member.death > 0)
            addRate("death", &Population::death, member.death,
                    "Births of 1.3 ÷ (" + massOf(m_member) + ")^¼, less the share lost to crowding");
        if (member.hunts && !isPlain())
            addRate("crowding", &Population::crowding, member.crowding,
                    member.isPaired ? "None, as it is in a cycling pair"
                                    : "The usual share of a hunter's deaths");
    }

    void addHunt(const Link& link) {
        const std::string id = speciesOf(m_member).id, prey = speciesOf(link.prey).id;
        const Population* own = m_web.settings.species.find(id);
        const Predation* given = own != nullptr ? own->prey.find(prey) : nullptr;
        const auto add = [&](const std::string& key, std::optional<double> Predation::*field, double value,
                             const std::string& origin) {
            m_all.push_back({m_member,
                             asWords(key) + " · " + nameOf(m_catalog, m_web.members[link.prey]),
                             {"ecology", "species", id, "prey", prey, key},
                             value,
                             given != nullptr && (given->*field).has_value(),
                             origin,
                             [id, prey, field](Ecology& ecology, double set) {
                                 ecology.species[id].prey[prey].*field = set;
                             }});
        };
        add("attack", &Predation::attack, link.attack,
            m_web.members[m_member].isPaired
                ? "A cycling pair: it takes 70% of its prey's growth"
                : "Carbone and Gittleman: solved for 90 kg of hunter on 10,000 kg of prey");
        if (!isPlain())
            add("handling", &Predation::handling, link.handling,
                massOf(link.prey) + " ÷ an appetite of 100 × (" + massOf(m_member) + ")^¾ a year");
        add("efficiency", &Predation::efficiency, link.efficiency,
            "2.6% of " + massOf(link.prey) + " ÷ " + massOf(m_member));
    }

    const Catalog& m_catalog;
    const FoodWeb& m_web;
    int m_member = 0;
    std::vector<Parameter> m_all;
};

} // namespace

std::vector<Parameter> parametersOf(const Catalog& catalog, const FoodWeb& web) {
    return Lister(catalog, web).list();
}

} // namespace fauna
