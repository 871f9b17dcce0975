#pragma once

#include "delivery/export_job.h"
#include "document/document.h"

#include <QVariant>

namespace fauna {

/// The exports last made from the open pack, one to an output. They are kept with the designer's settings,
/// under the pack's path; those of a pack with no folder last until it is saved or closed. They follow a
/// species or a gait that is renamed.
class ExportPresets : public QObject {
    Q_OBJECT
public:
    ExportPresets(Document& document, QObject* parent);

    /// Newest first.
    [[nodiscard]] QList<ExportJob> jobs() const;
    void remember(const ExportJob& job);

private:
    /// Empty for a pack with no folder.
    [[nodiscard]] QString setting() const;
    [[nodiscard]] QVariantList entries() const;
    void store(const QVariantList& entries);
    void followRenames(const Pack& before, const Pack& after);

    Document& m_document;
    QVariantList m_ofUnsavedPack;
};

/// "Sprite sheet of deer, seed 7: deer.png".
[[nodiscard]] QString titleOf(const ExportJob& job);

} // namespace fauna
