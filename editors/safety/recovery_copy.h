#pragma once

#include "document/document.h"

// The file that holds unsaved work: an export, under one line of comment with a JSON object. That lists the
// `edited` entities, the `base` files from which the edits began, and the `origins` of renamed and copied
// entities. Copies from the first release have neither of the last two.
namespace fauna {

struct RecoveryLabel {
    QString name;
    QString packPath; ///< Empty for a pack that was never saved.
};

[[nodiscard]] std::string recoveryCopyOf(const Document& document);

/// Nothing if the file is not a copy that this version can restore.
[[nodiscard]] std::optional<RecoveryLabel> labelOfRecoveryCopy(const QString& file);

/// Opens the copy's pack as it stood when the edits began, and redoes them as one step. It then reloads, so
/// that what has changed on disk since is taken, or clashes.
[[nodiscard]] Diagnostics restoreRecoveryCopy(const QString& file, Document& document);

} // namespace fauna
