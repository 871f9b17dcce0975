#include "support.h"

#include "analysis/health_check.h"
#include "bundled/bundled_files.h"
#include "render/sprite_set.h"

#include <set>

using namespace fauna;
using namespace fauna::test;

namespace {

const Catalog& starter() {
    static const CatalogPtr catalog = catalogOf(starterPack());
    return *catalog;
}

} // namespace

class BestiaryTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everySpeciesIsSoundOver200Seeds_data() {
        QTest::addColumn<QString>("id");
        for (const SpeciesPlan& species : starter().species)
            QTest::newRow(species.id.c_str()) << toQt(species.id);
    }
    void everySpeciesIsSoundOver200Seeds() {
        QFETCH(QString, id);
        const SpeciesPlan& species = *findPlan(starter().species, id.toStdString());
        QStringList faults;
        for (const HealthCheck check : {HealthCheck{.seeds = 200, .clips = false},
                                        {.seeds = 50},
                                        {.seeds = 24, .scale = starter().pack.settings->sceneScale}})
            for (const HealthFinding& finding : checkHealth(species, starter().defaultPalette, check))
                if (finding.kind != HealthFinding::Kind::Hidden || check.seeds == 200)
                    faults << QString("seed %1 at scale %2: %3")
                                  .arg(finding.specimen.seed)
                                  .arg(check.scale)
                                  .arg(toQt(finding.message));
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void sizesAreInTheOrderOfNature() {
        const auto inkedPixelsOf = [](const char* id) {
            const SpeciesPlan& species = *findPlan(starter().species, id);
            std::ptrdiff_t pixels = 0;
            for (Seed seed = 1; seed <= 12; ++seed) {
                SpriteSet sprites(species, drawSpecimen(species, seed), starter().defaultPalette,
                                  starter().pack.settings->sceneScale);
                const std::vector<std::uint8_t>& inks = sprites.sprite({}).image.cells();
                pixels += std::ssize(inks) - std::count(inks.begin(), inks.end(), clear);
            }
            return pixels;
        };
        const std::vector<std::vector<const char*>> ranks{{"ant", "ladybird", "spider", "stag_beetle"},
                                                          {"frog"},
                                                          {"squirrel", "duck", "hare", "house_cat"},
                                                          {"fox"},
                                                          {"wolf", "deer", "boar"},
                                                          {"zebra", "brown_bear", "moose", "giraffe"}};
        for (std::size_t rank = 1; rank < ranks.size(); ++rank)
            for (const char* smaller : ranks[rank - 1])
                for (const char* larger : ranks[rank])
                    QVERIFY2(inkedPixelsOf(smaller) < inkedPixelsOf(larger),
                             qPrintable(QString("%1 against %2").arg(smaller, larger)));
    }

    void aKitsSeedsDiffer() {
        QVERIFY(starter().species.size() >= 30);
        for (const auto& [id, kit] : starter().kits) {
            if (kit->source->usualMode() == Movement::Still)
                continue;
            const SpeciesPlan bare = planSpecies(starter(), id, Species{.kit = id});
            std::set<std::vector<std::uint8_t>> looks;
            for (Seed seed = 1; seed <= 24; ++seed)
                looks.insert(SpriteSet(bare, drawSpecimen(bare, seed), starter().defaultPalette)
                                 .sprite({})
                                 .image.cells());
            // A mask has fewer pixels to differ in.
            QVERIFY2(looks.size() >= (kit->source->mask.side.empty() ? 22U : 18U),
                     qPrintable(QString("%1: %2").arg(toQt(id)).arg(looks.size())));
            QVERIFY2(complexityOf(*kit->source) <= kit->source->shapeBudget, id.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(BestiaryTest)
#include "bestiary_test.moc"
