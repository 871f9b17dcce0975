#include "support.h"

#include "base/number.h"
#include "base/random.h"

#include <numbers>

using namespace fauna;
using namespace fauna::test;

class BaseTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void mathsAgreesWithTheCLibrary() {
        Random random(1);
        for (int i = 0; i < 5000; ++i) {
            const double x = random.between(-20, 20);
            QVERIFY(std::abs(sinTurns(x) - std::sin(2 * std::numbers::pi * x)) < 1e-12);
            QVERIFY(std::abs(cosTurns(x) - std::cos(2 * std::numbers::pi * x)) < 1e-12);
            QVERIFY(std::abs(exponential(x) / std::exp(x) - 1) < 1e-13);
            QVERIFY(std::abs(naturalLog(std::exp(x)) - x) < 1e-13);
        }
    }

    void roundingIsSymmetricAndSaturates() {
        QCOMPARE(roundToInt(2.5), 3);
        QCOMPARE(roundToInt(-2.5), -3);
        QCOMPARE(floorToInt(-0.25), -1);
        QCOMPARE(floorDivide(-1, 8), -1);
        QCOMPARE(roundToInt(1e300), 1000000000);
        QCOMPARE(roundToInt(std::nan("")), -1000000000);
    }

    void drawsAreEven() {
        constexpr int bins = 20, draws = 40000;
        constexpr double expected = 1.0 * draws / bins, chiSquareAt999 = 43.8;
        std::array<int, bins> counts{};
        Random random(7);
        for (int i = 0; i < draws; ++i)
            ++counts[random.below(bins)];
        double chiSquare = 0;
        for (const int count : counts)
            chiSquare += (count - expected) * (count - expected) / expected;
        QVERIFY(chiSquare < chiSquareAt999);
    }

    void numbersAreReadAsPeopleMeanThem() {
        QVERIFY(parseNumber("010") == 10);
        QVERIFY(parseNumber("-.5") == -0.5);
        QVERIFY(parseNumber("+47.2e3") == 47200);
        for (const char* text :
             {"", ".", "-", ".nan", ".inf", "nan", "1_000", "1,5", "0x10", "1e", "1e999", "1 2"})
            QVERIFY2(!parseNumber(text), text);
    }

    void numbersAreWrittenShortAndReadBack() {
        QCOMPARE(formatNumber(2.3), "2.3");
        QCOMPARE(formatNumber(1200), "1200");
        QCOMPARE(formatNumber(-0.005), "-0.005");
        QCOMPARE(formatNumber(0), "0");
        QCOMPARE(formatNumber(1e20), "1.0e+20");
        Random random(3);
        for (int i = 0; i < 3000; ++i) {
            const double scale = std::pow(10, random.below(60) - 30);
            const double value = random.between(-1, 1) * scale;
            QVERIFY(parseNumber(formatNumber(value)) == value);
        }
    }

    void slipsFindTheirNames() {
        const Names known{"mass_kg", "name", "kit", "habitat"};
        QCOMPARE(nearestName("habbitat", known), "habitat");
        QCOMPARE(nearestName("nmae", known), "name");
        QCOMPARE(nearestName("mass", known), "mass_kg");
        QCOMPARE(nearestName("studio_note", known), "");
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "base_test.moc"
