#pragma once

#include "save/file_reading.h"

namespace fauna {

/// One step of a transaction.
struct JournalStep {
    enum class Kind : char { MakeFolder = 'f', Delete = 'd', Replace = 'r', Move = 'm', Create = 'c' };

    Kind kind = Kind::Create;
    std::string name;        ///< From the journal's folder.
    std::string detail = {}; ///< For a move, the new name. For a write, the fingerprint of the new bytes.
};

/// The list of a transaction's steps, which is on disk before any of them is taken. Each step keeps what it
/// removes under a hidden name, so whoever finds the list can undo them all. Use it only with its folder
/// locked.
class Journal {
public:
    Journal(FilePath folder, std::vector<JournalStep> steps);

    /// Whether a process died in the middle of a transaction here, or is in the middle of one now.
    [[nodiscard]] static bool existsIn(const FilePath& folder);

    /// Undoes a dead process's transaction or, if that had been committed, clears up after it.
    [[nodiscard]] static std::error_code recover(const FilePath& folder);

    /// Writes the list.
    [[nodiscard]] std::error_code begin() const;
    /// Readies a step without changing any visible file. `bytes` are those of a write.
    [[nodiscard]] std::error_code prepare(const JournalStep& step, std::string_view bytes) const;
    /// Takes a prepared step, by one rename.
    [[nodiscard]] std::error_code take(const JournalStep& step) const;
    /// Waits until what has been done so far is on the disk.
    [[nodiscard]] std::error_code flush() const;
    /// Makes the steps final, and removes what was kept.
    [[nodiscard]] std::error_code commit() const;
    /// Undoes whichever steps were taken, but leaves alone a file that someone has changed since.
    [[nodiscard]] std::error_code rollBack() const;

private:
    /// The file that a step changes. A write goes through a link; the other steps act on the link itself.
    [[nodiscard]] FilePath targetOf(const JournalStep& step) const;
    [[nodiscard]] std::error_code undo(const JournalStep& step) const;
    [[nodiscard]] std::error_code removeKeptFiles() const;

    FilePath m_folder;
    std::vector<JournalStep> m_steps;
};

} // namespace fauna
