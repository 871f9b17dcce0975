#include "support.h"

#include "catalog/compile.h"
#include "document/document.h"

using namespace fauna;
using namespace fauna::test;

namespace {

const EntityRef walkGait{Section::Gaits, "walk"};

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void dragUndoesAsOneStep_data() {
        QTest::addColumn<QList<double>>("values");
        QTest::addColumn<int>("steps");
        QTest::newRow("long drag") << QList<double>{0.6, 0.5, 0.4} << 1;
        QTest::newRow("click without moving") << QList<double>{0.65} << 0;
        QTest::newRow("back to the start") << QList<double>{0.5, 0.65} << 0;
        QTest::newRow("through the start") << QList<double>{0.5, 0.65, 0.8} << 1;
    }
    void dragUndoesAsOneStep() {
        QFETCH(QList<double>, values);
        const Pack original = frozenPack();
        Document document(original);
        const Gesture drag = beginGesture();
        for (const double value : values)
            document.set(walkGait, {"duty_factor"}, Tree::ofNumber(value), drag);
        QTEST(document.history().count(), "steps");
        document.history().undo();
        QVERIFY(document.pack() == original);
    }

    void anEditIsCompiledAsIfFromScratch() {
        Document document(frozenPack());
        const auto summaryOf = [](const Catalog& catalog, const Diagnostics& problems) {
            Names lines;
            for (const Diagnostic& problem : problems)
                lines.push_back(problem.message);
            for (const BiomePlan& biome : catalog.biomes)
                for (const Category& category : biome.categories)
                    for (const SpawnRow& row : category.rows)
                        lines.push_back(
                            joined(Names{category.name, catalog.species[row.species].id,
                                         std::to_string(row.spawn->weight),
                                         std::to_string(row.habitat.members().size()),
                                         std::to_string(
                                             catalog.species[row.species].gaits.front().gait->dutyFactor)},
                                   " "));
            return toQt(joined(lines, "\n"));
        };
        const EntityRef deer{Section::Species, "deer"};
        const std::vector<std::tuple<EntityRef, Path, Tree>> edits{
            {deer, {"category"}, Tree::ofText("game")},
            {deer, {"habitat"}, Tree::ofList({Tree::ofText("snow")})},
            {{Section::Biomes, "meadow"}, {"spawns", "0", "weight"}, Tree::ofNumber(3)},
            {walkGait, {"duty_factor"}, Tree::ofNumber(0.8)}};
        for (const auto& [entity, path, value] : edits) {
            const QString before = summaryOf(*document.catalog(), document.problems());
            document.set(entity, path, value);
            // The plans and warnings must outlast an edit that has nothing to do with them.
            document.set({}, {"name"}, Tree::ofText(path.back()));
            const Result<CatalogPtr> fresh = compile(document.pack());
            QVERIFY(summaryOf(**fresh, fresh.problems) != before);
            QCOMPARE(summaryOf(*document.catalog(), document.problems()), summaryOf(**fresh, fresh.problems));
        }
    }

    void anInvalidPackKeepsItsLastCatalogAndCanBeSaved() {
        const QTemporaryDir folder;
        Document document(frozenPack());
        const CatalogPtr good = document.catalog();
        document.set(walkGait, {"duty_factor"}, Tree::ofNumber(7));
        QVERIFY(document.isStale() && document.catalog() == good);
        VERIFY_CONTAINS(toQt(describe(document.problems().at(0))), "gaits/walk.yaml:2:1: error");

        QVERIFY(document.saveAs(folder.path().toStdString()).empty());
        VERIFY_CONTAINS(toQt(readBytes(folder.filePath("gaits/walk.yaml"))), "duty_factor: 7");
        QVERIFY(!document.isModified());
        document.history().undo();
        QVERIFY(document.isModified() && !document.isStale());
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
