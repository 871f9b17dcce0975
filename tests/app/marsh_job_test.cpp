#include "studio.h"

#include "analysis/gait_report.h"
#include "edits/value_edits.h"
#include "gait/foot_path_view.h"
#include "gait/speed_chart.h"
#include "kit/kit_canvas.h"
#include "palette/ink_board.h"
#include "species/countershading_editor.h"
#include "species/gene_grips.h"
#include "species/seed_gallery.h"
#include "widgets/footfall_chart.h"
#include "widgets/specimen_grid.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>
#include <QTableWidget>
#include <set>

using namespace fauna;
using namespace fauna::test;

namespace {

enum class Page { Facings, Gallery, Genes, Coat, Legibility };

void openPage(Studio& studio, const std::string& species, Page page) {
    studio.selection().select({Section::Species, species});
    studio.visible<QTabBar>("species-modes").setCurrentIndex(static_cast<int>(page));
}

void dropText(Studio& studio, const QString& path, const std::string& text) {
    writeBytes(path, text);
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&studio, &enter);
    QApplication::sendEvent(&studio, &drop);
}

std::vector<Image> pinsOf(const Catalog& catalog, const std::string& id) {
    const SpeciesPlan& species = *findPlan(catalog.species, id);
    std::vector<Image> images;
    for (const auto& pin : species.source->pins)
        images.push_back(SpriteSet(species, drawSpecimen(species, pin.second.seed), catalog.defaultPalette)
                             .sprite({})
                             .image);
    return images;
}

} // namespace

class MarshJobTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aMarshDeerAndAPoisonFrog() {
        const QTemporaryDir folder;
        Studio studio;
        studio.newSpecies("Marsh deer", "Hoofed");
        const auto deer = [&] { return *studio.document().pack().species.at("marsh_deer"); };

        const auto legLength = [&] {
            const SpeciesPlan& species = *findPlan(studio.document().catalog()->species, "marsh_deer");
            const Rig rig = buildRig(species, drawSpecimen(species, 1));
            return rig.legLength * rig.scale;
        };
        const double shortLegs = legLength();
        const int created = studio.document().history().index();
        openPage(studio, "marsh_deer", Page::Genes);
        auto& genes = studio.visible<GeneGrips>();
        const std::vector<GripWidget::Grip> grips = genes.grips();
        const auto hip = std::ranges::find(grips, "Legs", &GripWidget::Grip::name);
        QVERIFY(hip != grips.end());
        Studio::drag(genes, hip->at, hip->at - QPointF(0, 12));
        QVERIFY(legLength() > shortLegs + 1);
        QCOMPARE(countOf(deer().genes), 1);
        QCOMPARE(studio.document().history().index(), created + 1);

        openPage(studio, "marsh_deer", Page::Coat);
        studio.click("countershade");
        auto& lines = studio.visible<CountershadingEditor>();
        Studio::drag(lines, lines.grips()[0].at, lines.grips()[0].at + QPointF(0, 8));
        QVERIFY(deer().countershading->backLine < 0.7);
        studio.choose("ramp coat.back", "brown");
        studio.choose("ramp coat.belly", "brown");
        VERIFY_CONTAINS(studio.visible<QLabel>("warnings").text(), "fall on one ink");
        studio.trigger("undo");
        QCOMPARE(*deer().coat.find("belly"), "white");

        openPage(studio, "marsh_deer", Page::Gallery);
        studio.pick("lock", "Body");
        studio.click("reroll-rest");
        SpecimenGrid& grid = *studio.visible<SeedGallery>().findChild<SpecimenGrid*>();
        for (const int cell : {2, 7, 11}) {
            QTest::mouseClick(&grid, Qt::LeftButton, {}, grid.cellRect(cell).center().toPoint());
            studio.click("pin");
        }
        const std::vector<Image> pinned = pinsOf(*studio.document().catalog(), "marsh_deer");
        QCOMPARE(countOf(pinned), 3);

        const Gait sharedWalk = *studio.document().pack().gaits.at("walk");
        openPage(studio, "marsh_deer", Page::Facings);
        studio.click("own-gait");
        const auto walk = [&] { return *studio.document().pack().gaits.at("marsh_deer_walk"); };
        studio.selection().select({Section::Gaits, "marsh_deer_walk"});
        auto& chart = studio.visible<FootfallChart>();
        const int steps = studio.document().history().index();
        Studio::drag(chart, chart.pointAt(0, walk().dutyFactor), chart.pointAt(0, 0.75));
        QCOMPARE(walk().dutyFactor, 0.75);
        QCOMPARE(studio.document().history().index(), steps + 1);
        QVERIFY(*studio.document().pack().gaits.at("walk") == sharedWalk);
        VERIFY_CONTAINS(studio.visible<QLabel>("readout").text(), "down for 6 of 8 frames");
        QVERIFY(studio.visible<QLabel>("readout").text().contains(QRegularExpression("slips [01] px")));

        studio.newSpecies("Dart frog", "Frog");
        openPage(studio, "dart_frog", Page::Coat);
        studio.click("warning-bands");
        const EntityRef marsh{Section::Biomes, "aa_marsh"};
        studio.document().edit("Add a marsh", [&](Pack& pack) {
            pack.biomes[marsh.id] = Biome{.palette = "meadow",
                                          .terrain = {{"marsh", 8}, {"water", 2}},
                                          .spawns = {{"marsh_deer"}, {"dart_frog"}}};
        });
        openPage(studio, "dart_frog", Page::Legibility);
        studio.choose("rival", "Marsh deer");
        for (const char* vision : {"Normal", "Greyscale"}) {
            studio.choose("vision", vision);
            const auto& table = studio.visible<QTableWidget>("sightings");
            for (const int column : {0, 1})
                QVERIFY2(table.item(0, column)->text().toInt() > table.item(0, column + 2)->text().toInt(),
                         qPrintable(table.item(0, column)->text() + " against " +
                                    table.item(0, column + 2)->text()));
            const QList<QRgb> colours = studio.previewed().colorTable();
            QCOMPARE(std::ranges::count_if(colours, [](QRgb colour) { return qAlpha(colour) > 0; }), 8);
        }

        QVERIFY(studio.files().saveInto(folder.filePath("pack")));
        QVERIFY(studio.files().open(folder.filePath("pack")));
        QVERIFY(pinsOf(*studio.document().catalog(), "marsh_deer") == pinned);
    }

    void inksAreDraggedOntoRampsAlongTheirRowAndFromTheSpares() {
        const QTemporaryDir folder;
        Studio studio;
        dropText(studio, folder.filePath("nine.hex"),
                 "211a2c\n37585f\n84b254\n80433a\ndc7b36\nfcf2d8\n8aa2b9\nefc463\nff00ff\n");
        const auto palette = [&] { return *studio.document().pack().palettes.at("nine"); };
        auto& board = studio.visible<InkBoard>();
        const auto drag = [&](const Path& from, const Path& to) {
            Studio::drag(board, board.placeOf(from), board.placeOf(to));
        };

        drag({"inks", "shadow"}, {"ramps", "brown", "shade"});
        QVERIFY(*palette().ramps.find("brown") == (RampInks{"bright", "earth", "shadow", "outline"}));
        const QImage frame = studio.previewed();
        drag({"inks", "white"}, {"inks", "outline"});
        QVERIFY(palette().order.front() == "white");
        QCOMPARE(studio.previewed(), frame);
        QTest::mousePress(&board, Qt::LeftButton, {},
                          board.placeOf({"extra_inks", palette().extraInks.begin()->first}));
        QTest::keyClick(&board, Qt::Key_Delete);
        drag({"spares", "0"}, {"inks", "bright"});
        QCOMPARE(palette().inks.bright.rgb, 0xff00ffU);
        QCOMPARE(palette().spares.front().rgb, 0xdc7b36U);
        studio.visible<QTabBar>("palette-pages").setCurrentIndex(1);
        drag({"inks", "white"}, {"winter", "ground"});
        studio.previewSettings().setMoment({12, Season::Winter});
        QCOMPARE(studio.previewed().color(static_cast<int>(Ink::Ground)), 0xfffcf2d8);
    }

    void aGaitIsShapedByPresetsGripsAndThresholds() {
        Studio studio;
        studio.selection().select({Section::Gaits, "trot"});
        studio.choose("body", "Deer");
        const auto trot = [&] { return *studio.document().pack().gaits.at("trot"); };
        studio.pick("presets", "Pace");
        QCOMPARE(trot().footPhases, (std::vector{0.0, 0.0, 0.5, 0.5}));
        QVERIFY(!studio.findChild<QAction*>("biped_run")->isEnabled());

        auto& path = studio.visible<FootPathView>();
        const double lift = trot().lift;
        Studio::drag(path, path.grips()[1].at, path.grips()[1].at - QPointF(0, 10));
        QVERIFY(trot().lift > lift);

        auto& chart = studio.visible<FootfallChart>();
        const auto stage = [&] {
            return chart.parentWidget()->window()->findChild<PixelView*>("stage")->picture();
        };
        const QImage start = stage();
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.pointAt(0, 0.7).toPoint());
        const QImage scrubbed = stage();
        QVERIFY(scrubbed != start);
        studio.visible<QCheckBox>("onion-skin").click();
        QVERIFY(stage() != scrubbed);

        studio.visible<QTabBar>("gait-pages").setCurrentIndex(1);
        auto& speeds = studio.visible<SpeedChart>();
        const QPointF threshold = speeds.grips()[1].at;
        Studio::drag(speeds, threshold, {speeds.xOfFroude(1), threshold.y()});
        QVERIFY(std::abs(trot().fromFroude - 1) < 0.03);
    }
};

QTEST_MAIN(MarshJobTest)
#include "marsh_job_test.moc"
