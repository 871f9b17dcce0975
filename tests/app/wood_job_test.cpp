#include "studio.h"

#include "biome/biome_editor.h"
#include "widgets/species_mime.h"

#include <QClipboard>
#include <QJsonArray>
#include <QLabel>
#include <QMimeData>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>

using namespace fauna;
using namespace fauna::test;

namespace {

enum class Panel { Why, Day, Year, Roll, Goals };

void openWood(Studio& studio, const QString& folder) {
    faunakit({"new", folder});
    copyJobFixtures(folder);
    studio.document().open(*StoredPack::open(folder.toStdString()));
    studio.selection().select({Section::Biomes, "quiet_wood"});
}

void openPanel(Studio& studio, Panel panel) {
    studio.visible<QTabBar>("spawn-panels").setCurrentIndex(static_cast<int>(panel));
}

/// Of the deer, the hare, the crow and the wolf.
QString shares(Studio& studio, const QString& measure) {
    QStringList texts;
    for (int row = 0; row < 4; ++row)
        texts << studio.field(QString("shares.%1.%2").arg(row).arg(measure)).text();
    return texts.join(' ');
}

/// The same for their shares of animals in one draw, which a tip gives.
QString drawnAnimals(Studio& studio) {
    constexpr int drawColumn = 5;
    QStringList texts;
    for (int row = 0; row < 4; ++row)
        texts << studio.visible<QTableView>("spawns")
                     .model()
                     ->index(row, drawColumn)
                     .data(Qt::ToolTipRole)
                     .toString()
                     .section(' ', -3, -3);
    return texts.join(' ');
}

QStringList column(Studio& studio, const QString& list, int index) {
    const auto& tree = studio.visible<QTreeWidget>(list);
    QStringList texts;
    for (int row = 0; row < tree.topLevelItemCount(); ++row)
        texts << tree.topLevelItem(row)->text(index);
    return texts;
}

const Biome& wood(Studio& studio) {
    return *studio.document().pack().biomes.at("quiet_wood");
}

} // namespace

class WoodJobTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void onlyCrowsNeverAWolf() {
        const QTemporaryDir folder;
        Studio studio;
        openWood(studio, folder.path());
        QTRY_COMPARE(shares(studio, "groups"), "22.2 55.6 22.2 0");
        QCOMPARE(drawnAnimals(studio), "25.5% 10.6% 63.8% 0.0%");
        // The cap of 30 often cuts a group of crows short.
        QVERIFY(studio.field("shares.2.animals").value() < 62);

        studio.choose("why-species", "Wood wolf");
        QCOMPARE(column(studio, "gates", 0).first(2), (QStringList{"Hour", "Habitat"}));
        const auto why = [&](const QString& hour) {
            return faunakit({"why", folder.path(), "quiet_wood", "wood_wolf", "--hour", hour, "--json"})
                .json()["failed"]
                .toArray();
        };
        QCOMPARE(why("12"), (QJsonArray{"hour", "habitat"}));
        QCOMPARE(why("0"), QJsonArray{"habitat"});

        studio.previewSettings().setMoment({0});
        QCOMPARE(column(studio, "gates", 0).first(), "Habitat");
        VERIFY_CONTAINS(column(studio, "gates", 1).first(), "rock");
        auto& gates = studio.visible<QTreeWidget>("gates");
        QTest::mouseClick(gates.viewport(), Qt::LeftButton, {},
                          gates.visualItemRect(gates.topLevelItem(0)).topLeft() + QPoint(30, 8));
        QCOMPARE(studio.selection().path(), Path{"habitat"});
        for (auto* chip : studio.visible<QWidget>("habitat").findChildren<QAbstractButton*>())
            if (chip->text() == "Forest")
                chip->click();
        studio.selection().select({Section::Biomes, "quiet_wood"});
        QTRY_COMPARE(shares(studio, "groups"), "25 62.5 0 12.5");
        QCOMPARE(drawnAnimals(studio), "60.0% 25.0% 0.0% 15.0%");

        Studio::type(studio.field("shares.3.groups"), "5\r");
        QTRY_COMPARE(wood(studio).spawns[3].weight, 1.842);
        studio.previewSettings().setMoment({12});
        QTRY_COMPARE(shares(studio, "groups"), "22.2 55.6 22.2 0");

        studio.previewSettings().setMoment({0});
        openPanel(studio, Panel::Roll);
        QTRY_COMPARE(column(studio, "tallies", 2).last(), "500 ± 66");
        const int wolves = column(studio, "tallies", 1).last().toInt();
        QVERIFY(std::abs(wolves - 500) <= 66);
        QTRY_VERIFY(std::abs(*studio.field("shares.3.groups").value() - 5) < 0.5);
        openPanel(studio, Panel::Goals);
        studio.pick("add-goal", "Wood wolf");
        QVERIFY(wood(studio).goals[0].percent == (Interval<double>{3, 7}));
        studio.trigger("save");
        QCOMPARE(faunakit({"roll", folder.path(), "quiet_wood", "--hour", "0", "--json"})
                     .json()["species"][3]["groups"],
                 wolves);
        QCOMPARE(faunakit({"check", folder.path()}).status, 0);
        Studio::type(studio.field("spawns.3.weight"), "5\r");
        studio.trigger("save");
        const Run check = faunakit({"check", folder.path()});
        QCOMPARE(check.status, 1);
        VERIFY_CONTAINS(check.err, "3 to 7%");

        studio.document().set({Section::Biomes, "quiet_wood"}, {"caps", "creature"}, Tree::ofNumber(10));
        studio.previewSettings().setMoment({12});
        openPanel(studio, Panel::Why);
        studio.choose("why-species", "Wood crow");
        QCOMPARE(column(studio, "gates", 0).first(), "Cap");
        VERIFY_CONTAINS(column(studio, "gates", 1).first(), "cut");

        const Biome before = wood(studio);
        studio.visible<QTableView>("spawns").clearSelection();
        studio.trigger("zero-weights");
        VERIFY_CONTAINS(studio.visible<BiomeEditor>().findChild<QLabel*>("warnings")->text(), "empty");
        studio.trigger("undo");
        QVERIFY(wood(studio) == before);
    }

    void rowsAreDroppedCopiedAndPasted() {
        const QTemporaryDir folder;
        Studio studio;
        openWood(studio, folder.path());
        QMimeData data;
        data.setData(speciesMimeType, "fox");
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&studio.visible<BiomeEditor>(), &enter);
        QApplication::sendEvent(&studio.visible<BiomeEditor>(), &drop);
        QCOMPARE(wood(studio).spawns.back().species, "fox");

        studio.trigger("copy-rows");
        QApplication::clipboard()->setText(QApplication::clipboard()->text().replace("fox", "Boar"));
        studio.trigger("paste-rows");
        QCOMPARE(wood(studio).spawns.size(), 6U);
        QCOMPARE(wood(studio).spawns.back().species, "boar");
        QTRY_VERIFY_WITH_TIMEOUT(studio.visible<QTableView>("spawns").model()->index(1, 6).data().toInt() > 0,
                                 120000);
    }

    void aClickedAnimalSaysWhyItIsThere() {
        Studio studio;
        Scene& scene = *studio.visible<Preview>().scene();
        const Image animals = scene.renderer().animalsOnly();
        Pixel found;
        forEachPixel(animals.box(), [&](Pixel at) { found = animals[at] != clear ? at : found; });
        auto& view = *studio.visible<Preview>().findChild<PixelView*>();
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          view.rect().center() + QPoint(found.x - 160, found.y - 90) * view.pixelSize());
        VERIFY_CONTAINS(studio.visible<QLabel>("caption").text(), "of Meadow: weight");
    }
};

QTEST_MAIN(WoodJobTest)
#include "wood_job_test.moc"
