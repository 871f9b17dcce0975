#include "studio.h"

#include "behaviour/flock_preview.h"
#include "behaviour/zone_diagram.h"

#include <QTabBar>
#include <QTableWidget>

using namespace fauna;
using namespace fauna::test;

namespace {

enum class Panel { Habits, Flocking, Relations };

void openBehaviour(Studio& studio, const std::string& species, Panel panel) {
    studio.selection().select({Section::Species, species});
    auto& modes = studio.visible<QTabBar>("species-modes");
    modes.setCurrentIndex(modes.count() - 2);
    studio.visible<QTabBar>("behaviour-pages").setCurrentIndex(static_cast<int>(panel));
}

const Species& speciesOf(Studio& studio, const char* id) {
    return *studio.document().pack().species.at(id);
}

} // namespace

class BehaviourPageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aHabitIsTunedWhileTheWorldRuns() {
        Studio studio;
        openBehaviour(studio, "deer", Panel::Habits);
        studio.playback().advance(30);
        const World& world = studio.visible<Preview>().scene()->world();
        const std::size_t before = world.animals().size();
        studio.click("watch");
        QCOMPARE(world.animals().size(), before + 6);
        Studio::type(studio.visible<NumberField>("behaviour.flee.distance"), "90\r");
        studio.click("behaviour.graze");
        const AnimalProfile& body = world.profiles()[world.animals().back().profile];
        QVERIFY(world.tick() == 30 && body.habit(Habit::Flee).distance == 90 &&
                !body.habit(Habit::Graze).isOn());
        studio.click("behaviour.graze");
        QVERIFY(speciesOf(studio, "deer").behaviour.find("graze") == nullptr);
    }

    void presetsAndGripsShapeAFlock() {
        Studio studio;
        openBehaviour(studio, "starling", Panel::Flocking);
        studio.click("Highly parallel");
        studio.playback().advance(90 * ticksPerSecond);
        QVERIFY(studio.visible<FlockPreview>().order().polarisation > 0.95);
        auto& zones = studio.visible<ZoneDiagram>();
        const double before = *speciesOf(studio, "starling").flocking.alignWithin;
        Studio::drag(zones, zones.grips()[2].at, (zones.grips()[2].at + zones.rect().center()) / 2);
        QVERIFY(std::abs(*speciesOf(studio, "starling").flocking.alignWithin - before / 4) < 3);
        QCOMPARE(studio.document().history().count(), 2);
    }

    void theMatrixCyclesARelation() {
        Studio studio;
        openBehaviour(studio, "deer", Panel::Relations);
        auto& table = studio.visible<QTableWidget>("relations");
        QCOMPARE(table.item(0, 0)->text(), "fears");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.item(0, 0)).center());
        QCOMPARE(speciesOf(studio, "deer").player, Relation::Follows);
    }

    void whatIsHuntedInTheMatrixIsEaten() {
        Studio studio;
        openBehaviour(studio, "wolf", Panel::Relations);
        auto& table = studio.visible<QTableWidget>("relations");
        int ant = 0;
        while (table.horizontalHeaderItem(ant)->text() != "Ant")
            ++ant;
        Q_EMIT table.cellClicked(0, ant);
        QVERIFY(speciesOf(studio, "wolf").eats.find("ant") != nullptr);
        QVERIFY(speciesOf(studio, "wolf").relations.find("ant") == nullptr);
    }

    void animalsAndThePlayerAreDraggedFollowedAndStepped() {
        Studio studio;
        Q_EMIT studio.previewSettings().placingWanted("eagle");
        Scene& scene = *studio.visible<Preview>().scene();
        const World& world = scene.world();
        const std::uint32_t eagle = world.animals().back().id;
        auto& view = *studio.visible<Preview>().findChild<PixelView*>();
        const auto onView = [&](Pixel at) {
            return QRectF(view.rect()).center() + QPointF(at.x - 160, at.y - 92) * view.pixelSize();
        };
        const auto eagleAt = [&] {
            return onView(scene.renderer().toFrame(world.find(eagle)->position, world.find(eagle)->z));
        };

        Studio::drag(view, onView({160, 88}), onView({100, 88}));
        QVERIFY(std::abs((*world.environment().player - world.focus()).x + 60) < 2);
        const Place from = world.find(eagle)->position;
        Studio::drag(view, eagleAt(), eagleAt() + QPointF(100, 0));
        QVERIFY(std::abs((world.find(eagle)->position - from).x - 50) < 2 && world.focus() == Place{});

        QTest::mouseClick(&view, Qt::LeftButton, {}, eagleAt().toPoint());
        studio.trigger("follow");
        studio.playback().advance(300);
        QVERIFY(std::abs((world.find(eagle)->position - world.focus()).x) < 25 && world.focus() != Place{});
        studio.trigger("step");
        QCOMPARE(world.tick(), 301);
    }

    void aClickHurtsScaresOrLures() {
        Studio studio;
        Q_EMIT studio.previewSettings().placingWanted("deer");
        Scene& scene = *studio.visible<Preview>().scene();
        const World& world = scene.world();
        auto& view = *studio.visible<Preview>().findChild<PixelView*>();
        const auto clickAt = [&](Pixel at) {
            const QPointF onView =
                QRectF(view.rect()).center() + QPointF(at.x - 159.5, at.y - 89.5) * view.pixelSize();
            QTest::mouseClick(&view, Qt::LeftButton, {}, onView.toPoint());
        };
        const auto countThat = [&](const auto& holds) {
            return std::ranges::count_if(world.animals(), holds);
        };
        const Pixel onDeer = scene.anchorOf(world.animals().back()) - Pixel{0, 9};

        studio.trigger("tool-scare");
        clickAt(onDeer);
        QVERIFY(countThat([](const Animal& animal) { return animal.frightEnds > 0; }) > 0);
        studio.trigger("tool-hurt");
        clickAt(onDeer);
        QCOMPARE(countThat([](const Animal& animal) { return animal.health == 0.5; }), 1);
        VERIFY_CONTAINS(studio.visible<QLabel>("caption").text(), "50% of its health");
        studio.trigger("tool-lure");
        clickAt({40, 120});
        QCOMPARE(world.lures().size(), 1);
        QVERIFY(std::abs(world.lures().front().at.onGround().x + 120) < 2);
    }

    void overlaysDrawAndChangeNothing() {
        Studio studio;
        studio.playback().advance(200);
        const std::string hash = studio.visible<Preview>().scene()->hash();
        for (const char* overlay :
             {"show-intents", "show-neighbours", "show-forces", "show-water", "show-den"}) {
            const QImage before = studio.previewed().convertedTo(QImage::Format_RGB32);
            studio.trigger(overlay);
            QVERIFY2(studio.previewed().convertedTo(QImage::Format_RGB32) != before, overlay);
        }
        QCOMPARE(studio.visible<Preview>().scene()->hash(), hash);
    }
};

QTEST_MAIN(BehaviourPageTest)
#include "behaviour_page_test.moc"
