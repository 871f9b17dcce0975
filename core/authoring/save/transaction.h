#pragma once

#include "save/file_reading.h"
#include "save/system_files.h"

#include <functional>

// The one way in which Faunakit changes files.
namespace fauna {

struct FileChange {
    std::string name;                 ///< From the transaction's folder, and inside it.
    std::optional<std::string> bytes; ///< Nothing to delete the file.
    std::string oldName = {}; ///< If given, that file is renamed, so that it keeps its mode or stays a link.
};

/// Makes all of the changes or none. Other writers wait from before `check` until the end, and any problem
/// that it gives stops the transaction. Files keep their modes, links are written through, missing folders
/// are made, and all is on the disk when this returns no problem. If the process dies, the next
/// `lockFolder` undoes what it had begun.
[[nodiscard]] Diagnostics changeFiles(const FilePath& folder, const std::vector<FileChange>& changes,
                                      const std::function<Diagnostics()>& check = {});

/// Waits for any transaction in the folder, and mends one whose process died. While the lock is held, the
/// folder's files can be read as a whole.
[[nodiscard]] Result<FolderLock> lockFolder(const FilePath& folder);

} // namespace fauna
