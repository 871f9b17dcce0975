#include "support.h"

#include "analysis/coat_advice.h"
#include "analysis/legibility.h"
#include "analysis/pack_advice.h"
#include "bundled/bundled_files.h"
#include "formats/import_job.h"
#include "formats/palette_export.h"
#include "modelling/coat_schemes.h"
#include "modelling/palette_edits.h"
#include "play/scene.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <set>

using namespace fauna;
using namespace fauna::test;

namespace {

/// A plain log that slithers, with a fixed-colour ball on its end.
const char* const logPack = R"(format: 1
palettes:
  p: {winter: {ground: "#e0e8f0"}, night: {ground: "#34586c"}}
kits:
  log:
    bones: {body: {at: [0, 0, 6]}}
    parts:
      trunk: {shape: tube, bone: body, colour: coat, points: [{at: [-12, 0, 0], radius: 6}, {at: [12, 0, 0], radius: 6}]}
      knob: {bone: body, colour: grey, points: [{at: [19, 0, 0], radius: 3}]}
species:
  s: {kit: log}
biomes:
  field: {palette: p, spawns: [{species: s}]}
  dunes: {palette: p, terrain: {sand: 1}}
)";

template <class Change> Pack logWith(Change change) {
    Pack pack = packFrom(logPack);
    pack.species.at("s").update(change);
    return pack;
}

Image sideOf(const Pack& pack, Motion motion = {}) {
    const CatalogPtr catalog = catalogOf(pack);
    const Rig rig = buildRig(catalog->species.front(), {});
    return paintSprite(rig, viewOf(OrthoSide::Side), motion, inksFor(rig, catalog->palettes.front())).image;
}

Ink inkAt(const Image& image, Pixel at) {
    return static_cast<Ink>(image[at]);
}

Pack withScheme(Scheme scheme) {
    return logWith([scheme](Species& species) {
        applyScheme(species, scheme, "orange", catalogOf(packFrom(logPack))->palettes.front());
    });
}

QString adviceFor(const Pack& pack) {
    QString all;
    for (const Diagnostic& advice : adviceOn(*catalogOf(pack)))
        all += toQt(advice.message) + "\n";
    return all;
}

Result<ExternalFile> readPng(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return readExternalFile("swatches.dat", buffer.data().toStdString());
}

} // namespace

class CoatTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void countershadingIsDarkAboveAndPaleBelowByItsStrength() {
        Pack pack = withScheme(Scheme::Countershading);
        const auto column = [&] {
            const Image side = sideOf(pack);
            return std::array{inkAt(side, {0, -11}), inkAt(side, {0, -6}), inkAt(side, {0, -1})};
        };
        QVERIFY(column() == (std::array{Ink::Earth, Ink::Bright, Ink::White}));
        pack.species.at("s").update([](Species& species) { species.countershading->strength = 0.55; });
        QVERIFY(column()[2] == Ink::Sand);
        pack.species.at("s").update([](Species& species) { species.countershading->strength = 0; });
        QVERIFY(column() == (std::array{Ink::Bright, Ink::Bright, Ink::Bright}));
    }

    void aWarningCoatTakesTheMostVividWarmInkAndFixedColoursStay() {
        Pack pack = withScheme(Scheme::WarningBands);
        pack.palettes.at("p").update([](Palette& palette) {
            palette.inks.bright = {0x3050ff};
            palette.inks.earth = {0xff2010};
        });
        const Image side = sideOf(pack);
        std::set<Ink> inks;
        for (int x = -10; x < 10; ++x)
            inks.insert(inkAt(side, {x, -6}));
        QVERIFY(inks == (std::set{Ink::Earth, Ink::Outline}));
        QVERIFY(inkAt(side, {20, -6}) == Ink::Water);
    }

    void camouflageChangesWithBiomeAndSeason() {
        const CatalogPtr catalog = catalogOf(withScheme(Scheme::Camouflage));
        const auto coatIn = [&](const char* biome, Season season) {
            return inkAt(animalOnGround(*catalog, catalog->species.front(), {},
                                        *findPlan(catalog->biomes, biome), season)
                             .animal,
                         {0, -3});
        };
        QVERIFY(coatIn("field", Season::Summer) == Ink::Sand);
        QVERIFY(coatIn("field", Season::Winter) == Ink::White);
        QVERIFY(coatIn("dunes", Season::Summer) != Ink::Sand);
    }

    void aPatternMovesWithTheBody_data() {
        QTest::addColumn<int>("kind");
        for (int kind = 0; kind < 4; ++kind)
            QTest::newRow(std::string(patternNames[kind]).c_str()) << kind;
    }
    void aPatternMovesWithTheBody() {
        QFETCH(int, kind);
        Pack pack = logWith([kind](Species& species) {
            species.patterns = {{static_cast<PatternKind>(kind), "black"}};
        });
        QVERIFY(sideOf(pack) != sideOf(packFrom(logPack)));
        pack.kits.at("log").update([](Kit& kit) {
            kit.bones["body"].sway = {{Channel::Forward, 3}, {Channel::Up, 2}};
        });
        pack.kits.at("log").update([](Kit& kit) { kit.moves = {Movement::Fly}; });
        const Gait gait;
        const Image still = sideOf(pack, {&gait, 0}), moved = sideOf(pack, {&gait, 0.25});
        int differing = 0;
        forEachPixel({-10, -10, 10, -2}, [&](Pixel at) {
            differing += still[at] != moved[at + Pixel{3, -2}] ? 1 : 0;
        });
        QCOMPARE(differing, 0);
    }

    void socksGoOnFeetAndAMaskRoundTheEyes() {
        const auto changedBy = [](PatternKind kind) {
            Pack pack = frozenPack();
            const auto paint = [&] {
                const CatalogPtr catalog = catalogOf(pack);
                const SpeciesPlan& wolf = *findPlan(catalog->species, "wolf");
                return SpriteSet(wolf, drawSpecimen(wolf, 1), catalog->defaultPalette).sprite({}).image;
            };
            const Image plain = paint();
            pack.species.at("wolf").update([kind](Species& wolf) {
                wolf.patterns = {{kind, "orange", 4, 0.6}};
            });
            const Image marked = paint();
            Box changed;
            forEachPixel(plain.box(), [&](Pixel at) {
                changed =
                    plain[at] != marked[at] ? changed.unitedWith({at.x, at.y, at.x + 1, at.y + 1}) : changed;
            });
            return changed;
        };
        const Box socks = changedBy(PatternKind::Socks), mask = changedBy(PatternKind::Mask);
        QVERIFY(!socks.isEmpty() && socks.top > -8 && socks.width() > 10);
        QVERIFY(!mask.isEmpty() && mask.bottom < -10 && mask.left > 0);
    }

    void reorderingInksRecoloursNothing() {
        Pack pack = frozenPack();
        const std::string before = Scene(catalogOf(pack), {"meadow"}).hash();
        pack.palettes.at("meadow").update([](Palette& palette) { moveInk(palette, Ink::Sand, 0); });
        QCOMPARE(Scene(catalogOf(pack), {"meadow"}).hash(), before);
        QVERIFY(hexText(*pack.palettes.at("meadow")).starts_with("efc463\n211a2c\n"));
    }

    void aWinterNightIsSnowInTheDark() {
        const PalettePlan summer = catalogOf(packFrom(logPack))->palettes.front(),
                          winter = inSeason(summer, Season::Winter);
        const auto ground = [](const PalettePlan& palette, Period period) {
            return palette.coloursAt(period)[indexOf(Ink::Ground)];
        };
        QCOMPARE(ground(winter, Period::Day).rgb, 0xe0e8f0U);
        QCOMPARE(ground(summer, Period::Night).rgb, 0x34586cU);
        QVERIFY(ground(winter, Period::Night).luma() > ground(summer, Period::Night).luma() &&
                ground(winter, Period::Night).luma() < 0.6);
    }

    void contrastIsDistanceInOklab() {
        QVERIFY(std::abs(contrastOf({0}, {0xffffff}) - 100) < 0.01);
        // Ottosson's published value for sRGB red.
        QVERIFY(length(toOklab({0xff0000}) - Vec3{0.62796, 0.22486, 0.12585}) < 1e-4);
        InkColours colours{Colour{0xc06020}, Colour{0x709020}};
        const double normal = contrastOf(colours[0], colours[1]);
        colours = seenWith(colours, Vision::Deuteranopia);
        QVERIFY(contrastOf(colours[0], colours[1]) < normal / 4);
        QCOMPARE(seenWith({Colour{0x00ff00}}, Vision::Greyscale)[0].rgb, 0xdcdcdcU);
    }

    void warnsOfOneInkLostWarningsAndLookAlikes() {
        QCOMPARE(adviceFor(withScheme(Scheme::Countershading)), "");
        VERIFY_CONTAINS(adviceFor(logWith([](Species& species) {
                            species.coat = {{"back", "brown"}, {"belly", "brown"}};
                        })),
                        "the belly and the back fall on one ink");
        Pack pack = withScheme(Scheme::WarningSpots);
        QCOMPARE(adviceFor(pack), "");
        pack.palettes.at("p").update([](Palette& palette) {
            for (const char* ink : {"sand", "bright"})
                palette.night[ink] = {0x385868};
        });
        VERIFY_CONTAINS(adviceFor(pack), "warning colour vanishes against the ground of 'dunes' at night");
        pack.species["twin"] = pack.species.at("s");
        pack.biomes.at("field").update([](Biome& biome) { biome.spawns.push_back({"twin"}); });
        VERIFY_CONTAINS(adviceFor(pack), "'twin' looks like 's'");
    }

    void theStarterPackNeedsNoAdvice() { QCOMPARE(adviceFor(starterPack()), ""); }

    void swatchesReadFromAnyKindOfPng() {
        const QList<QRgb> colours{0xff102030, 0xffe0d0c0, 0xff808000};
        QImage strip(3, 1, QImage::Format_ARGB32);
        for (int x = 0; x < 3; ++x)
            strip.setPixel(x, 0, colours[x]);
        for (const QImage::Format format :
             {QImage::Format_ARGB32, QImage::Format_RGB888, QImage::Format_Indexed8, QImage::Format_RGBA64}) {
            const PaletteFile file =
                std::get<PaletteFile>(*readPng(strip.scaled(96, 32).convertToFormat(format, colours)));
            QCOMPARE(countOf(file.entries), 3);
            for (int x = 0; x < 3; ++x)
                QCOMPARE(file.entries[x].colour.rgb, colours[x] & 0xffffff);
        }
        QImage photo(300, 1, QImage::Format_RGB32);
        for (int x = 0; x < 300; ++x)
            photo.setPixel(x, 0, x);
        VERIFY_CONTAINS(toQt(readPng(photo).problems.front().message), "more than 256 colours");
        VERIFY_CONTAINS(toQt(readExternalFile("cut.png", "\x89PNG\r\n\x1a\n").problems.front().message),
                        "damaged");
    }

    void exportedPalettesReadBackWithTheSameJobs() {
        const Palette original;
        for (const std::string& text : {gplText(original, "Two\nlines"), hexText(original)}) {
            Pack pack;
            QVERIFY(!hasErrors(
                importAll(pack, {"p"}, {[&](const std::string&) { return Result<std::string>{text}; }}, {})
                    .notes));
            QVERIFY(pack.palettes.at("p")->inks == original.inks);
        }
    }

    void starterAnimalsStayReadableInTheSamplePalettes() {
        REQUIRE_SAMPLES();
        for (const char* name : {"slso8.gpl", "nyx8.hex", "equinox-8.pal", "matriax8c.hex", "teletext.gpl",
                                 "pico-8.gpl", "DB16.pal"}) {
            Pack pack = starterPack();
            const std::string id =
                importAll(pack, {samplePath(QString("palettes/") + name).toStdString()}, {readFile}, {})
                    .entities.front()
                    .id;
            pack.biomes["test"] = Biome{.palette = id, .terrain = {{"grass", 9}, {"water", 1}}};
            const CatalogPtr catalog = catalogOf(pack);
            double least = 100;
            for (const SpeciesPlan& species : catalog->species) {
                const Legibility measured =
                    legibilityOf(animalOnGround(*catalog, species, drawSpecimen(species, 1),
                                                *findPlan(catalog->biomes, "test"), Season::Summer),
                                 Period::Day);
                least = std::min(least, measured.contrast);
                const bool hides =
                    indexOf(Materials(species, drawSpecimen(species, 1)).ramps(), camouflageRamp) >= 0;
                QVERIFY2(measured.contrast >= 15 && (hides || measured.lost <= 0.4),
                         qPrintable(QString("%1 in %2: %3, %4 lost")
                                        .arg(toQt(species.id), name)
                                        .arg(measured.contrast)
                                        .arg(measured.lost)));
            }
            qInfo("%s: the least contrast is %.0f", name, least);
        }
    }
};

QTEST_GUILESS_MAIN(CoatTest)
#include "coat_test.moc"
