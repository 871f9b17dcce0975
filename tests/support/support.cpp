#include "support.h"

#include "save/pack_folder.h"
#include "save/transaction.h"
#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>

namespace fauna::test {
namespace {

QString inLines(const Diagnostics& problems) {
    QStringList lines;
    for (const Diagnostic& problem : problems)
        lines << toQt(describe(problem));
    return lines.join('\n');
}

void requireNoErrors(const Diagnostics& problems) {
    if (hasErrors(problems))
        qFatal("%s", qPrintable(inLines(problems)));
}

} // namespace

QString sourcePath(const QString& relative) {
    return FAUNAKIT_SOURCE_DIR "/" + relative;
}

QString binaryPath(const QString& relative) {
    return FAUNAKIT_BINARY_DIR "/" + relative;
}

QString samplePath(const QString& relative) {
    return qEnvironmentVariable("FAUNAKIT_SAMPLES") + "/" + relative;
}

std::string readBytes(const QString& path) {
    Result<std::string> bytes = readFile(path.toStdString());
    requireNoErrors(bytes.problems);
    return std::move(*bytes);
}

void writeBytes(const QString& path, std::string_view bytes) {
    const FilePath file = path.toStdString();
    requireNoErrors(changeFiles(parentOf(file), {{file.filename().string(), std::string(bytes)}}));
}

std::map<QString, std::string> readTree(const QString& folder) {
    std::map<QString, std::string> files;
    for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entry.hasNext();) {
        const QString path = entry.next();
        files[QDir(folder).relativeFilePath(QFileInfo(path).absoluteFilePath())] = readBytes(path);
    }
    return files;
}

void copyJobFixtures(const QString& folder) {
    for (const auto& [name, bytes] : readTree(sourcePath("tests/fixtures/jobs")))
        writeBytes(folder + "/" + name, bytes);
}

int linesChanged(std::string_view before, std::string_view after) {
    const Names old = split(before, '\n'), now = split(after, '\n');
    if (old.size() != now.size())
        return -1;
    return std::inner_product(old.begin(), old.end(), now.begin(), 0, std::plus(), std::not_equal_to());
}

Pack frozenPack() {
    return packFrom(readBytes(sourcePath("tests/fixtures/format_1.yaml")));
}

Pack jobsPack() {
    std::vector<NamedBytes> files;
    for (const auto& [name, bytes] : readTree(sourcePath("tests/fixtures/jobs")))
        files.push_back({name.toStdString(), bytes});
    Pack pack = frozenPack(), jobs = packOf(readFolder(files));
    pack.species.merge(jobs.species);
    pack.biomes.merge(jobs.biomes);
    return pack;
}

Pack packFrom(const std::string& exportText) {
    const PackSource source = readExport({"export.yaml", exportText});
    requireNoErrors(locate(source, {}));
    return packOf(source);
}

CatalogPtr catalogOf(const Pack& pack) {
    const Result<CatalogPtr> compiled = compile(pack);
    requireNoErrors(compiled.problems);
    return *compiled;
}

QString problemsOf(std::vector<NamedBytes> files) {
    const PackSource source = readFolder(std::move(files), decodePackText);
    return inLines(locate(source, compile(packOf(source)).problems));
}

QJsonObject Run::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

ScratchFolder::ScratchFolder(const QString& fixture) : m_previous(QDir::currentPath()) {
    if (!fixture.isEmpty())
        std::filesystem::copy(sourcePath("tests/fixtures/" + fixture).toStdString(),
                              m_folder.path().toStdString(), std::filesystem::copy_options::recursive);
    QDir::setCurrent(m_folder.path());
}

ScratchFolder::~ScratchFolder() {
    QDir::setCurrent(m_previous);
}

Run run(const QString& program, const QStringList& arguments) {
    constexpr int patienceMs = 120'000;
    QProcess process;
    process.start(program, arguments);
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Run faunakit(const QStringList& arguments) {
    return run(binaryPath("bin/faunakit"), arguments);
}

} // namespace fauna::test
