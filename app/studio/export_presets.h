#pragma once

#include "delivery/export_job.h"
#include "document/document.h"

#include <QVariant>

namespace fauna {

/// The exports that were made from the open pack: all that the designer has named, and the latest of the
/// rest, one to an output. They are kept with the designer's settings, under the pack's path; those of a pack
/// with no folder last until it is saved or closed. They follow an entity that is renamed.
class ExportPresets : public QObject {
    Q_OBJECT
public:
    ExportPresets(Document& document, QObject* parent);

    /// Newest first.
    [[nodiscard]] QList<ExportJob> jobs() const;
    /// It takes the place of any preset of the same name or, if it has none, of an unnamed one of the same
    /// output.
    void remember(const ExportJob& job);
    /// Removes the preset that `remember` would replace.
    void forget(const ExportJob& job);

private:
    /// Empty for a pack with no folder.
    [[nodiscard]] QString setting() const;
    [[nodiscard]] QVariantList entries() const;
    void store(const QVariantList& entries);
    void followRenames(const Pack& before, const Pack& after);

    Document& m_document;
    QVariantList m_ofUnsavedPack;
};

/// Its name, or else such as "Sprite sheet of deer, seed 7: deer.png".
[[nodiscard]] QString titleOf(const ExportJob& job);

} // namespace fauna
