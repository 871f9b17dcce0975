#pragma once

#include "load/pack_source.h"
#include "save/file_reading.h"
#include "save/three_way_merge.h"

namespace fauna {

/// A pack's files on disk, as they were last read or written.
class StoredPack {
public:
    /// Reads a pack's folder (or its pack.yaml), or an export, after undoing any save whose process died. It
    /// fails only if files cannot be read; what is wrong in them is for `locate` to report.
    [[nodiscard]] static Result<StoredPack> open(const FilePath& path);

    /// Writes `pack` into a folder that is new or holds no files. Entities take their comments from `texts`.
    [[nodiscard]] static Result<StoredPack> create(const FilePath& folder, const Pack& pack,
                                                   const PackSource& texts = {});

    /// Writes what differs from `pack` in one transaction, unless one of those files has changed on disk
    /// meanwhile. `overwritten` is as for `patchSource`.
    [[nodiscard]] Diagnostics save(const Pack& pack, const Path& overwritten = {});

    /// A file that changed on disk and cannot simply be taken: the pack in hand changed the same value, or
    /// it cannot be read.
    struct Conflict {
        EntityRef entity;
        std::string name;
        SourceFilePtr theirs; ///< Null if it was deleted.
        int line = 1;         ///< Of a merge marker or other error, or else of the first value that clashes.
        std::string error = {}; ///< Why it cannot be read; empty if it can.
    };

    /// Reads the disk again, and merges each file's changes into `pack`, unless one of them clashes. A save
    /// refuses to touch a clashing file.
    [[nodiscard]] Result<std::vector<Conflict>> reload(Pack& pack);
    /// Merges a clashing file into `pack`, with the winner's version of each value that both have changed. If
    /// the file cannot be read, only the pack's own version can win, and the next save writes it over theirs.
    void resolve(const Conflict& conflict, Pack& pack, Winner winner);

    /// Takes `file` as what was last read for the entity, or that it had none, so that the next `reload` sees
    /// what has happened on disk since. Recovered edits need this, since they began from older files.
    void rebase(const EntityRef& entity, std::optional<NamedBytes> file);

    [[nodiscard]] const FilePath& path() const { return m_path; }
    [[nodiscard]] const PackSource& source() const { return m_source; }

    /// The folder from which the names of its files lead.
    [[nodiscard]] FilePath folder() const { return m_source.isExport ? parentOf(m_path) : m_path; }
    [[nodiscard]] FilePath pathOf(const std::string& name) const {
        return m_source.isExport ? m_path : m_path / name;
    }

    /// The problems, with file names that lead from the current folder.
    [[nodiscard]] Diagnostics withFullNames(Diagnostics problems) const;

private:
    StoredPack(FilePath path, PackSource source) : m_path(std::move(path)), m_source(std::move(source)) {}

    /// What this believes the disk to hold under a name, which was last read as `read`. Null for no file.
    [[nodiscard]] Provenance bytesOnDisk(const std::string& name, const SourceFilePtr& read) const;
    /// Gives the values that clash. If the changes cannot be merged, `pack` is left alone and it gives
    /// nothing.
    [[nodiscard]] std::optional<std::vector<Path>> merge(const Conflict& conflict, Pack& pack,
                                                         Winner winner) const;
    void takeWhole(const Conflict& conflict, Pack& pack);
    void take(const EntityRef& entity, const SourceFilePtr& file);
    void adopt(const EntityRef& entity, const SourceFilePtr& file);
    [[nodiscard]] Diagnostics write(PackSource next);

    FilePath m_path;
    PackSource m_source;
    std::map<std::string, Provenance>
        m_overruled; ///< By name: unreadable bytes on disk that may be overwritten.
};

} // namespace fauna
