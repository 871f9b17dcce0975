#include "support.h"

#include "render/sprite_set.h"

using namespace fauna;
using namespace fauna::test;

namespace {

/// The first species' east-facing sprite, as rows of ink initials.
QStringList drawn(const std::string& kit) {
    const CatalogPtr catalog = catalogOf(packFrom("format: 1\nspecies: {s: {kit: k}}\nkits:\n  k: " + kit));
    const Image image = SpriteSet(catalog->species[0], {}, catalog->defaultPalette).sprite({}).image;
    QStringList rows(image.box().height());
    forEachPixel(image.box(), [&](Pixel at) { rows[at.y - image.box().top] += "#sgeowby."[image[at]]; });
    return rows;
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

    void countershadingFollowsHeight() {
        QCOMPARE(drawn("{camera: {pitch: [0, 0, 0]}, coat: {back: brown, belly: white}, parts: {p: {colour: "
                       "coat, points: [{radius: 2.4}]}}}"),
                 (QStringList{"..###..", ".#eee#.", "#ooooo#", "#ooooo#", "#ooooo#", ".#www#.", "..###.."}));
    }

    void aMaskIsDrawnAsWritten() {
        QCOMPARE(drawn("{legend: {a: {colour: white}, b: {chance: 0}}, mask: {side: [['xa.', '.bx']]}}"),
                 (QStringList{"ow.", "..o"}));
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
