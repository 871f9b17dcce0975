#include "support.h"

#include "bundled/bundled_files.h"
#include "play/generated_world.h"
#include "populations/parameter_sweep.h"

using namespace fauna;
using namespace fauna::test;

namespace {

CatalogPtr webOf(const std::string& species, const std::string& ecology) {
    return catalogOf(packFrom("format: 1\nkits: {k: {}}\nspecies: {" + species +
                              "}\nbiomes: {b: {ecology: {" + ecology + "}}}"));
}

FoodWeb firstWeb(const CatalogPtr& catalog) {
    return foodWebOf(*catalog, catalog->biomes[0]);
}

const std::string three = "x: {kit: k}, y: {kit: k}, z: {kit: k}",
                  calm = "animals_per_unit: 1e6, weather: 0, seasonal_swing: 0, ";
const std::string pelts = "species: {x: {start: 0.5, growth: 2.7, capacity: 1.6}, y: {start: 0.2, death: "
                          "0.75, crowding: 0, prey: {x: {attack: 12, handling: 0.2, efficiency: 0.3}}}}";

CatalogPtr peltCountry(const std::function<void(Ecology&)>& change) {
    Pack pack = jobsPack();
    pack.biomes.at("pelt_country").update([&](Biome& biome) { change(biome.ecology); });
    std::erase_if(pack.biomes, [](const auto& biome) { return biome.first != "pelt_country"; });
    return catalogOf(pack);
}

CatalogPtr peltCountry(double capacity) {
    return peltCountry([=](Ecology& ecology) { ecology.species["pelt_hare"].capacity = capacity; });
}

std::vector<Verdict> verdictsOf(const CatalogPtr& catalog, int years = 100) {
    return verdictsOn(*catalog, firstWeb(catalog), runPopulations(firstWeb(catalog), years, 1));
}

int indexIn(const World& world, const char* id) {
    return static_cast<int>(findPlan(world.catalog().species, id) - world.catalog().species.data());
}

/// Two to twelve species with diets by size, as the reference's ordinary webs.
Pack randomWeb(Random& random) {
    Pack pack;
    pack.kits["k"] = Kit{};
    Biome biome;
    const int count = 2 + random.below(11),
              grazers = std::max(1, roundToInt(count * random.between(0.4, 0.7)));
    for (int i = 0; i < count; ++i) {
        const bool isTop = i >= grazers && 3 * (count - i) <= count - grazers;
        const Interval<double> masses = i < grazers ? Interval<double>{0.02, 1000}
                                        : isTop     ? Interval<double>{20, 300}
                                                    : Interval<double>{0.1, 20};
        Species species{.kit = "k", .massKg = masses.low * std::pow(masses.high / masses.low, random.unit())};
        for (const auto& [id, prey] : pack.species)
            if (const double ratio = prey->massKg / species.massKg;
                i >= grazers && ratio > 0.005 && ratio < (prey->eats.empty() ? (isTop ? 10 : 2) : 0.4))
                species.eats[id] = species.eats.empty() ? 1 : random.between(0.2, 1);
        if (i >= grazers && species.eats.empty())
            species.eats["s0"] = 1;
        if (i >= grazers && random.chance(0.2))
            species.plantShare = 0.5;
        pack.species["s" + std::to_string(i)] = species;
        biome.spawns.push_back({"s" + std::to_string(i)});
    }
    biome.ecology.productivity = random.between(100, 2200);
    biome.ecology.areaKm2 = 1e7;
    pack.biomes["b"] = biome;
    return pack;
}

} // namespace

class EcologyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// From an eighth-order solver at a tolerance of 1e-12.
    void itMatchesTheReferenceAtFixedTimes_data() {
        QTest::addColumn<QString>("ecology");
        QTest::addColumn<QList<double>>("atOneTenAndFifty");
        const QString seasons = "animals_per_unit: 1e6, weather: 0, seasonal_swing: 0.15, ";
        QTest::newRow("saturating") << toQt(calm + pelts) << QList{0.8684627964, 0.2399426589, 1.188736476,
                                                                   0.2317197067, 0.2406830242, 0.4718523439};
        QTest::newRow("seasons on growth")
            << seasons + "seasons_affect: growth, " + toQt(pelts)
            << QList{0.8603589267, 0.2426510893, 1.16808461, 0.2355220786, 0.2098515224, 0.4655919824};
        QTest::newRow("seasons on capacity")
            << seasons + toQt(pelts)
            << QList{0.838631385, 0.2407898541, 1.1077999, 0.2394548713, 0.1429325463, 0.413992761};
        QTest::newRow("Lotka-Volterra")
            << toQt(calm + "model: lotka_volterra, species: {x: {start: 10, growth: 1}, y: {start: 5, death: "
                           "1.5, prey: {x: {attack: 0.1, efficiency: 0.75}}}}")
            << QList{18.63493334, 3.108898434, 8.006579917, 11.41619141, 15.02125225, 3.358833789};
        QTest::newRow("three levels")
            << toQt(calm + "species: {x: {start: 0.8, growth: 1, capacity: 1}, y: {start: 0.2, death: 0.4, "
                           "crowding: 0, prey: {x: {attack: 5, handling: 0.4, efficiency: 1}}}, "
                           "z: {start: 8, death: 0.01, crowding: 0, prey: {y: {attack: 0.1, handling: 20, "
                           "efficiency: 1}}}}")
            << QList{0.6115338794, 0.3442385138, 8.058723578,   0.7648415725, 0.03734249404,
                     8.175597843,  0.7731235803, 0.05049288635, 8.594270948};
        QTest::newRow("two prey")
            << toQt(calm + "species: {x: {start: 0.5, growth: 2.7, capacity: 0.8}, y: {start: 0.3, growth: "
                           "1.8, capacity: 0.6}, z: {start: 0.2, death: 0.75, crowding: 0, "
                           "prey: {x: {attack: 12, handling: 0.2, efficiency: 0.3}, y: {attack: 6, handling: "
                           "0.3, efficiency: 0.3}}}}")
            << QList{0.5315267597, 0.4005073016, 0.225600826,  0.3164996338, 0.3277225392,
                     0.3086105497, 0.332413826,  0.3369823679, 0.3161878597};
    }
    void itMatchesTheReferenceAtFixedTimes() {
        QFETCH(QString, ecology);
        QFETCH(QList<double>, atOneTenAndFifty);
        const History history = runPopulations(firstWeb(webOf(three, ecology.toStdString())), 50, 1);
        for (const int year : {1, 10, 50})
            for (const std::vector<double>& curve : history.counts) {
                const double error = curve[static_cast<std::size_t>(year) * samplesPerYear] / 1e6 /
                                         atOneTenAndFifty.takeFirst() -
                                     1;
                QVERIFY2(std::abs(error) < 1e-6, qPrintable(QString::number(error)));
            }
        QVERIFY(atOneTenAndFifty.isEmpty());
    }

    void periodsAreTheReferences() {
        for (const auto& [capacity, period, lag] :
             {std::array{1.3, 7.853, 2.240}, {1.6, 9.148, 3.248}, {2.0, 10.845, 4.181}}) {
            const Verdict lynx = verdictsOf(peltCountry(capacity))[1];
            QVERIFY(lynx.fate == Fate::Cycles && std::abs(*lynx.period - period) < 0.01 &&
                    std::abs(*lynx.lag - lag) < 0.02);
        }
        QCOMPARE(verdictsOf(peltCountry(1.24))[0].fate, Fate::Steady);
        const CatalogPtr plain =
            webOf(three, calm + "model: lotka_volterra, species: {x: {start: 10, growth: 1}, y: {start: 5, "
                                "death: 1.5, prey: {x: {attack: 0.1, efficiency: 0.75}}}}");
        QVERIFY(std::abs(verdictsOf(plain)[0].period.value_or(0) - 5.479716) < 0.003);
    }

    void aSweepFindsTheThresholds() {
        const CatalogPtr catalog = peltCountry(1.6);
        const std::vector<Parameter> all = parametersOf(*catalog, firstWeb(catalog));
        const ParameterSweep sweep =
            sweepOf(*catalog, catalog->biomes[0],
                    *std::find_if(all.begin(), all.end(),
                                  [](const Parameter& own) { return own.label == "Capacity"; }),
                    {0.2, 2});
        QCOMPARE(sweep.thresholds.size(), 2U);
        QVERIFY(std::abs(sweep.thresholds[0].value - 5 / 12.0) < 0.002 &&
                std::abs(sweep.thresholds[1].value - 1.25) < 0.001);
    }

    void defaultsAreTheReferences() {
        const FoodWeb derived =
            firstWeb(catalogOf(packFrom(readBytes(sourcePath("tests/fixtures/twelve_species.yaml")))));
        const std::array equilibria{1488.23302,   234.9576311,  76.7910078,   13.71393914,
                                    3.875269933,  0.7465002912, 4.651269971,  0.7390110734,
                                    0.2011548646, 0.1292827243, 0.1591583584, 0.02564410553};
        const std::array inYearFive{1490.785486, 237.1727912,  80.29072897,  14.1023926,
                                    4.552087755, 1.047900403,  4.730564885,  0.7321728639,
                                    0.192604935, 0.1180883918, 0.1521672145, 0.0193860653};
        FoodWeb pushed = derived;
        for (Member& member : pushed.members)
            member.start *= member.hunts ? 0.5 : 1.5;
        const History history = runPopulations(pushed, 5, 1);
        for (std::size_t i = 0; i < equilibria.size(); ++i)
            QVERIFY(std::abs(derived.members[i].start / equilibria[i] - 1) < 1e-6 &&
                    std::abs(history.counts[i].back() / 10000 / inYearFive[i] - 1) < 1e-5);

        const std::string pair = "x: {kit: k, mass_kg: 1.5}, y: {kit: k, mass_kg: 10, eats: {x: 1}}",
                          both = "weather: 0, seasonal_swing: 0, species: {x: {}, y: {}}";
        QVERIFY(std::abs(verdictsOf(webOf(pair, both))[0].period.value_or(0) - 10.105) < 0.05);
        QCOMPARE(verdictsOf(webOf(pair, "cycling_pairs: false, " + both))[0].fate, Fate::Steady);
    }

    void randomWebsPersist() {
        Random random(7);
        int persisted = 0;
        for (Seed seed = 1; seed <= 200; ++seed) {
            FoodWeb web = firstWeb(catalogOf(randomWeb(random)));
            QVERIFY(web.starving.empty());
            double rarest = 1e300;
            for (Member& member : web.members) {
                rarest = std::min(rarest, member.start);
                member.start *= random.between(0.5, 2);
            }
            web.settings.areaKm2 = 50 / rarest;
            const History history = runPopulations(web, 100, seed);
            persisted += history.tooFast < 0 &&
                                 std::all_of(history.counts.begin(), history.counts.end(),
                                             [](const auto& curve) {
                                                 return *std::min_element(curve.begin(), curve.end()) >= 2;
                                             })
                             ? 1
                             : 0;
        }
        qInfo("%d of 200 persist", persisted);
        QVERIFY(persisted >= 195);
    }

    void everyStarterBiomePersistsOnDerivedRates() {
        const CatalogPtr catalog = catalogOf(starterPack());
        for (const BiomePlan& biome : catalog->biomes) {
            const FoodWeb web = foodWebOf(*catalog, biome);
            const History history = runPopulations(web, 100, 1);
            QVERIFY2(web.settings.species.empty() && web.starving.empty() && history.tooFast < 0,
                     biome.id.c_str());
            for (const auto& extinction : history.extinctions)
                QVERIFY2(!extinction, biome.id.c_str());
        }
    }

    void flowsSumToTheChange() {
        const CatalogPtr catalog = peltCountry(1.6);
        const History history = runPopulations(firstWeb(catalog), 10, 1);
        for (int sample = 2; sample < 230; sample += 19)
            for (const int member : {0, 1}) {
                const auto at = [&](int offset) { return history.counts[member][sample + offset]; };
                double sum = 0;
                for (const Flow& flow : flowsAt(*catalog, firstWeb(catalog), 1, history, sample, member))
                    sum += flow.animals;
                QVERIFY(std::abs(sum - (8 * (at(1) - at(-1)) - at(2) + at(-2)) / 12 * samplesPerYear) < 0.05);
            }
    }

    void theExtinctReturnOnlyIfRecolonised() {
        const auto lastHares = [](std::optional<int> years) {
            return runPopulations(firstWeb(peltCountry([&](Ecology& ecology) {
                                      ecology.species["pelt_hare"].capacity = 3;
                                      ecology.recoloniseYears = years;
                                  })),
                                  45, 1)
                .counts[0]
                .back();
        };
        QVERIFY(lastHares({}) == 0 && lastHares(40) > 4);
    }

    void adviceNamesTheHungryTheRareAndAMissedGoal() {
        const auto advice = [](const CatalogPtr& catalog) {
            QString text;
            for (const Diagnostic& problem : adviceOnPopulations(*catalog, catalog->biomes[0]))
                text += toQt(describe(problem));
            return text;
        };
        VERIFY_CONTAINS(advice(webOf("x: {kit: k}, y: {kit: k, eats: {x: 1}}", "species: {y: {}}")),
                        "'y' has no food");
        VERIFY_CONTAINS(advice(webOf(three, "area_km2: 1, species: {x: {}}")), "under 50");
        QCOMPARE(advice(webOf(three, "area_km2: 1, abundance: 10, species: {x: {}}")), "");
        VERIFY_CONTAINS(advice(peltCountry([](Ecology& ecology) {
                            ecology.species["pelt_hare"].capacity = 3;
                            ecology.surviveYears = 50;
                        })),
                        "error: the goal \"nothing dies out in 50 years\" is missed");
    }

    void noSettingGivesNonsense() {
        Random random(3);
        const auto absurd = [&] {
            return std::array<std::string, 7>{"0", "1e-9", "0.01", "1", "300", "1e5", "1e9"}[random.below(7)];
        };
        int refused = 0;
        for (int trial = 0; trial < 120; ++trial) {
            std::string ecology =
                "weather: 5, seasonal_swing: 1, model: M, species: {x: {start: #, growth: #, capacity: #}, "
                "y: {start: #, death: #, crowding: #, prey: {x: {attack: #, handling: #, efficiency: #}}}}";
            ecology = replaced(ecology, "M", ecologyModelNames[trial % 2]);
            while (ecology.find('#') != std::string::npos)
                ecology.replace(ecology.find('#'), 1, absurd());
            const CatalogPtr catalog = webOf(three, ecology);
            const History history = runPopulations(firstWeb(catalog), 3, trial);
            for (const std::vector<double>& curve : history.counts)
                for (const double count : curve)
                    QVERIFY2(std::isfinite(count) && count >= 0, ecology.c_str());
            const Diagnostics problems =
                fauna::problemsOf(*catalog, catalog->biomes[0], firstWeb(catalog), history);
            QCOMPARE(history.samples == 3 * samplesPerYear + 1, problems.empty());
            refused += countOf(problems);
        }
        QVERIFY(refused > 0 && refused < 100);
    }

    void theWorldKeepsTheChartsCountsAndSpawnsByThem() {
        const CatalogPtr catalog = peltCountry(1.6);
        const std::vector<double> hares = runPopulations(firstWeb(catalog), 20, 1).counts[0];
        World daily = generateWorld(catalog, {"pelt_country"});
        for (int day = 0; day < 20 * daysPerYear; ++day)
            daily.passDays(1);
        QVERIFY(std::abs(*daily.population(indexIn(daily, "pelt_hare")) / hares.back() - 1) < 1e-5);

        const auto [trough, peak] = std::minmax_element(hares.begin(), hares.end());
        const auto spawnedAt = [&](auto sample) {
            return generateWorld(catalog, {.biome = "pelt_country",
                                           .day = static_cast<int>(sample - hares.begin()) * 15})
                .animals()
                .size();
        };
        QVERIFY(spawnedAt(trough) <= 8 && spawnedAt(peak) == 30);
    }

    void killsComeOffTheRegionsCount() {
        World world = generateWorld(peltCountry(1.6), {"pelt_country", 3});
        const int hare = indexIn(world, "pelt_hare");
        QVERIFY(world.place("pelt_lynx", 3).empty());
        int kills = 0;
        for (int tick = 0; tick < 18000; ++tick) {
            world.step();
            for (const Event& event : std::exchange(world.events(), {}))
                kills += event.kind == Event::Kind::Killed && regionOf(event.at.chunk) == Chunk{} ? 1 : 0;
        }
        QVERIFY(kills > 0 && std::abs(*world.population(hare) - (500 - kills)) < 1e-6);
    }

    void migrationMovesAnimalsBetweenRegions() {
        for (const double migration : {0.0, 2.0}) {
            World world = generateWorld(peltCountry([=](Ecology& ecology) { ecology.migration = migration; }),
                                        {"pelt_country"});
            const int lynx = indexIn(world, "pelt_lynx");
            QVERIFY(world.setPopulation(lynx, 0) && !world.setPopulation(indexIn(world, "deer"), 5));
            world.passDays(90);
            const double here = *world.population(lynx);
            world.setFocus({{regionSpan, 0}});
            const double beside = *world.population(lynx);
            world.setFocus({{100, 0}});
            QCOMPARE(here > 20, migration > 0);
            QCOMPARE(beside<*world.population(lynx) - 5, migration> 0);
        }
    }
};

QTEST_GUILESS_MAIN(EcologyTest)
#include "ecology_test.moc"
