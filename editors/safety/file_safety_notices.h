#pragma once

#include "safety/disk_watcher.h"
#include "safety/recovery.h"
#include "widgets/notice_bar.h"

namespace fauna {

/// Tells the designer of recovered work, clashes with the disk, files to convert, faults and read-only packs,
/// and carries out their choice.
class FileSafetyNotices : public QObject {
    Q_OBJECT
public:
    /// `mayDiscard` asks before the open pack is replaced.
    FileSafetyNotices(Document& document, NoticeBar& bar, std::function<bool()> mayDiscard);

    [[nodiscard]] Recovery& recovery() { return m_recovery; }
    /// Offers the newest copy that a crash has left, if there is one.
    void offerRecovery();

private:
    void showClash();
    void offerConversion();
    void convert();
    void survive(const QString& cause);
    void compare(const StoredPack::Conflict& conflict);
    void report(const QString& name, const QString& failure, const Diagnostics& problems);

    Document& m_document;
    NoticeBar& m_bar;
    std::function<bool()> m_mayDiscard;
    Recovery m_recovery;
    DiskWatcher m_watcher;
};

} // namespace fauna
