// Works the real window at random. The variable FAUNAKIT_RANDOM_STEPS sets how many steps each editor gets,
// and FAUNAKIT_RANDOM_SEED gives other steps.
#include "studio.h"

#include "base/random.h"
#include "save/pack_export.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QFileDialog>
#include <QMenuBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QWheelEvent>

using namespace fauna;
using namespace fauna::test;

namespace {

int settingOr(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

/// Clicks, drags, types and undoes with no aim, but keeps to one editor and away from files.
class RandomUser {
public:
    RandomUser(Studio& studio, Seed seed) : m_studio(studio), m_random(seed) {
        // Dialogs and menus run event loops of their own, so only a timer can answer them.
        QObject::connect(&m_answers, &QTimer::timeout, [this] { answerWhatIsOpen(); });
        m_answers.start(0);
    }

    void takeStep() {
        constexpr int ticksBetweenSteps = 2;
        const double choice = m_random.unit();
        if (choice < 0.08)
            m_studio.trigger("undo");
        else if (choice < 0.11)
            m_studio.trigger("redo");
        else if (choice < 0.17)
            m_studio.trigger(oneOf(editingCommands));
        else
            useWidget(chooseWidget());
        m_studio.playback().advance(ticksBetweenSteps);
        do
            QApplication::processEvents();
        while (QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    static constexpr std::array editingCommands{"copy-selection",  "cut-selection", "paste-selection",
                                                "paste-selection", "duplicate",     "rename",
                                                "show-animal",     "show-world",    "show-map"};
    static constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down,
                                     Qt::Key_Space,  Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Return,
                                     Qt::Key_Escape, Qt::Key_Plus,   Qt::Key_Minus,     Qt::Key_0,
                                     Qt::Key_7,      Qt::Key_K,      Qt::Key_G};

    template <class Item, std::size_t count> Item oneOf(const std::array<Item, count>& list) {
        return list[m_random.below(count)];
    }

    QPoint pointIn(const QWidget& widget) {
        // Canvases have their grips near the middle, and lists their rows near the top.
        const double x = (m_random.unit() + m_random.unit()) / 2;
        const double y = m_random.unit();
        const bool isList = qobject_cast<const QAbstractItemView*>(widget.parent()) != nullptr;
        const double share = isList ? y * y : (y + m_random.unit()) / 2;
        return QPointF(x * widget.width(), share * widget.height()).toPoint();
    }

    /// Half the time every control has the same odds, and otherwise its odds go by its area.
    QWidget& chooseWidget() {
        const double choice = m_random.unit();
        QWidget* area = m_studio.centralWidget()->findChild<QTabWidget*>()->currentWidget();
        if (area == nullptr || choice < 0.3)
            area = m_studio.findChild<QWidget*>(choice < 0.2 ? "inspector" : "preview");
        QList<QWidget*> controls = area->findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            return widget->visibleRegion().isEmpty() || !widget->isEnabled() ||
                   widget->focusPolicy() == Qt::NoFocus;
        });
        QWidget* chosen = controls.isEmpty() || m_random.chance(0.5)
                              ? area
                              : controls[m_random.below(static_cast<int>(controls.size()))];
        QWidget* inner = chosen->childAt(pointIn(*chosen));
        return inner != nullptr ? *inner : *chosen;
    }

    void useWidget(QWidget& target) {
        // Using a widget may delete it.
        const QPointer<QWidget> widget = &target;
        const QPoint at = pointIn(target);
        const Qt::KeyboardModifiers held = m_random.chance(0.15)
                                               ? oneOf(std::array{Qt::ControlModifier, Qt::ShiftModifier})
                                               : Qt::NoModifier;
        const double choice = m_random.unit();
        if (choice < 0.05) {
            QWheelEvent wheel(at, target.mapToGlobal(at), {}, {0, m_random.chance(0.5) ? 120 : -120}, {},
                              held, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&target, &wheel);
        } else if (choice < 0.1) {
            QContextMenuEvent menu(QContextMenuEvent::Mouse, at, target.mapToGlobal(at));
            QApplication::sendEvent(&target, &menu);
        } else if (choice < 0.15) {
            QTest::mouseDClick(&target, Qt::LeftButton, held, at);
        } else if (choice < 0.5) {
            drag(widget, at, held);
        } else {
            QTest::mouseClick(&target, Qt::LeftButton, held, at);
        }
        for (int count = m_random.below(5) - 2; count > 0 && QApplication::focusWidget() != nullptr; --count)
            QTest::keyClick(QApplication::focusWidget(), oneOf(keys));
    }

    /// Some drags are interrupted by an undo.
    void drag(const QPointer<QWidget>& widget, QPoint at, Qt::KeyboardModifiers held) {
        constexpr int moves = 3, longestMove = 30;
        QTest::mousePress(widget, Qt::LeftButton, held, at);
        for (int move = 0; move < moves && !widget.isNull(); ++move) {
            at.rx() += m_random.below(2 * longestMove + 1) - longestMove;
            at.ry() += m_random.below(2 * longestMove + 1) - longestMove;
            Studio::dragTo(*widget, at);
            if (m_random.chance(0.05))
                m_studio.trigger("undo");
        }
        if (!widget.isNull())
            QTest::mouseRelease(widget, Qt::LeftButton, held, at);
    }

    void answerWhatIsOpen() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            const auto* menu = qobject_cast<QMenu*>(popup);
            const int rows = menu != nullptr ? static_cast<int>(menu->actions().size()) : 6;
            for (int row = m_random.below(rows + 1); row > 0; --row)
                QTest::keyClick(popup, Qt::Key_Down);
            // The choice may open a dialog, which the timer must be free to answer.
            QApplication::postEvent(popup, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
            if (m_random.chance(0.3))
                popup->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            auto* question = qobject_cast<QInputDialog*>(dialog);
            if (question == nullptr)
                return dialog->reject();
            question->setTextValue(QString("Name %1").arg(m_random.below(20)));
            question->accept();
        }
    }

    Studio& m_studio;
    Random m_random;
    QTimer m_answers;
};

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void noUseOfAnEditorCrashesOrSpoilsUndo_data() {
        QTest::addColumn<QString>("entity");
        for (const char* entity :
             {"species/deer", "species/starling", "kits/hoofed", "kits/bat", "gaits/walk", "palettes/tropics",
              "biomes/meadow", "terrains/shallows", "maps/lagoon", "lab"})
            QTest::newRow(entity) << entity;
    }

    void noUseOfAnEditorCrashesOrSpoilsUndo() {
        QFETCH(QString, entity);
        const ScratchFolder folder;
        Studio studio;
        studio.resize(1600, 900);
        const Pack original = studio.document().pack();
        RandomUser user(studio, keyed(settingOr("FAUNAKIT_RANDOM_SEED", 1), qChecksum(entity.toUtf8())));
        for (int step = 0; step < settingOr("FAUNAKIT_RANDOM_STEPS", 25); ++step) {
            constexpr int stepsBetweenReturns = 20;
            const Result<EntityRef> home = findEntity(studio.document().pack(), entity.toStdString());
            if (step % stepsBetweenReturns == 0 && entity == "lab")
                studio.openLab();
            else if (step % stepsBetweenReturns == 0 && home)
                studio.selection().select(*home);
            user.takeStep();
        }

        // What was made must survive being written and read.
        const Pack edited = studio.document().pack();
        if (!studio.document().isStale())
            QCOMPARE(exportText(packFrom(exportText(edited))), exportText(edited));
        QUndoStack& history = studio.document().history();
        const int last = history.index();
        history.setIndex(0);
        QVERIFY(studio.document().pack() == original);
        history.setIndex(last);
        QVERIFY(studio.document().pack() == edited);
    }
};

QTEST_MAIN(RandomUseTest)
#include "random_use_test.moc"
