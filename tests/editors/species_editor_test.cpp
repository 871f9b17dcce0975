#include "support.h"

#include "edits/value_edits.h"
#include "species/seed_gallery.h"
#include "studio.h"
#include "widgets/specimen_grid.h"

#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

#include <set>

using namespace fauna;
using namespace fauna::test;

namespace {

const EntityRef woodDeer{Section::Species, "wood_deer"};

void openPage(Studio& studio, int page) {
    studio.document().start(jobsPack());
    studio.selection().select(woodDeer);
    studio.visible<QTabBar>("species-modes").setCurrentIndex(page);
}

void clickCell(Studio& studio, int cell, Qt::KeyboardModifiers keys = {}) {
    SpecimenGrid& grid = *studio.visible<SeedGallery>().findChild<SpecimenGrid*>();
    QTest::mouseClick(&grid, Qt::LeftButton, keys, grid.cellRect(cell).center().toPoint());
}

std::vector<std::uint8_t> pixelsOf(const Catalog& catalog, const Specimen& specimen) {
    return SpriteSet(*findPlan(catalog.species, woodDeer.id), specimen, catalog.defaultPalette)
        .sprite({})
        .image.cells();
}

} // namespace

class SpeciesEditorTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void coatsRerollUnderALockedBodyAndPinsSurviveASave() {
        Studio studio;
        openPage(studio, 1);
        clickCell(studio, 3);
        QMenu& locks = *studio.visible<QPushButton>("lock").menu();
        Q_EMIT locks.aboutToShow();
        locks.actions().front()->trigger();
        studio.visible<QPushButton>("reroll-rest").click();

        const std::vector<Specimen> specimens = studio.visible<SeedGallery>().specimens();
        std::set<std::vector<std::uint8_t>> coats, silhouettes;
        for (const Specimen& specimen : specimens) {
            std::vector<std::uint8_t> pixels = pixelsOf(*studio.document().catalog(), specimen);
            coats.insert(pixels);
            std::replace_if(
                pixels.begin(), pixels.end(), [](std::uint8_t ink) { return ink != clear; }, 0);
            silhouettes.insert(pixels);
        }
        QCOMPARE(specimens.size(), 24U);
        QVERIFY(silhouettes.size() == 1 && coats.size() > 5);

        for (const int cell : {5, 6, 7}) {
            clickCell(studio, cell);
            studio.visible<QPushButton>("pin").click();
        }
        const QTemporaryDir folder;
        QVERIFY(studio.files().saveInto(folder.path()) && studio.files().open(folder.path()));
        const Catalog& reopened = *studio.document().catalog();
        for (const int cell : {5, 6, 7})
            QVERIFY(drawSpecimen(*findPlan(reopened.species, woodDeer.id), specimens[cell].seed) ==
                    specimens[cell]);
    }

    void crossingNeedsTwoAndKeepsThem() {
        Studio studio;
        openPage(studio, 1);
        auto& cross = studio.visible<QPushButton>("cross");
        QVERIFY(!cross.isEnabled());
        clickCell(studio, 1, Qt::ControlModifier);
        const std::vector<Specimen> before = studio.visible<SeedGallery>().specimens();
        cross.click();
        const std::vector<Specimen>& after = studio.visible<SeedGallery>().specimens();
        QVERIFY(after[0] == before[0] && after[1] == before[1] && after[2] != before[2]);
        QVERIFY(!studio.document().isModified());
    }

    void anOverrideIsMarkedAndCanBeReset() {
        Studio studio;
        openPage(studio, 2);
        const QToolButton& reset = *studio.findChildren<QToolButton*>("reset slots.headgear").back();
        QVERIFY(!reset.isVisible());
        Studio::type(studio.field("narrow slots.headgear.none"), "0\r");
        const IdMap<double> weights =
            *studio.document().pack().species.at(woodDeer.id)->slots.find("headgear");
        QVERIFY(weights == (IdMap<double>{{"none", 0}, {"antlers", 1}, {"spears", 1}, {"curved", 1}}));
        studio.visible<QToolButton>("reset slots.headgear").click();
        QVERIFY(studio.document().pack() == jobsPack());
    }

    void threeArePinnedAtOnce() {
        Studio studio;
        openPage(studio, 1);
        auto& grid = *studio.visible<SeedGallery>().findChild<SpecimenGrid*>();
        for (const int cell : {2, 3, 5, 3})
            QTest::mouseClick(&grid, Qt::LeftButton, Qt::ControlModifier,
                              grid.cellRect(cell).center().toPoint());
        studio.click("pin");
        std::vector<Seed> seeds;
        for (const auto& pin : studio.document().pack().species.at(woodDeer.id)->pins)
            seeds.push_back(pin.second.seed);
        QCOMPARE(seeds, (std::vector<Seed>{1, 3, 6}));
    }

    void oneClickGivesEverySeedAnOption() {
        Studio studio;
        openPage(studio, 2);
        QCOMPARE(studio.visible<QLabel>("share slots.headgear.curved").text(), "25%");
        studio.click("only slots.headgear.curved");
        QCOMPARE(studio.visible<QLabel>("share slots.headgear.curved").text(), "100%");
        QCOMPARE(studio.visible<QLabel>("share slots.headgear.none").text(), "0%");
        const SpeciesPlan& deer = *findPlan(studio.document().catalog()->species, woodDeer.id);
        QCOMPARE(idsOf(*deer.source->slots.find("headgear")), Names{"curved"});
    }

    void aBeastIsInventedInOneStep() {
        Studio studio;
        const Pack before = studio.document().pack();
        studio.trigger("invent");
        QVERIFY(!contains(before, studio.selection().entity()) && !studio.document().isStale());
        studio.trigger("undo");
        QVERIFY(studio.document().pack() == before);
    }
};

QTEST_MAIN(SpeciesEditorTest)
#include "species_editor_test.moc"
