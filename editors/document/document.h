#pragma once

#include "catalog/catalog.h"
#include "document/gesture.h"
#include "document/selection.h"
#include "save/stored_pack.h"

#include <QObject>
#include <QUndoStack>

namespace fauna {

/// The open pack, with its history and the place where it is stored. An invalid pack can be edited and saved.
class Document : public QObject {
    Q_OBJECT
public:
    /// A pack that has no folder yet.
    explicit Document(const Pack& pack = {});

    [[nodiscard]] const Pack& pack() const { return m_pack; }
    [[nodiscard]] QUndoStack& history() { return m_history; }

    /// The only way to change the pack. A change that alters nothing leaves no undo step.
    void edit(const QString& label, const std::function<void(Pack&)>& change,
              Gesture gesture = Gesture::None);

    /// Of the latest edit.
    [[nodiscard]] Gesture lastGesture() const { return m_lastGesture; }
    /// Sets one value of an entity, as an edit named after its key. `pending` is added first, in the same
    /// step.
    void set(const EntityRef& entity, const Path& path, const Tree& value, Gesture gesture = Gesture::None,
             const PendingItem& pending = {});
    /// Returns a field to its default, or removes an item.
    void remove(const EntityRef& entity, const Path& path, const PendingItem& pending = {});

    /// The last catalog that compiled; never null. It is stale while the pack has errors.
    [[nodiscard]] const CatalogPtr& catalog() const { return m_catalog; }
    [[nodiscard]] bool isStale() const { return hasErrors(m_found); }

    /// Every problem, with the lines that a save would put it on.
    [[nodiscard]] Diagnostics problems() const;
    /// The same, and `advice` with its lines too.
    [[nodiscard]] Diagnostics problemsWith(const Diagnostics& advice) const;

    // These start a new history.
    void start(const Pack& pack);
    void open(StoredPack stored);

    /// Null until the pack has been saved somewhere.
    [[nodiscard]] const StoredPack* stored() const { return m_stored ? &*m_stored : nullptr; }
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }

    // These give the errors that stopped them. `save` needs a stored pack.
    [[nodiscard]] Diagnostics save();
    [[nodiscard]] Diagnostics saveAs(const FilePath& folder);

    /// The pack as it was opened, started or last saved.
    [[nodiscard]] Pack savedPack() const { return packOf(savedSource()); }
    [[nodiscard]] const PackSource& savedSource() const {
        return m_stored ? m_stored->source() : m_unsavedTexts;
    }
    /// A pack of a newer format takes no edits.
    [[nodiscard]] bool isReadOnly() const {
        return m_pack.settings->format > packFormat && savedPack().settings->format > packFormat;
    }

    /// Takes what has changed on disk as one undoable step, and lists the files that clash. It needs a stored
    /// pack.
    [[nodiscard]] Diagnostics reload();
    [[nodiscard]] const std::vector<StoredPack::Conflict>& conflicts() const { return m_conflicts; }
    /// Settles the first of them.
    void resolveConflict(Winner winner);

Q_SIGNALS:
    void changed(const fauna::Pack& before, const fauna::Pack& after);
    /// Another pack took this one's place. `changed` has been sent too.
    void replaced();
    void saved();
    void conflictsChanged();

private:
    class Step;
    void show(const Pack& pack);
    void replace(const Pack& pack);
    /// Clean means the same as the disk, wherever in the history that is.
    void noteDiskChange();

    Pack m_pack;
    CatalogPtr m_catalog;
    Diagnostics m_found; ///< By the last compile.
    std::optional<StoredPack> m_stored;
    std::vector<StoredPack::Conflict> m_conflicts;
    PackSource
        m_unsavedTexts; ///< Of a pack with no folder, as it started; they save parsing it for every check.
    Gesture m_lastGesture = Gesture::None;
    QUndoStack m_history;
};

} // namespace fauna
