// Authoring the land in the real window: terrains of one's own, and a painted map.
#include "studio.h"

#include "bundled/bundled_files.h"
#include "land/map_canvas.h"
#include "land/marks_canvas.h"
#include "land/paint_list.h"
#include "modelling/map_edits.h"
#include "save/pack_export.h"
#include "widgets/commands.h"
#include "widgets/number_field.h"

#include <QSpinBox>
#include <QToolButton>

using namespace fauna;
using namespace fauna::test;

namespace {

struct Drawing : Studio {
    const Pack& pack() { return document().pack(); }
    const Map& map() { return *pack().maps.at("isle"); }
    MapCanvas& canvas() { return visible<MapCanvas>(); }

    void add(const QString& noun, const QString& name) {
        answerWithText(name);
        trigger("new-" + noun);
    }

    /// Works a field of the inspector.
    template <class Control> Control& control(const QString& key) {
        auto& field = visible<QWidget>(key);
        auto* own = qobject_cast<Control*>(&field);
        return own != nullptr ? *own : *field.findChild<Control*>();
    }

    void take(int layer, const QString& paint, const QString& tool) {
        visible<QTabBar>("map-layer").setCurrentIndex(layer);
        auto& paints = visible<PaintList>();
        paints.setCurrentItem(paints.findItems(paint, Qt::MatchExactly).at(0));
        click("map-" + tool);
        canvas().repaint();
    }

    void stroke(TileCoord from, TileCoord to) {
        drag(canvas(), canvas().placeOf(from), canvas().placeOf(to));
    }
    void tap(TileCoord tile, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(&canvas(), Qt::LeftButton, keys, canvas().placeOf(tile).toPoint());
    }
    std::string terrainAt(TileCoord tile) { return paintAt(map(), PaintLayer::Terrain, tile).id; }
};

enum Layer { TerrainLayer, LevelLayer, BlockedLayer, SceneryLayer, ZoneLayer };

} // namespace

class LandJobTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void blackSandLavaAJungleAndALagoon() {
        Drawing studio;
        studio.document().start(frozenPack());

        studio.add("terrain", "Black sand");
        const EntityRef sand{Section::Terrains, "black_sand"};
        const QImage plain = studio.visible<PixelView>("terrain-swatch").picture();
        studio.document().set(sand, {"ramp"}, Tree::ofText("black"));
        studio.document().set(sand, {"like"}, Tree::ofText("sand"));
        QVERIFY(studio.visible<PixelView>("terrain-swatch").picture() != plain);
        auto& marks = studio.visible<MarksCanvas>();
        Studio::drag(marks, marks.placeOf(0, {1, 1}), marks.placeOf(0, {3, 1}));
        QCOMPARE(studio.pack().terrains.at("black_sand")->marks,
                 (std::vector<Names>{{".....", ".---.", "....."}}));

        studio.add("terrain", "Lava");
        studio.control<QAbstractButton>("walk").click();
        QVERIFY(studio.pack().terrains.at("lava")->isImpassable());
        studio.add("terrain", "Jungle");
        studio.document().set({Section::Terrains, "jungle"}, {"like"}, Tree::ofText("forest"));
        studio.document().set({Section::Terrains, "lava"}, {"like"}, Tree::ofText("forest"));
        const std::string biome = defaultBiome(*studio.document().catalog())->id;
        studio.selection().select({Section::Biomes, biome});
        for (QTabBar* pages : studio.centralWidget()->findChildren<QTabBar*>())
            if (pages->tabText(1) == "Land")
                pages->setCurrentIndex(1);
        studio.pick("add-scenery", "Palm", "On jungle");
        QCOMPARE(studio.visible<NumberField>("land scenery.palm").value().value(), 1);

        studio.add("map", "Isle");
        studio.take(TerrainLayer, "Jungle", "fill");
        studio.tap({12, 12});
        studio.take(TerrainLayer, "Black sand", "rectangle");
        studio.stroke({11, 11}, {17, 17});
        studio.take(TerrainLayer, "Lava", "brush");
        studio.visible<QSpinBox>("map-brush-width").setValue(1);
        studio.stroke({8, 8}, {8, 13});
        studio.take(SceneryLayer, "Palm", "brush");
        studio.tap({11, 11});

        const Scene* playing = studio.visible<Preview>().scene();
        const int steps = studio.document().history().index();
        studio.take(TerrainLayer, "Water", "brush");
        studio.visible<QSpinBox>("map-brush-width").setValue(3);
        studio.stroke({13, 13}, {15, 15});
        QCOMPARE(studio.document().history().index(), steps + 1);
        QCOMPARE(studio.terrainAt({0, 0}) + studio.terrainAt({17, 11}) + studio.terrainAt({8, 10}) +
                     studio.terrainAt({14, 14}),
                 "jungleblack_sandlavawater");
        QCOMPARE(paintAt(studio.map(), PaintLayer::Scenery, {11, 11}).id, "palm");
        QVERIFY(!studio.document().isStale());
        QCOMPARE(studio.visible<Preview>().scene(), playing);
        QCOMPARE(playing->world().map().at(TileCoord{14, 14}).level, waterLevel);

        std::set<std::string> grown; // As "kit on terrain".
        const World& world = playing->world();
        for (const TileCoord tile : rectangleOn(studio.map(), {0, 0}, {99, 99}))
            if (const Tile own = world.map().at(tile); own.scenery >= 0)
                grown.insert((own.isImpassable ? "something" : (*world.catalog().scenery)[own.scenery].id) +
                             " on " + world.catalog().terrains->idOf(own.terrain));
        QVERIFY(grown.contains("palm on jungle"));
        QVERIFY(!grown.contains("something on lava"));

        studio.playback().advance(600);
        QVERIFY(!playing->world().animals().empty());
        for (const Animal& animal : playing->world().animals())
            QVERIFY(animal.mode == Movement::Fly || !playing->world().map().at(animal.position).isImpassable);

        studio.tap({8, 10}, Qt::AltModifier);
        QCOMPARE(studio.visible<PaintList>().chosen().id, "lava");
        studio.trigger("undo");
        QCOMPARE(studio.terrainAt({14, 14}), "black_sand");
    }

    void aRectangleShrinksAsItIsDraggedBackAndFindingsFollowTheMap() {
        Drawing studio;
        studio.document().start(frozenPack());
        studio.add("map", "Isle");
        QTRY_VERIFY(studio.findChild<QLabel*>("map-findings")->text().contains("no water"));
        VERIFY_CONTAINS(studio.findChild<QLabel*>("map-findings")->text(), "Minnow");

        studio.take(TerrainLayer, "Water", "rectangle");
        MapCanvas& canvas = studio.canvas();
        QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.placeOf({12, 12}).toPoint());
        const QPointF far = canvas.placeOf({16, 16}), near = canvas.placeOf({13, 13});
        Studio::dragTo(canvas, far);
        QCOMPARE(studio.terrainAt({16, 16}), "water");
        Studio::dragTo(canvas, near);
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, near.toPoint());
        QCOMPARE(studio.terrainAt({13, 13}) + studio.terrainAt({14, 14}), "watergrass");

        studio.take(LevelLayer, "Terrace 3", "rectangle");
        studio.stroke({7, 7}, {9, 9});
        QTRY_VERIFY(studio.findChild<QLabel*>("map-findings")
                        ->text()
                        .contains("cut off from water, as at column 7, row 7"));

        const QImage unmarked = canvas.grab().toImage();
        studio.choose("map-habitat", "Habitat: Minnow");
        QVERIFY(canvas.grab().toImage() != unmarked);
    }

    void aMapHasOneHashEverywhere_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("level");
        QTest::newRow("painted") << "lagoon"
                                 << "";
        QTest::newRow("orthogonal") << "orthogonal_outside"
                                    << "orthogonal-outside.tmx";
        QTest::newRow("isometric") << "isometric_grass_and_water"
                                   << "isometric_grass_and_water.tmx";
    }

    void aMapHasOneHashEverywhere() {
        QFETCH(QString, id);
        QFETCH(QString, level);
        const ScratchFolder folder;
        faunakit({"new", "p"});
        if (!level.isEmpty()) {
            REQUIRE_SAMPLES();
            QCOMPARE(faunakit({"import", "p", samplePath("tiled/" + level)}).out,
                     "Imported maps/" + id + ".\n");
        }
        faunakit({"export", "p", "-o", "export.yaml"});
        Drawing studio;
        studio.files().open("p");
        studio.previewSettings().setSeed(7);
        studio.selection().select({Section::Maps, id.toStdString()});
        studio.playback().advance(600);
        const QString hash = toQt(studio.visible<Preview>().scene()->hash());
        QCOMPARE(faunakit({"scene", "export.yaml", "--map", id, "--seed", "7", "--ticks", "600", "--json"})
                     .json()["hash"],
                 hash);
        if (!QFileInfo::exists(binaryPath("web/faunakit_core.wasm")))
            QSKIP("this build has no web runtime");
        const Run node = run(
            "node", {sourcePath("tests/app/web/hash_in_node.mjs"), binaryPath("web"), "export.yaml", "", id});
        QCOMPARE(node.out.trimmed() + node.err, hash);
        if (qEnvironmentVariableIsSet("FAUNAKIT_SCREENS"))
            studio.grab().save(qEnvironmentVariable("FAUNAKIT_SCREENS") + "/" + id + ".png");
    }

    void aLevelsOwnArtShowsBeneathTheAnimals() {
        const ScratchFolder folder("tiled");
        faunakit({"new", "p"});
        QCOMPARE(faunakit({"import", "p", "pond.tmx"}).status, 0);
        Drawing studio;
        studio.files().open("p");
        studio.selection().select({Section::Maps, "pond"});
        const QImage tiles = QImage("ground.png").convertToFormat(QImage::Format_RGB32);
        const auto showsArt = [&] {
            const QImage shown = studio.canvas().grab().toImage();
            const QRgb corner = shown.pixel(studio.canvas().placeOf({0, 0}).toPoint());
            const auto* first = reinterpret_cast<const QRgb*>(tiles.constBits());
            return std::count(first, first + std::ptrdiff_t{tiles.width()} * tiles.height(), corner) > 0;
        };
        QVERIFY(showsArt());
        studio.click("map-art");
        QVERIFY(!showsArt());
    }

    void aSceneTakesAViewAndNamesItsSlips() {
        const ScratchFolder folder;
        writeBytes("export.yaml", exportText(starterPack()));
        QCOMPARE(faunakit({"scene", "export.yaml", "--map", "lagoon", "--view", "200x300", "-o", "tall.png"})
                     .status,
                 0);
        QCOMPARE(QImage("tall.png").size(), QSize(200, 300));
        VERIFY_CONTAINS(faunakit({"scene", "export.yaml", "--map", "lagon"}).err, "'lagoon'");
        VERIFY_CONTAINS(faunakit({"scene", "export.yaml", "meadow", "--view", "2000x9"}).err, "--view");
        QCOMPARE(faunakit({"scene", "export.yaml"}).status, 2);
    }
};

QTEST_MAIN(LandJobTest)
#include "land_job_test.moc"
