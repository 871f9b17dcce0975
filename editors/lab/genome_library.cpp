#include "lab/genome_library.h"

#include "document/qt_strings.h"
#include "evolve/arena/assembly.h"
#include "save/export_writer.h"
#include "text/charsets.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace fauna {
namespace {

QDir libraryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/genomes"};
}

} // namespace

std::vector<KeptGenome> genomeLibrary(Diagnostics& problems) {
    std::vector<KeptGenome> kept;
    for (const QFileInfo& file : libraryFolder().entryInfoList({"*.genome"}, QDir::Files, QDir::Time)) {
        const std::string path = file.filePath().toStdString();
        Result<std::string> bytes = readFile(path);
        const Result<Program> program = bytes ? assemble(*bytes, path) : Failure{std::move(bytes.problems)};
        append(problems, program.problems);
        if (!program)
            continue;
        const QString title = toQt(decodeText(*bytes)->text).section('\n', 0, 0);
        kept.push_back(
            {file.filePath(),
             {*program,
              (title.startsWith('#') ? title.mid(1).trimmed() : file.completeBaseName()).toStdString()}});
    }
    return kept;
}

Diagnostics keepInLibrary(const WrittenGenome& genome) {
    const std::string listing = disassemble(genome.program);
    const QString name =
        QCryptographicHash::hash(QByteArray::fromStdString(listing), QCryptographicHash::Sha1)
            .toHex()
            .left(12) +
        ".genome";
    return writeOutputs({{libraryFolder().filePath(name).toStdString(),
                          "# " + toQt(genome.comment).simplified().toStdString() + "\n" + listing}});
}

} // namespace fauna
