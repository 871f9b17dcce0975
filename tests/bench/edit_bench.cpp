// How long a drag on the kit canvas takes to reach the screen, in the real window.
#include "studio.h"

#include "kit/kit_canvas.h"

#include <QElapsedTimer>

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

} // namespace

int main(int count, char** words) {
    const QApplication application(count, words);
    Studio studio;
    for (const char* kit : {"hoofed", "heavy", "cat", "bird"})
        measure(studio, kit);
}
