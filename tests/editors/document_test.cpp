#include "support.h"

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
