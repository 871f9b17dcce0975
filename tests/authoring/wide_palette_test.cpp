// Palettes of more than eight inks, and the ramps that are worked out from them.
#include "support.h"

#include "analysis/pack_advice.h"
#include "bundled/bundled_files.h"
#include "formats/image_encoding.h"
#include "formats/import_job.h"
#include "formats/palette_proposal.h"
#include "modelling/palette_edits.h"
#include "play/scene.h"
#include "save/file_reading.h"

#include <QImage>

#include <set>

using namespace fauna;
using namespace fauna::test;

namespace {

Colour baseOf(const PalettePlan& palette, std::string_view ramp) {
    return palette.coloursAt(Period::Day)[indexOf(palette.ramps.find(ramp)->base)];
}

std::vector<Colour> randomColours(Random& random, int count) {
    std::set<std::uint32_t> distinct;
    while (countOf(distinct) < count)
        distinct.insert(random.next() & 0xffffff);
    std::vector<Colour> colours;
    for (const std::uint32_t rgb : distinct)
        colours.push_back({rgb});
    return colours;
}

std::set<std::uint32_t> coloursShownBy(Scene& scene) {
    const InkColours colours = scene.colours();
    std::set<std::uint32_t> shown;
    for (const std::uint8_t ink : scene.draw().cells())
        shown.insert(colours.at(ink).rgb);
    return shown;
}

/// The frozen pack, with deer that wear `ramp` all over.
Pack packWithDeerIn(const char* ramp) {
    Pack pack = frozenPack();
    pack.species.at("deer").update([&](Species& deer) {
        deer.coat = {{"back", ramp}, {"flank", ramp}, {"belly", ramp}};
        deer.variants = {};
    });
    return pack;
}

} // namespace

class WidePaletteTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void picoEightKeepsAllItsColoursAndGivesEachHueItsOwn() {
        REQUIRE_SAMPLES();
        Pack pack;
        QVERIFY(!hasErrors(
            importAll(pack, {samplePath("palettes/pico-8.gpl").toStdString()}, {readFile}, {}).notes));
        const PalettePlan palette = catalogOf(pack)->palettes.front();
        QCOMPARE(countOf(palette.coloursAt(Period::Day)), 16);
        QCOMPARE(baseOf(palette, "red").rgb, 0xff004dU);
        QCOMPARE(baseOf(palette, "pink").rgb, 0xff77a8U);
        QCOMPARE(baseOf(palette, "blue").rgb, 0x29adffU);
        QCOMPARE(baseOf(palette, "yellow").rgb, 0xfff024U);
        QVERIFY(palette.inkOf(standard("rock")) != palette.inkOf(standard("water")));
        for (const Colour green : {baseOf(palette, "green"), baseOf(palette, "leaf")})
            QVERIFY(green.green() > 2 * green.red() && green.green() > green.blue());
    }

    void anImportKeepsToItsOwnColoursAtEveryHour() {
        Random random(20);
        for (int count = 3; count <= 40; ++count) {
            const std::vector<Colour> colours = randomColours(random, count);
            const Palette proposed = proposePalette(colours);
            QCOMPARE(countOf(proposed.extraInks), std::clamp(count, 8, 32) - 8);
            QCOMPARE(countOf(proposed.spares), std::max(count - 32, 0));
            Pack pack;
            pack.palettes["p"] = proposed;
            const PalettePlan plan = catalogOf(pack)->palettes.front();
            for (const InkColours& hour : plan.colours)
                for (const Colour colour : hour)
                    QVERIFY(std::ranges::count(colours, colour) == 1);
            for (const auto& hue : hueRamps) {
                const Ramp ramp = *plan.ramps.find(hue.first);
                QVERIFY(baseOf(plan, hue.first) != proposed.inks.ground || count < 8);
                QVERIFY(ramp.light != Ink::Ground && ramp.shade != Ink::Ground);
            }
        }
    }

    void theCommandLineTakesALimit() {
        REQUIRE_SAMPLES();
        const ScratchFolder folder;
        QCOMPARE(faunakit({"new", "p", "--empty"}).status, 0);
        QCOMPARE(faunakit({"import", "p", samplePath("palettes/pico-8.gpl"), "--inks", "10"}).status, 0);
        QCOMPARE(faunakit({"palette", "p", "pico_8", "-o", "out.hex"}).status, 0);
        QCOMPARE(toQt(readBytes("out.hex")).count('\n'), 10);
        QCOMPARE(faunakit({"import", "p", samplePath("palettes/pico-8.gpl"), "--inks", "33"}).status, 2);
    }

    void anExtraInkColoursItsAnimalAndNothingElse() {
        Pack pack = packWithDeerIn("pink");
        const auto land = [&] {
            return Scene(catalogOf(pack), {.biome = "meadow", .spawning = false}).draw();
        };
        const Image before = land();
        pack.palettes.at("meadow").update([](Palette& palette) { palette.extraInks["blush"] = {0xf890b0}; });
        QVERIFY(land().cells() == before.cells());
        for (const double hour : {12.0, 0.0}) {
            Scene scene(catalogOf(pack), {.biome = "meadow", .moment = {hour}, .spawning = false});
            QVERIFY(scene.world().place("deer", 3).empty());
            // The night does not list the ink, which must be dimmed all the same.
            QCOMPARE(coloursShownBy(scene).contains(0xf890b0), hour == 12);
            QVERIFY(std::ranges::count(scene.draw().cells(), 8) > 30);
        }
    }

    void twoWidePalettesKeepTheirOwnExtraInksInOneWorld() {
        Pack pack = packWithDeerIn("pink");
        pack.palettes["other"] = Palette{.extraInks = {{"slime", {0x11ee22}}}};
        pack.palettes.at("meadow").update([](Palette& palette) { palette.extraInks["blush"] = {0xf890b0}; });
        pack.biomes["far"] = Biome{.palette = "other", .terrain = {{"grass", 1}}};
        pack.biomes.at("far").update([](Biome& far) { far.climate.temperature = 40; });
        Scene scene(catalogOf(pack), {.biome = "far,meadow", .spawning = false});
        double x = 0;
        while (scene.world().map().at(Vec2{x, 0}).biome != 1 ||
               scene.world().map().at(Vec2{x + 200, 0}).biome != 1)
            x += 50;
        scene.world().setFocus(Place{} + Vec2{x + 100, 0});
        QVERIFY(scene.world().place("deer", 3).empty());
        const std::set<std::uint32_t> shown = coloursShownBy(scene);
        QVERIFY(shown.contains(0xf890b0));
        QVERIFY(!shown.contains(0x11ee22));
    }

    void aRampIsBorrowedInTheLikestInks() {
        Pack pack = frozenPack();
        pack.palettes["wide"] =
            Palette{.extraInks = {{"rust", {0xd87830}}}, .ramps = {{"rusty", {.base = "rust"}}}};
        QCOMPARE(findPlan(catalogOf(pack)->palettes, "meadow")->ramps.find("rusty")->base, Ink::Bright);
    }

    void aMisnamedInkIsALocatedError() {
        VERIFY_CONTAINS(
            problemsOf({{"pack.yaml", "format: 1\n"},
                        {"palettes/p.yaml", "extra_inks: {lime: '#80ff00'}\nramps:\n  r: {base: limr}\n"}}),
            "palettes/p.yaml:3:7: error: this palette has no ink 'limr'; did you mean 'lime'?");
        VERIFY_CONTAINS(problemsOf({{"pack.yaml", "format: 1\n"},
                                    {"palettes/p.yaml", "extra_inks: {sand: '#80ff00'}\n"}}),
                        "cannot name an extra ink");
        QCOMPARE(problemsOf({{"pack.yaml", "format: 1\n"},
                             {"palettes/p.yaml", "night: {Ground: '#000000'}\nterrain: {sand: Earth}\n"}}),
                 "");
    }

    void removingAnInkLeavesASoundPalette() {
        Pack pack = starterPack();
        for (int left = 8; left > 0; --left) {
            pack.palettes.at("tropics").update(
                [](Palette& palette) { removeInk(palette, static_cast<Ink>(8)); });
            QVERIFY(compile(pack));
        }
        QCOMPARE(countOf(pack.palettes.at("tropics")->spares), 8);
    }

    void aPngOfThirtyTwoInksReadsBack() {
        Random random(3);
        const InkColours colours = randomColours(random, 32);
        Image image({0, 0, 33, 1}, clear);
        for (std::uint8_t ink = 0; ink < 32; ++ink)
            image[Pixel{ink, 0}] = ink;
        const QImage read = QImage::fromData(QByteArray::fromStdString(encodePng(image, colours)));
        for (int ink = 0; ink < 32; ++ink)
            QCOMPARE(read.pixel(ink, 0), 0xff000000 | colours[ink].rgb);
        QCOMPARE(qAlpha(read.pixel(32, 0)), 0);
    }

    void theStartersBiomesKeepToEightInks() {
        const CatalogPtr catalog = catalogOf(starterPack());
        for (const BiomePlan& biome : catalog->biomes)
            QCOMPARE(countOf(biome.palette.coloursAt(Period::Day)), 8);
        QCOMPARE(countOf(findPlan(catalog->palettes, "tropics")->coloursAt(Period::Day)), 16);
    }

    void checkWarnsOfThePaletteThatAWorldOfAllBiomesHasNoRoomFor() {
        Random random(4);
        Pack pack;
        const auto warnings = [&] {
            return std::ranges::count_if(adviceOn(*catalogOf(pack)), [](const Diagnostic& advice) {
                return toQt(advice.message).contains("120 extra inks");
            });
        };
        for (const char* id : {"a", "b", "c", "d", "e", "f"}) {
            QCOMPARE(warnings(), 0);
            pack.palettes[id] = proposePalette(randomColours(random, 32));
            pack.biomes[id] = Biome{.palette = id};
        }
        QCOMPARE(warnings(), 1);
    }

    void coloursForWhichThereIsNoRoomAreCounted() {
        const ScratchFolder folder;
        std::string colours;
        for (int colour = 0; colour < 400; ++colour)
            colours += QString("%1\n").arg(colour * 41000, 6, 16, QChar('0')).toStdString();
        writeBytes("big.hex", colours);
        faunakit({"new", "p"});
        VERIFY_CONTAINS(faunakit({"import", "p", "big.hex"}).err, "112 of its colours were left out");
    }
};

QTEST_GUILESS_MAIN(WidePaletteTest)
#include "wide_palette_test.moc"
