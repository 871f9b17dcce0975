#include "studio/export_record.h"

#include "document/qt_strings.h"

#include <QSettings>

namespace fauna {
namespace {

QString recordSettingFor(const FilePath& path) {
    return "exported/" + toQt(fingerprintOf(resolvedPath(path).string()));
}

} // namespace

void recordExported(const std::vector<Output>& files) {
    QSettings settings;
    for (const Output& file : files)
        settings.setValue(recordSettingFor(file.path), toQt(fingerprintOf(file.bytes)));
}

bool replacesOthersWork(const Output& file) {
    if (!isPresent(file.path))
        return false;
    const std::string onDisk = fingerprintOfFile(file.path);
    return onDisk != fingerprintOf(file.bytes) &&
           QSettings().value(recordSettingFor(file.path)) != toQt(onDisk);
}

} // namespace fauna
