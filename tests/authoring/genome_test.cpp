#include "support.h"

#include "evolve/arena/assembly.h"
#include "evolve/arena/machine.h"
#include "evolve/arena/mutation.h"
#include "text/charsets.h"

#include <set>

using namespace fauna;
using namespace fauna::test;

namespace {

/// The registers once it reaches its first trap.
std::array<std::int32_t, registerCount> registersAfter(const QString& text) {
    Machine machine{std::make_shared<const Program>(
        *assemble(QString(text).replace(';', '\n').toStdString() + "\nTrap Slp"))};
    int budget = 1000;
    static_cast<void>(machine.run(budget));
    return machine.registers;
}

int differences(const Program& a, const Program& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus(), std::not_equal_to());
}

} // namespace

class GenomeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void instructionsDoAsTheReferenceSays_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("r0");
        const QString lowest = "LdI r1 -32768; LdI r2 256; Mul r1 r2 r1; Mul r1 r2 r1; LdI r2 -1;";
        const QList<std::tuple<const char*, QString, int>> rows{
            {"move", "LdI r1 -7; Move r1 r0", -7},
            {"add", "LdI r1 7; LdI r2 2; Add r1 r2 r0", 9},
            {"subtract", "LdI r1 7; LdI r2 2; Sub r1 r2 r0", 5},
            {"divide", "LdI r1 -7; LdI r2 2; Div r1 r2 r0", -3},
            {"remainder", "LdI r1 7; LdI r2 2; Mod r1 r2 r0", 1},
            {"compare", "LdI r1 1; LdI r2 9; Cmp r1 r2 r0", -1},
            {"divide by zero", "LdI r0 5; Div r0 r9 r0", 0},
            {"remainder of zero", "LdI r0 5; Mod r0 r9 r0", 0},
            {"lowest over -1", lowest + "Div r1 r2 r0", INT_MIN},
            {"wrap", lowest + "Add r1 r2 r0", INT_MAX},
            {"counter", "Nop; Nop; LdPC r0", 2},
            {"load data", "Load r0 data; data: Nop 1234", 1234},
            {"store code", "LdI r1 77; Stor r1 3; Load r0 3; Nop", 77},
            {"loop", "LdI r1 5; LdI r2 1; again: Add r0 r1 r0; Sub r1 r2 r1; JGTZ r1 again", 15},
            {"relative", "LdI r0 1; JEQZ r5 rel 2; LdI r0 2", 1},
            {"relative label", "LdI r0 -1; JLTZ r0 rel out; LdI r0 2; out: Nop", -1},
            {"through a register", "LdI r1 3; JNEZ r1 r1; LdI r0 2; Nop", 0},
            {"address out of range", "LdI r0 4; Jump 99; Load r0 -1; Stor r0 500", 4}};
        for (const auto& [name, text, result] : rows)
            QTest::newRow(name) << text << result;
    }
    void instructionsDoAsTheReferenceSays() {
        QFETCH(QString, text);
        QTEST(registersAfter(text)[0], "r0");
    }

    void aProgramRestartsAndResumesWithinItsBudget() {
        Machine machine{std::make_shared<const Program>(*assemble("LdI r1 1\nAdd r0 r1 r0"))};
        for (int budget : {5, 5})
            QVERIFY(!machine.run(budget));
        QCOMPARE(machine.registers[0], 5);
    }

    void anyWordsSurviveDisassembly() {
        Random random(9);
        for (int round = 0; round < 300; ++round) {
            Program program(1 + random.below(40));
            for (Word& word : program)
                word = random.next() & (round % 2 == 0 ? ~0U : 0xffc0001f);
            const Result<Program> again = assemble(disassemble(program));
            QVERIFY2(again && *again == program, disassemble(program).c_str());
        }
    }

    void textAsPeopleSaveItReadsLikeTheCleanText() {
        const std::string clean(defaultGenomeText());
        for (const std::string& text :
             {lowered(clean), "\xef\xbb\xbf" + replaced(clean, "\n", " \r\n"), replaced(clean, " r", ",\tR"),
              replaced(clean, " ", "\u00a0"), replaced(clean, ": ", ":\n"), "# café\n" + clean,
              encodeText(clean, {"UTF-16LE", true})})
            QVERIFY2(assemble(text).value == defaultGenome(), text.c_str());
    }

    void errorsComeTogetherWithTheirLines() {
        QStringList messages;
        for (const Diagnostic& problem :
             assemble("top: Jmp top\nLdI r32 1\nLdI r1 40000\n\nJump tpo\ntop: Add r1 r2\nTrap Fdw", "g")
                 .problems)
            messages << toQt(describe(problem));
        QCOMPARE(messages.size(), 7);
        const QStringList wanted{"g:1:.*'Jump'", "g:2:.*r0 to r31", "g:3:.*-32768 to 32767",
                                 "g:5:.*'top'",  "g:6:.*twice",     "g:6:.*Add REGISTER REGISTER REGISTER",
                                 "g:7:.*Fwd"};
        for (int i = 0; i < wanted.size(); ++i)
            QVERIFY2(messages[i].contains(QRegularExpression(wanted[i])), qPrintable(messages[i]));
        VERIFY_CONTAINS(toQt(assemble("# nothing").problems.at(0).message), "no instructions");
        QCOMPARE(assemble(QString("Nop\n").repeated(600).toStdString()).problems.at(0).line, 513);
    }

    void eachMutationChangesWhatItShould() {
        const Program original = defaultGenome();
        Random random(3);
        std::set<std::size_t> lengths;
        int longestCopy = 0;
        for (int round = 0; round < 200; ++round) {
            std::array<Program, mutationKinds> mutants;
            for (int kind = 0; kind < mutationKinds; ++kind)
                mutate(mutants[kind] = original, static_cast<Mutation>(kind), random);
            const auto& [resized, nudged, operand, opcode, copied] = mutants;
            lengths.insert(resized.size());
            QCOMPARE(differences(original, nudged), 1);
            QVERIFY(differences(original, operand) <= 1 && differences(original, opcode) <= 1);
            for (std::size_t i = 0; i < original.size(); ++i) {
                QCOMPARE(opcodeBits.of(operand[i]), opcodeBits.of(original[i]));
                QCOMPARE(dataBits.of(opcode[i]), dataBits.of(original[i]));
                QVERIFY(std::count(original.begin(), original.end(), copied[i]) > 0);
            }
            longestCopy = std::max(longestCopy, differences(original, copied));
            Program one{5};
            mutate(one, Mutation::Resize, random);
            QCOMPARE(one.size(), 2U);
        }
        QVERIFY(lengths == (std::set<std::size_t>{20, 22}));
        QVERIFY(longestCopy > 12);
    }

    void aCrossTakesEvenlyAndKeepsTheLongerTail() {
        Random random(4);
        const Program child = crossed(Program(400, 1), Program(500, 2), random);
        QCOMPARE(child.size(), 500U);
        QVERIFY(std::abs(std::count(child.begin(), child.end(), 1) - 200) < 35);
        QCOMPARE(std::count(child.begin() + 400, child.end(), 2), 100);
    }
};

QTEST_GUILESS_MAIN(GenomeTest)
#include "genome_test.moc"
