// How long a drag on the kit canvas, the timeline or a map takes to reach the screen, in the real window.
#include "studio.h"

#include "jobs/busy_scope.h"
#include "kit/kit_canvas.h"
#include "land/map_canvas.h"
#include "land/paint_list.h"
#include "modelling/map_edits.h"
#include "timeline/dope_sheet.h"
#include "timeline/pose_canvas.h"

#include <QElapsedTimer>
#include <QTabBar>

#include <ctime>
#include <iostream>

using namespace fauna;
using namespace fauna::test;

namespace {

constexpr double budgetMs = 16;
constexpr int moves = 200;

template <class Work> double millisecondsOf(Work&& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> values, int percent) {
    std::sort(values.begin(), values.end());
    return values[values.size() * percent / 100];
}

void measure(Studio& studio, const std::string& kit) {
    studio.selection().select({Section::Kits, kit}, {"bones", "body"});
    QTest::qWait(300);
    auto& canvas = studio.visible<KitCanvas>();
    const QPoint start = canvas.toWidget(canvas.handles().front().at).toPoint();
    QTest::mousePress(&canvas, Qt::LeftButton, {}, start);

    std::vector<double> edits, compiles;
    for (int move = 0; move < moves; ++move) {
        edits.push_back(millisecondsOf([&] {
            Studio::dragTo(canvas, start + QPoint(6 + move % 20, -move % 7));
            QApplication::processEvents();
        }));
        compiles.push_back(millisecondsOf([&] { catalogOf(studio.document().pack()); }));
    }
    QTest::mouseRelease(&canvas, Qt::LeftButton);
    const double median = percentile(edits, 50);
    std::cout
        << QString::asprintf(
               "%-8s median %5.1f ms, 95th percentile %5.1f ms: %.2f of the budget, %.2f of a full compile\n",
               kit.c_str(), median, percentile(edits, 95), median / budgetMs,
               median / percentile(compiles, 50))
               .toStdString();
    studio.document().history().undo();
}

/// Drags to and fro between `start` and `start + span`. It also gives this thread's processor time, which
/// other programs do not add to.
void measureDrag(const std::string& name, QWidget& widget, QPointF start, QPointF span, int steps) {
    const auto processorMs = [] {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
    };
    QTest::mousePress(&widget, Qt::LeftButton, {}, start.toPoint());
    std::vector<double> elapsed, worked;
    for (int move = 0; move < moves; ++move) {
        const double before = processorMs();
        elapsed.push_back(millisecondsOf([&] {
            Studio::dragTo(widget, start + span * (1 + move % steps) / steps);
            QApplication::processEvents();
        }));
        worked.push_back(processorMs() - before);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton);
    std::cout << QString::asprintf(
                     "%-14s median %5.1f ms, 95th percentile %5.1f ms; on the processor %5.1f and %5.1f ms\n",
                     name.c_str(), percentile(elapsed, 50), percentile(elapsed, 95), percentile(worked, 50),
                     percentile(worked, 95))
                     .toStdString();
}

/// A drag that reshapes the kit comes first, for comparison.
void measureTimeline(Studio& studio, const std::string& kit) {
    studio.selection().select({Section::Kits, kit}, {"bones", "body"});
    QTest::qWait(300);
    auto& shape = studio.visible<KitCanvas>();
    measureDrag(kit + " shape", shape, shape.toWidget(shape.handles().front().at), {26, -14}, 20);
    studio.selection().select({Section::Kits, kit}, {"clips", "attack"});
    QTest::qWait(300);
    auto& canvas = studio.visible<PoseCanvas>();
    measureDrag(kit + " pose", canvas, canvas.handles().front().at, {26, -14}, 20);
    auto& sheet = studio.visible<DopeSheet>();
    const DopeLayout places = sheet.places();
    const QPointF twoFrames(2 * places.frameWidth(), 0);
    const auto onRow = [&](int row) { return QPointF(places.xOf(0), places.rowRect(row).center().y()); };
    measureDrag(kit + " scrub", *sheet.viewport(), onRow(DopeLayout::rulerRow), twoFrames, 2);
    measureDrag(kit + " key", *sheet.viewport(), onRow(DopeLayout::keyRow), twoFrames, 2);
    studio.document().history().setIndex(0);
    studio.visible<QTabBar>("mode").setCurrentIndex(0);
}

/// The starter's map, carried on to 256 tiles a side. Each move paints new tiles, in the preview's view too.
void measureMapStroke(Studio& studio) {
    constexpr int side = 256;
    studio.document().edit("Enlarge", [](Pack& pack) {
        pack.maps.at("lagoon").update([](Map& map) {
            for (Names* layer : {&map.terrain.rows, &map.levels, &map.scenery.rows, &map.zones.rows}) {
                const Names tile = std::exchange(*layer, {});
                for (int row = 0; row < side; ++row)
                    for (layer->emplace_back(); layer->back().size() < side;)
                        layer->back() += tile[row % tile.size()][layer->back().size() % tile.size()];
            }
        });
    });
    studio.selection().select({Section::Maps, "lagoon"});
    QTest::qWait(500);
    // The rows before have left a kit's health check running.
    while (!BusyScope::lasting(0).isEmpty())
        QTest::qWait(100);
    auto& canvas = studio.visible<MapCanvas>();
    studio.visible<PaintList>().choose({PaintLayer::Terrain, "marsh"});
    const QPoint start = canvas.placeOf({side / 2 - 8, side / 2 - 8}).toPoint();
    QTest::mousePress(&canvas, Qt::LeftButton, {}, start);
    std::vector<double> strokes;
    for (int move = 0; move < moves; ++move) {
        const TileCoord to{side / 2 - 8 + std::abs((move + 16) % 32 - 16), side / 2 - 8 + move / 16 * 3 % 18};
        if (move % 96 == 0)
            studio.visible<PaintList>().choose({PaintLayer::Terrain, move % 192 == 0 ? "marsh" : "water"});
        const Pack before = studio.document().pack();
        const double elapsed = millisecondsOf([&] {
            Studio::dragTo(canvas, canvas.placeOf(to));
            QApplication::processEvents();
        });
        if (studio.document().pack() != before)
            strokes.push_back(elapsed);
    }
    QTest::mouseRelease(&canvas, Qt::LeftButton);
    std::cout
        << QString::asprintf(
               "map stroke     median %5.1f ms, 95th percentile %5.1f ms: %.2f of the budget (%zu moves)\n",
               percentile(strokes, 50), percentile(strokes, 95), percentile(strokes, 50) / budgetMs,
               strokes.size())
               .toStdString();
}

} // namespace

int main(int count, char** words) {
    const QApplication application(count, words);
    Studio studio;
    // It measures the kits that it is given, or else these.
    const Names kits = count > 1 ? Names(words + 1, words + count) : Names{"hoofed", "heavy", "cat", "bird"};
    for (const std::string& kit : kits)
        measure(studio, kit);
    for (const std::string& kit : kits)
        measureTimeline(studio, kit);
    measureMapStroke(studio);
}
