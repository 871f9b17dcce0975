#pragma once

#include "catalog/compile.h"
#include "document/qt_strings.h"
#include "save/stored_pack.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

// What tests share. A helper that cannot go on ends the test with a message.
namespace fauna::test {

QString sourcePath(const QString& relative);
QString binaryPath(const QString& relative);

/// A file under FAUNAKIT_SAMPLES.
QString samplePath(const QString& relative);
#define REQUIRE_SAMPLES()                                                                                    \
    if (!qEnvironmentVariableIsSet("FAUNAKIT_SAMPLES"))                                                      \
    QSKIP("FAUNAKIT_SAMPLES does not name the folder of outside samples")

std::string readBytes(const QString& path);
void writeBytes(const QString& path, std::string_view bytes);

/// Every file under a folder, by relative name.
std::map<QString, std::string> readTree(const QString& folder);

/// Copies the designer's-job fixtures over a pack's folder.
void copyJobFixtures(const QString& folder);

/// How many lines differ between two texts of equally many lines; -1 if they are not.
int linesChanged(std::string_view before, std::string_view after);

/// A frozen export, so that tests do not move when the starter pack is redrawn.
Pack frozenPack();
/// The same, with the designer's-job fixtures.
Pack jobsPack();
Pack packFrom(const std::string& exportText);
CatalogPtr catalogOf(const Pack& pack);

/// One of the standard terrains, which has the same index in every catalog.
inline TerrainIndex standard(std::string_view id) {
    return TerrainTable().find(id).value();
}

/// All that `check` would say of these files, one problem to a line.
QString problemsOf(std::vector<NamedBytes> files);

/// A temporary folder that is the current one while this lives, so that commands read as people type them.
class ScratchFolder {
public:
    /// It starts as a copy of `fixture`, a folder under tests/fixtures, if one is given.
    explicit ScratchFolder(const QString& fixture = {});
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

private:
    QString m_previous;
    QTemporaryDir m_folder;
};

struct Run {
    int status = -1;
    QString out, err;
    [[nodiscard]] QJsonObject json() const;
};

Run run(const QString& program, const QStringList& arguments);
Run faunakit(const QStringList& arguments);

} // namespace fauna::test

/// Shows both texts when it fails.
#define VERIFY_CONTAINS(text, part)                                                                          \
    QVERIFY2(QString(text).contains(part), qPrintable(QString(text) + "\n  lacks: " + (part)))
