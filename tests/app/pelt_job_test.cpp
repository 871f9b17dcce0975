#include "studio.h"

#include "charts/line_chart.h"
#include "ecology_page/population_page.h"
#include "ecology_page/web_diagram.h"

#include <QJsonArray>
#include <QLabel>
#include <QTabBar>
#include <QTreeWidget>

using namespace fauna;
using namespace fauna::test;

namespace {

enum class Chart { Counts, Phase, Pyramid, Web, ParameterSweep };
constexpr int patience = 60000;

void openPeltCountry(Studio& studio) {
    studio.document().start(jobsPack());
    studio.selection().select({Section::Biomes, "pelt_country"}, {"ecology"});
    QTRY_VERIFY_WITH_TIMEOUT(studio.visible<QTreeWidget>("rates").topLevelItemCount() == 3, patience);
}

void show(Studio& studio, Chart view) {
    studio.visible<QTabBar>("population-views").setCurrentIndex(static_cast<int>(view));
}
QString verdict(Studio& studio, int member) {
    return studio.visible<QTreeWidget>("rates").topLevelItem(member + 1)->text(0);
}
void setCapacity(Studio& studio, const QString& text) {
    Studio::type(studio.field("ecology.species.pelt_hare.capacity"), text + "\r");
}

} // namespace

class PeltJobTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void boomAndBust() {
        const QTemporaryDir folder;
        Studio studio;
        openPeltCountry(studio);
        auto& chart = studio.visible<LineChart>("counts");
        setCapacity(studio, "1.0");
        QTRY_COMPARE_WITH_TIMEOUT(verdict(studio, 0), "Snowshoe hare is steady, at 417", patience);
        setCapacity(studio, "1.6");
        QTRY_COMPARE_WITH_TIMEOUT(verdict(studio, 0),
                                  "Snowshoe hare cycles every 9.15 years, from 65 to 1,229", patience);
        QCOMPARE(qRound(chart.curves().at(2).points.back().y()), 417);
        setCapacity(studio, "3");
        QTRY_VERIFY_WITH_TIMEOUT(
            verdict(studio, 0).contains(QRegularExpression("dies out in year \\d+, eaten by Lynx")),
            patience);
        setCapacity(studio, "0.3");
        QTRY_COMPARE_WITH_TIMEOUT(verdict(studio, 0), "Snowshoe hare is steady, at 300", patience);
        VERIFY_CONTAINS(verdict(studio, 1), "for too little prey");

        setCapacity(studio, "1.6");
        QTRY_VERIFY_WITH_TIMEOUT(verdict(studio, 1).contains("years behind Snowshoe hare"), patience);
        show(studio, Chart::ParameterSweep);
        studio.choose("swept", "Snowshoe hare: capacity");
        studio.click("sweep");
        studio.document().set({Section::Biomes, "pelt_country"}, {"name"}, Tree::ofText("Pelts"));
        QTRY_VERIFY_WITH_TIMEOUT(studio.visible<LineChart>("sweep-chart")
                                     .accessibleDescription()
                                     .startsWith("Lynx survives above 0.42. Cycles begin at 1.25"),
                                 patience);

        show(studio, Chart::Counts);
        const QList<QPointF> hares = chart.curves()[0].points;
        const auto [trough, peak] = std::minmax_element(hares.begin(), hares.end(),
                                                        [](QPointF a, QPointF b) { return a.y() < b.y(); });
        const auto animalsAt = [&](QPointF point) {
            QApplication::processEvents();
            QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.positionOf(point).toPoint());
            return studio.visible<Preview>().scene()->world().animals().size();
        };
        QVERIFY(3 * animalsAt(*trough) < animalsAt(*peak));
        VERIFY_CONTAINS(chart.describe(0, 3), "eaten by Lynx");

        studio.visible<PopulationPage>().exportCsv(folder.filePath("pelts.csv"));
        const QStringList lines = toQt(readBytes(folder.filePath("pelts.csv"))).trimmed().split('\n');
        QCOMPARE(lines.size(), hares.size() + 1);
        for (int row = 0; row < hares.size(); ++row)
            QCOMPARE(QPointF(lines[row + 1].section(',', 0, 0).toDouble(),
                             lines[row + 1].section(',', 1, 1).toDouble()),
                     hares[row]);

        REQUIRE_SAMPLES();
        studio.files().takeDropped({samplePath("series/pelt.csv")});
        VERIFY_CONTAINS(studio.visible<QLabel>("chart-note").text(),
                        "Hare peaks every 10 years; Lynx peaks every 9.88 years");
    }

    void aDragInTheWebBreaksALink() {
        Studio studio;
        openPeltCountry(studio);
        show(studio, Chart::Web);
        auto& web = studio.visible<WebDiagram>();
        const auto at = [&](const char* id) {
            return web.positionOf(indexOf(idsOf(studio.document().pack().species), id));
        };
        Studio::drag(web, at("pelt_lynx"), at("pelt_hare"));
        QVERIFY(studio.document().pack().species.at("pelt_lynx")->eats.empty());
        QTRY_COMPARE_WITH_TIMEOUT(verdict(studio, 0), "Snowshoe hare is steady, at 1,600", patience);
    }

    void theCommandGivesTheSameRun() {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("p");
        faunakit({"new", pack});
        copyJobFixtures(pack);
        const QJsonObject run = faunakit({"populations", pack, "pelt_country", "--years", "10", "--json",
                                          "-o", folder.filePath("c.png")})
                                    .json();
        const QJsonValue hare = run["species"][0];
        QCOMPARE(run["years"][24], 1);
        QVERIFY(std::abs(hare["counts"][24].toDouble() - 868.463) < 0.001 && hare["verdict"] == "cycles" &&
                std::abs(hare["period"].toDouble() - 9.148) < 0.01);
        QVERIFY(!QImage(folder.filePath("c.png")).isNull());
        faunakit({"set", pack, "biomes/pelt_country", "ecology.species.pelt_hare.growth", "1e9"});
        const Run stiff = faunakit({"populations", pack, "pelt_country"});
        QCOMPARE(stiff.status, 1);
        VERIFY_CONTAINS(stiff.err, "pelt_country.yaml:12:");
    }
};

QTEST_MAIN(PeltJobTest)
#include "pelt_job_test.moc"
