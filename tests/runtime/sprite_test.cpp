#include "support.h"

#include "render/sprite_set.h"

using namespace fauna;
using namespace fauna::test;

namespace {

/// The first species' sprite, as rows of ink initials.
QStringList drawn(const std::string& kit, Facing facing = Facing::East) {
    const CatalogPtr catalog = catalogOf(packFrom("format: 1\nspecies: {s: {kit: k}}\nkits:\n  k: " + kit));
    const Image image = SpriteSet(catalog->species[0], {}, catalog->defaultPalette).sprite({facing}).image;
    QStringList rows(image.box().height());
    forEachPixel(image.box(), [&](Pixel at) {
        rows[at.y - image.box().top] += image[at] == clear ? '.' : "#sgeowby"[image[at]];
    });
    return rows;
}

/// A pair of one-pixel legs in profile. Standing, they are staggered by 0.32 of their length.
QStringList thinLegs(const std::string& length) {
    return drawn(
        "{camera: {pitch: [0, 0, 0]}, parts: {p: {shape: leg, line: outlined, points: [{at: [0, 1, " +
        length + "]}, {at: [0, 1, 0]}]}}}");
}

int countOfInk(const QStringList& rows, char ink) {
    return static_cast<int>(rows.join("").count(ink));
}

} // namespace

class SpriteTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aBallIsAnOutlinedDisc() {
        QCOMPARE(drawn("{parts: {p: {points: [{radius: 2.4}]}}}"),
                 (QStringList{"..###..", ".#ooo#.", "#ooooo#", "#ooooo#", "#ooooo#", ".#ooo#.", "..###.."}));
    }

    void aThinTubeIsALineWithNoOutline() {
        QCOMPARE(drawn("{camera: {pitch: [0, 0, 0]}, parts: {p: {shape: tube, colour: white, points: [{}, "
                       "{at: [3, 0, 0]}, {at: [3, 0, 2]}]}}}"),
                 (QStringList{"...w", "...w", "www."}));
    }

    void aLegIsAsWideWhereverItFallsBetweenPixels() {
        const QString leg = "{camera: {pitch: [0, 0, 0]}, parts: {p: {shape: leg, mirror: false, "
                            "capabilities: [grasper], points: [{at: [%1, 0, 9], radius: 0.9}, "
                            "{at: [%1, 0, 6], radius: 0.9}, {at: [%1, 0, 0], radius: 0.9}]}}}";
        for (const double x : {0.0, 0.25, 0.5, 0.75}) {
            const QStringList rows = drawn(leg.arg(x).toStdString());
            QCOMPARE(rows.last(4), (QStringList{"#oo#", "#oo#", "#oo#", ".##."}));
        }
    }

    void aFarLegKeepsItsOutline() { QCOMPARE(thinLegs("20").last(2).first(), "#o#...#e#"); }

    void twoThinLegsKeepDaylightBetweenThem() { QCOMPARE(thinLegs("9.6").last(2).first(), "#o#.e#"); }

    void aBackStaysNearlyLevelOnADiagonal() {
        // On the ground's own diagonal, a line 40 long would climb 14 rows.
        for (const Facing facing : {Facing::SouthEast, Facing::NorthEast})
            QVERIFY(drawn("{parts: {p: {shape: tube, points: [{}, {at: [40, 0, 0]}]}}}", facing).size() <= 9);
    }

    void stripesAreUprightAndThreeApartOnAForeshortenedBody() {
        const QStringList rows =
            drawn("{parts: {p: {points: [{radius: 6}]}, s: {shape: patch, bands: {spacing: 3}, "
                  "points: [{radius: 20}]}}}",
                  Facing::South);
        const auto middle = rows.size() / 2;
        QVERIFY(rows[middle].contains("woowoow"));
        QCOMPARE(rows[middle - 1].indexOf("woowoow") % 3, rows[middle].indexOf("woowoow") % 3);
    }

    void aSpotThatWouldTouchAnotherIsLeftOut() {
        const auto spotsShown = [](const std::string& apart) {
            return countOfInk(
                drawn("{parts: {p: {points: [{radius: 6}]}, s: {shape: dots, colour: white, contour: 9, "
                      "points: [{}, {at: [" +
                      apart + ", 0, 0]}]}}}"),
                'w');
        };
        QCOMPARE(spotsShown("1"), 1);
        QCOMPARE(spotsShown("2"), 2);
    }

    void onlyARoomyFaceIsSeenHeadOn() {
        const auto eyesShown = [](const std::string& radius) {
            return countOfInk(
                drawn("{bones: {h: {look: face}}, parts: {p: {bone: h, points: [{radius: " + radius +
                          "}]}, e: {shape: eye, bone: h, colour: white, points: [{at: [1, 2, 0]}]}}}",
                      Facing::South),
                'w');
        };
        QCOMPARE(eyesShown("3.2"), 1);
        QCOMPARE(eyesShown("4"), 2);
    }

    void countershadingFollowsHeight() {
        QCOMPARE(drawn("{camera: {pitch: [0, 0, 0]}, coat: {back: brown, belly: white}, parts: {p: {colour: "
                       "coat, points: [{radius: 2.4}]}}}"),
                 (QStringList{"..###..", ".#eee#.", "#ooooo#", "#ooooo#", "#ooooo#", ".#www#.", "..###.."}));
    }

    void aMaskIsDrawnAsWritten() {
        QCOMPARE(drawn("{legend: {a: {colour: white}, b: {chance: 0}}, mask: {side: [['xa.', '.bx']]}}"),
                 (QStringList{"ow.", "..o"}));
    }

    void aMaskShowsItsFrontWhenItFacesSouth() {
        QCOMPARE(drawn("{mask: {side: [['x']], front: [['xx']]}}", Facing::South), QStringList{"oo"});
    }

    void westMirrorsEast() {
        const CatalogPtr catalog = catalogOf(frozenPack());
        for (const SpeciesPlan& species : catalog->species) {
            SpriteSet sprites(species, drawSpecimen(species, 1), catalog->defaultPalette);
            QVERIFY(sprites.sprite({Facing::West}).image == mirrored(sprites.sprite({Facing::East}).image));
            QVERIFY(sprites.sprite({.facing = Facing::North, .leansWest = true}).image ==
                    mirrored(sprites.sprite({Facing::North}).image));
        }
    }

    void anAbsurdKitIsClippedNotFatal() {
        const QStringList rows = drawn(
            "{bones: {a: {scale: 4, at: [100, 0, 0]}, b: {parent: a, scale: 4, at: [-100, 0, 0]}}, parts: "
            "{p: {shape: tube, bone: b, points: [{at: [-100, 0, 0], radius: 32}, {at: [100, 9, 9], radius: "
            "32}]}}}");
        QVERIFY(!rows.isEmpty() && rows.size() <= maxSpriteBox.height() &&
                rows[0].size() <= maxSpriteBox.width());
    }
};

QTEST_GUILESS_MAIN(SpriteTest)
#include "sprite_test.moc"
