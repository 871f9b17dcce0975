#include "support.h"

#include "base/random.h"
#include "bundled/bundled_files.h"
#include "edits/entity_edits.h"
#include "edits/value_edits.h"
#include "save/pack_export.h"
#include "save/pack_folder.h"
#include "save/patch_source.h"
#include "text/charsets.h"

using namespace fauna;
using namespace fauna::test;

namespace {

const EntityRef biome{Section::Biomes, "b"};

using Change = std::function<void(Biome&)>;

std::string patched(const std::string& bytes, const Change& change) {
    const PackSource source = readFolder({{"biomes/b.yaml", bytes}}, decodePackText);
    Pack pack = packOf(source);
    pack.biomes.at("b").update(change);
    const Result<PackSource> next = patchSource(source, pack);
    return next ? *next->files.at(biome)->bytes : describe(next.problems.front());
}

/// Changes, removes, copies or moves one value somewhere in an entity.
void editAtRandom(Pack& pack, const EntityRef& entity, Random& random) {
    Tree tree = entityTree(pack, entity);
    std::vector<std::pair<Tree*, const Schema*>> places;
    walk(tree, schemaOf(entity.section), {},
         [&](Tree& value, const Schema& schema, const Path&) { places.emplace_back(&value, &schema); });
    const auto [value, schema] = places[random.below(countOf(places))];
    std::vector<Tree>& children = value->children;
    const Names awkward{"",           "null", "yes", "a: b", "# c", "x, y]", "'q' \"r\"",
                        "two\nlines", " é ",  "010", "*a",   "- d", "<<"};
    const int pick = random.below(std::max(countOf(children), 1));
    if (schema->kind == Schema::Kind::Text) {
        value->text = awkward[random.below(countOf(awkward))];
    } else if (value->kind == Tree::Kind::Number) {
        value->number = random.between(0, 9);
    } else if (schema->kind == Schema::Kind::Record && random.chance(0.5)) {
        const Schema& field = schema->children[random.below(countOf(schema->children))];
        value->set(field.info.key, field.kind == Schema::Kind::Number ? Tree::ofNumber(2) : field.fallback);
    } else if (schema->kind >= Schema::Kind::List && !children.empty()) {
        if (random.chance(0.4))
            children.erase(children.begin() + pick);
        else if (value->isList() && random.chance(0.5))
            children.insert(children.begin(), Tree(children[pick]));
        else
            std::swap(children[pick], children.back());
    }
    setEntity(pack, entity, tree);
}

} // namespace

class PatchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void editsTouchOnlyTheirOwnText_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<Change>("change");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* before, const Change& change, const char* after) {
            QTest::newRow(name) << before << change << after;
        };
        const Change terraces = [](Biome& b) { b.terraces = 3; };
        const Change name = [](Biome& b) { b.name = "It's"; };
        const Change weight = [](Biome& b) { b.spawns[0].weight = 2.3; };
        row("a number", "terraces:   1  # few\nterrain: {grass: 0.60}\n", terraces,
            "terraces:   3  # few\nterrain: {grass: 0.60}\n");
        row("no final newline", "terraces: 1", terraces, "terraces: 3");
        row("a key in capitals", "Terraces: 1\n", terraces, "Terraces: 3\n");
        row("a new key in its place", "# top\nname: A\nnote: x\nspawns: []\n", terraces,
            "# top\nname: A\nterraces: 3\nnote: x\nspawns: []\n");
        row("a file of comments", "# top\n", terraces, "# top\nterraces: 3\n");
        row("an empty value", "terraces: # later\nname: A\n", terraces, "terraces: 3 # later\nname: A\n");
        row(
            "back to the default", "terraces: 1 # c\n", [](Biome& b) { b.terraces = 2; },
            "terraces: 2 # c\n");
        row("an unreadable value stays", "name: A\nterraces: many\n", name, "name: It's\nterraces: many\n");
        row("single quotes", "name: 'A'\n", name, "name: 'It''s'\n");
        row("double quotes", "name: \"A\"\n", name, "name: \"It's\"\n");
        row("a block of text", "name: |\n  A\n  B\nterraces: 1\n", name, "name: It's\nterraces: 1\n");
        row("a folded value", "name: A\n  B\nterraces: 1\n", name, "name: It's\nterraces: 1\n");
        row(
            "text that looks like more", "name: A\n", [](Biome& b) { b.name = "no: #1\n"; },
            "name: \"no: #1\\n\"\n");
        row("into braces", "spawns:\n- {species: a, group: 2} # c\n", weight,
            "spawns:\n- {species: a, weight: 2.3, group: 2} # c\n");
        row("into an item", "spawns:\n  - species: a\n    group: 2\n", weight,
            "spawns:\n  - species: a\n    weight: 2.3\n    group: 2\n");
        row(
            "a number becomes a range", "spawns: [{species: a, group: 2}]\n",
            [](Biome& b) { b.spawns[0].group.high = 5; }, "spawns: [{species: a, group: [2, 5]}]\n");
        row(
            "a first row", "spawns: []\n", [](Biome& b) { b.spawns = {{"a"}}; },
            "spawns:\n  - {species: a}\n");
        const char* rows =
            "spawns:\n  # first\n  - {species: a} # A\n  # second\n  - species: b\nterraces: 1\n";
        row(
            "a row goes with its comments", rows, [](Biome& b) { b.spawns.erase(b.spawns.begin()); },
            "spawns:\n  # second\n  - species: b\nterraces: 1\n");
        row(
            "rows move with their comments", rows, [](Biome& b) { std::swap(b.spawns[0], b.spawns[1]); },
            "spawns:\n  # second\n  - species: b\n  # first\n  - {species: a} # A\nterraces: 1\n");
        row(
            "a renamed key", "caps:\n  old: 4 # c\n",
            [](Biome& b) {
                b.caps = {{"fresh", 4}};
            },
            "caps:\n  fresh: 4 # c\n");
        const char* aliased = "spawns:\n  - &r {species: a, weight: 4, x: 1}\n  - *r\n";
        row(
            "through an alias", aliased, [](Biome& b) { b.spawns[1].weight = 5; },
            "spawns:\n  - &r {species: a, weight: 4, x: 1}\n  - {species: a, weight: 5, x: 1}\n");
        row("at an anchor", aliased, weight,
            "spawns:\n  - &r {species: a, weight: 2.3, x: 1}\n  - {species: a, weight: 4, x: 1}\n");
        row(
            "an anchor is removed", "spawns:\n  - &r {species: a}\n  - {<<: *r, weight: 2}\n",
            [](Biome& b) { b.spawns.erase(b.spawns.begin()); }, "spawns:\n  - {weight: 2, species: a}\n");
        row("over a merge", "base: &b {terraces: 1}\n<<: *b\nname: A\n", terraces,
            "base: &b {terraces: 1}\n<<: *b\nname: A\nterraces: 3\n");
    }
    void editsTouchOnlyTheirOwnText() {
        QFETCH(QString, before);
        QFETCH(Change, change);
        QTEST(toQt(patched(before.toStdString(), change)), "after");
    }

    void anEditKeepsTheFilesEncoding() {
        for (const Encoding& encoding : {Encoding{"UTF-8", true, "\r\n"}, Encoding{"UTF-16LE", true, "\r\n"},
                                         Encoding{"UTF-8", false, "\r"}})
            QCOMPARE(patched(encodeText("name: Forêt\n", encoding), [](Biome& b) { b.terraces = 3; }),
                     encodeText("name: Forêt\nterraces: 3\n", encoding));
    }

    void aFileThatCannotBeReadIsNotOverwritten() {
        VERIFY_CONTAINS(toQt(patched("terraces: 1\nname: 'A\n", [](Biome& b) { b.terraces = 3; })),
                        "biomes/b.yaml:2:7: error: this file cannot take an edit");
    }

    void aRenamedEntityKeepsItsComments() {
        const PackSource source = readFolder(
            {{"species/a.yaml", "# mine\nkit: k\n"}, {"species/z.yaml", "eats: {a: 0.30} # yum\n"}});
        Pack pack = packOf(source);
        renameEntity(pack, {Section::Species, "a"}, "b");
        const PackSource next = *patchSource(source, pack);
        QCOMPARE(*next.files.at({Section::Species, "b"})->bytes, "# mine\nkit: k\n");
        QCOMPARE(*next.files.at({Section::Species, "z"})->bytes, "eats: {b: 0.30} # yum\n");
        QVERIFY(!next.files.contains({Section::Species, "a"}));
    }

    void randomEditsReloadEqualAndKeepUnknownKeys() {
        Pack start = starterPack();
        start.biomes.merge(jobsPack().biomes);
        const PackSource first = *patchSource({}, start);
        Random random(11);
        for (const EntityRef& entity : {EntityRef{Section::Biomes, "quiet_wood"},
                                        {Section::Biomes, "pelt_country"},
                                        {Section::Species, "deer"},
                                        {Section::Kits, "hopper"}})
            for (int round = 0; round < 25; ++round) {
                Pack pack = start;
                PackSource source = first;
                for (int step = 0; step < 8; ++step) {
                    editAtRandom(pack, entity, random);
                    const Result<PackSource> next = patchSource(source, pack);
                    QVERIFY2(next, source.files.at(entity)->bytes->c_str());
                    source = *next;
                }
                const std::string& bytes = *source.files.at(entity)->bytes;
                QVERIFY(sameEntity(packOf(readFolder({{fileOfEntity(entity), bytes}})), pack, entity));
                QVERIFY(entity.id != "quiet_wood" || (bytes.starts_with("# Typed by hand") &&
                                                      toQt(bytes).contains("studio_note: second level")));
            }
    }

    void anExportReadsBackAsThePack() {
        Pack pack = starterPack();
        pack.settings.update([](Settings& settings) { settings.name = "<b>\"x\": [y] #z\t\x7f\n"; });
        const std::string text = exportText(pack);
        QVERIFY(packFrom(text) == pack);
        QCOMPARE(exportText(packFrom(text)), text);
    }
};

QTEST_GUILESS_MAIN(PatchTest)
#include "patch_test.moc"
