#include "studio.h"

#include "studio/docks.h"

#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

using namespace fauna;
using namespace fauna::test;

namespace {

QString pathOf(const QWidget& widget) {
    QStringList steps;
    for (const QWidget* at = &widget; at != nullptr && steps.size() < 4; at = at->parentWidget())
        if (const QString type = at->metaObject()->className(); type != "QWidget" || at == &widget)
            steps << type + (at->objectName().isEmpty() ? "" : " " + at->objectName());
    return steps.join(" in ").remove("fauna::");
}

QString captionOf(const QWidget& widget) {
    const auto* box = qobject_cast<const QComboBox*>(&widget);
    return box != nullptr ? box->currentText() : widget.property("text").toString();
}

bool isClipped(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                 : label->sizeHint().width() > label->width() + 1;
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget))
        return area->widgetResizable() && area->horizontalScrollBar()->maximum() > 0;
    const bool isButton =
        qobject_cast<const QAbstractButton*>(&widget) != nullptr && !captionOf(widget).isEmpty();
    return (isButton || (widget.inherits("QTabBar") && !widget.parent()->inherits("fauna::EditorTabs"))) &&
           widget.sizeHint().width() > widget.width() + 1;
}

/// Parts of a larger control go by its name, and a switch by its tabs.
bool lacksName(QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    if ((widget.focusPolicy() & Qt::TabFocus) == 0 || widget.inherits("QScrollArea") ||
        widget.inherits("QTabWidget") || widget.inherits("QTabBar") || widget.focusProxy() != nullptr ||
        parent->inherits("QComboBox") || parent->inherits("QAbstractSpinBox") || parent->inherits("QTabBar"))
        return false;
    return widget.accessibleName().isEmpty() &&
           !(widget.inherits("QAbstractButton") && !captionOf(widget).isEmpty());
}

/// Goes through every page of the open editor, and notes what is wrong on each.
class Tour {
public:
    explicit Tour(Studio& studio) : m_studio(studio) {}

    void visit(const QString& place, const QList<QTabBar*>& outer = {}) {
        QApplication::processEvents();
        QApplication::processEvents();
        look(place);
        QList<QTabBar*> switches;
        for (QTabBar* bar :
             m_studio.centralWidget()->findChild<QTabWidget*>()->currentWidget()->findChildren<QTabBar*>())
            if (bar->isVisible() && !outer.contains(bar))
                switches << bar;
        for (QTabBar* bar : switches) {
            const int first = bar->currentIndex();
            for (int page = 0; page < bar->count() && bar->isVisible(); ++page) {
                bar->setCurrentIndex(page);
                visit(place + ", " + bar->tabText(page), outer + switches);
            }
            bar->setCurrentIndex(first);
        }
    }

    QMap<QString, QString> faults; ///< With a place where each was seen.
    QSet<QString> places;

private:
    void look(const QString& place) {
        places << place;
        if (const QString folder = qEnvironmentVariable("FAUNAKIT_SCREENS"); !folder.isEmpty()) {
            QTest::qWait(700);
            m_studio.grab().save(QString("%1/%2 %3.png")
                                     .arg(folder, QTest::currentDataTag(), QString(place).replace('/', ' ')));
        }
        // A layout takes a few turns of the event loop to settle.
        if (!QTest::qWaitFor([&] { return faultsAt(place).isEmpty(); }, 1000))
            faults.insert(faultsAt(place));
    }

    [[nodiscard]] QMap<QString, QString> faultsAt(const QString& place) const {
        static const QRegularExpression rawKey("[a-z]_[a-z]");
        QMap<QString, QString> found;
        for (QWidget* widget : m_studio.findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            const QString fault = isClipped(*widget)                    ? "clipped"
                                  : lacksName(*widget)                  ? "no accessible name"
                                  : captionOf(*widget).contains(rawKey) ? "raw key"
                                                                        : "";
            if (!fault.isEmpty())
                found.insert(fault + ": " + pathOf(*widget), place + ": " + captionOf(*widget).left(40));
        }
        return found;
    }

    Studio& m_studio;
};

} // namespace

class ScreensTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyPageFitsAndNamesItsControls_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("isLight");
        const std::array<std::pair<const char*, QSize>, 4> screens{{{"1366x768", {1366, 768}},
                                                                    {"1920x1080", {1920, 1080}},
                                                                    {"1366x768 at 150%", {910, 512}},
                                                                    {"1920x1080 at 150%", {1280, 720}}}};
        // The theme moves nothing, so both are only needed for pictures.
        for (bool isLight = false; const auto& [name, size] : screens) {
            for (int left = qEnvironmentVariableIsSet("FAUNAKIT_SCREENS") ? 2 : 1; left > 0; --left) {
                QTest::addRow("%s %s", name, isLight ? "light" : "dark") << size << isLight;
                isLight = !isLight;
            }
        }
    }

    void everyPageFitsAndNamesItsControls() {
        QFETCH(QSize, size);
        QFETCH(bool, isLight);
        Studio studio;
        studio.findChild<QAction*>("light")->setChecked(isLight);
        studio.findChild<QAction*>("compact")->setChecked(Docks::isCramped(size));
        studio.resize(size);
        studio.trigger("reset-layout");
        Tour tour(studio);
        for (const char* entity :
             {"species/deer", "species/starling", "kits/hoofed", "kits/bat", "gaits/walk", "palettes/meadow",
              "biomes/meadow", "terrains/shallows", "maps/lagoon"}) {
            studio.selection().select(*findEntity(studio.document().pack(), entity));
            tour.visit(entity);
        }
        studio.openLab();
        tour.visit("lab");
        for (auto fault = tour.faults.cbegin(); fault != tour.faults.cend(); ++fault)
            qInfo().noquote() << fault.key() << "at" << fault.value();
        QCOMPARE(tour.faults.size(), 0);
        QVERIFY(tour.places.contains("biomes/meadow, Populations, Sweep"));
        QCOMPARE(studio.size(), size);
    }
};

QTEST_MAIN(ScreensTest)
#include "screens_test.moc"
