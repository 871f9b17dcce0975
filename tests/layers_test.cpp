#include "support.h"

#include <QRegularExpression>

using namespace fauna;
using namespace fauna::test;

namespace {

const QStringList runtimeTop{"load", "play"};
const QStringList authoring{"text",    "save",      "edits",    "analysis", "formats",
                            "bundled", "modelling", "delivery", "evolve"};
const QStringList sharedEditors{"inspector", "preview", "charts"};
const QStringList entityEditors{"kit", "palette", "gait", "species", "biome", "land", "safety", "lab"};

/// The map of docs/architecture.md. A layer may include these, and whatever they may include.
const QMap<QString, QStringList> layerMap{
    {"core/runtime/base", {}},
    {"core/runtime/pack", {"base"}},
    {"core/runtime/load", {"pack"}},
    {"core/runtime/catalog", {"pack"}},
    {"core/runtime/creature", {"catalog"}},
    {"core/runtime/ecology", {"catalog"}},
    {"core/runtime/raster", {"base"}},
    {"core/runtime/map", {"catalog"}},
    {"core/runtime/mapgen", {"map"}},
    {"core/runtime/sim", {"map", "creature", "ecology"}},
    {"core/runtime/director", {"sim"}},
    {"core/runtime/render", {"sim", "raster"}},
    {"core/runtime/play", {"mapgen", "director", "render"}},
    {"core/runtime/capi", runtimeTop},
    {"core/authoring/text", {"base"}},
    {"core/authoring/save", {"load", "catalog", "text"}},
    {"core/authoring/edits", {"pack"}},
    {"core/authoring/populations", {"ecology"}},
    {"core/authoring/analysis", {"play", "populations"}},
    {"core/authoring/formats", {"modelling", "save"}},
    {"core/authoring/modelling", {"edits", "analysis"}},
    {"core/authoring/bundled", {"save"}},
    {"core/authoring/delivery", {"bundled", "edits", "analysis", "formats"}},
    {"core/authoring/evolve", {"formats", "play"}},
    {"editors/document", authoring},
    {"editors/jobs", {}},
    {"editors/widgets", {"document", "jobs"}},
    {"editors/safety", {"widgets"}},
    {"editors/inspector", {"widgets"}},
    {"editors/preview", {"widgets"}},
    {"editors/charts", {"widgets"}},
    {"editors/timeline", sharedEditors},
    {"editors/kit", {"timeline"}},
    {"editors/land", sharedEditors},
    {"editors/palette", sharedEditors},
    {"editors/gait", sharedEditors},
    {"editors/behaviour", sharedEditors},
    {"editors/ecology_page", sharedEditors},
    {"editors/lab", sharedEditors},
    {"editors/species", {"behaviour"}},
    {"editors/biome", {"ecology_page"}},
    {"app/studio", entityEditors},
    {"app/cli", authoring},
};

/// The folders of sim, each with all the others that it may include. The files at the top of sim may include
/// any of them, and none of them may include those files.
const QMap<QString, QStringList> simFolders{
    {"flocking", {}},
    {"state", {"flocking"}},
    {"perception", {"flocking", "state"}},
    {"locomotion", {"flocking", "state"}},
    {"spawning", {"flocking", "state"}},
    {"tasks", {"flocking", "state", "perception", "locomotion"}},
};

QSet<QString> reachableFrom(const QString& name) {
    QSet<QString> names{name};
    for (auto layer = layerMap.begin(); layer != layerMap.end(); ++layer)
        if (layer.key().endsWith("/" + name))
            for (const QString& below : layer.value())
                names += reachableFrom(below);
    return names;
}

QStringList matches(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

QStringList breachesWithinSim(const QString& folder, const QString& text) {
    if (!simFolders.contains(folder))
        return {"its folder is not among those of sim"};
    QStringList breaches;
    for (const QString& included : matches(text, R"(^#include "sim/([^/\n]+))"))
        if (included != folder && !simFolders[folder].contains(included))
            breaches << included;
    return breaches;
}

QStringList breachesIn(const QString& file, const QString& text) {
    const QString layer = file.section('/', 0, file.startsWith("core/") ? 2 : 1);
    if (!layerMap.contains(layer))
        return {"its folder is not in the layer map"};
    QStringList breaches;
    const QSet<QString> allowed = reachableFrom(layer.section('/', -1));
    for (const QString& included : matches(text, R"(^#include "([^"/]+)/)"))
        if (!allowed.contains(included))
            breaches << included;
    if (layer == "core/runtime/sim" && file.count('/') > 3)
        breaches << breachesWithinSim(file.section('/', 3, 3), text);
    if (!layer.startsWith("editors") && layer != "app/studio")
        breaches << matches(text, "^#include <(Q[^>]*)>");
    if (layer != "core/runtime/load")
        breaches << matches(text, "^#include <(yaml-cpp)/");
    if (layer.startsWith("core/runtime")) {
        breaches << matches(
            text,
            R"(^#include <(filesystem|fstream|iostream|thread|chrono|ctime|random|unordered_\w+|nlohmann/.*)>)");
        breaches << matches(text, R"(std::(sin|cos|tan|atan2?|hypot|exp|pow|log|shuffle|nth_element)\()");
    }
    return breaches;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everySourceKeepsToItsLayer() {
        int checked = 0;
        for (const QString top : {"core", "editors", "app"})
            for (const auto& [name, bytes] : readTree(sourcePath(top))) {
                if (!name.endsWith(".cpp") && !name.endsWith(".h"))
                    continue;
                const QStringList breaches = breachesIn(top + "/" + name, toQt(bytes));
                QVERIFY2(breaches.isEmpty(), qPrintable(name + ": " + breaches.join(", ")));
                ++checked;
            }
        QVERIFY(checked > 100);
    }

    void breachesAreCaught_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::newRow("upwards") << "core/runtime/pack/a.h"
                                 << "#include \"sim/world.h\"";
        QTest::newRow("sideways") << "core/runtime/raster/a.h"
                                  << "#include \"pack/kit.h\"";
        for (const QString above : {"render", "mapgen", "director"})
            QTest::newRow(qPrintable(above + " in sim")) << "core/runtime/sim/a.h"
                                                         << "#include \"" + above + "/a.h\"";
        QTest::newRow("upwards within sim") << "core/runtime/sim/state/a.h"
                                            << "#include \"sim/tasks/hunting.h\"";
        QTest::newRow("the world in a part of it") << "core/runtime/sim/tasks/a.h"
                                                   << "#include \"sim/world.h\"";
        QTest::newRow("one editor in another") << "editors/kit/a.h"
                                               << "#include \"gait/gait_editor.h\"";
        QTest::newRow("Qt in the core") << "core/authoring/save/a.h"
                                        << "#include <QString>";
        QTest::newRow("library trigonometry") << "core/runtime/sim/a.h"
                                              << "std::sin(x)";
        QTest::newRow("a folder off the map") << "core/runtime/extra/a.h"
                                              << "";
    }
    void breachesAreCaught() {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QCOMPARE(breachesIn(file, text).size(), 1);
    }

    void theRuntimeLinksNoQt() {
        const Run needed = run("readelf", {"--dynamic", binaryPath("lib/libfaunakit.so")});
        VERIFY_CONTAINS(needed.out, "libstdc++");
        QVERIFY(!needed.out.contains("yaml-cpp"));
        QVERIFY(!needed.out.contains("Qt"));
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
