#include "document/document.h"

#include "catalog/compile.h"
#include "document/field_labels.h"
#include "document/qt_strings.h"
#include "modelling/field_edits.h"
#include "save/patch_source.h"

namespace fauna {

/// Packs share their entities, so a step can hold the whole pack before and after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, Pack after, Gesture gesture)
        : QUndoCommand(label), m_document(document), m_before(document.pack()), m_after(std::move(after)),
          m_gesture(gesture) {}

    void undo() override {
        m_document.m_lastGesture = Gesture::None;
        m_document.show(m_before);
    }
    void redo() override { m_document.show(m_after); }
    [[nodiscard]] int id() const override { return static_cast<int>(m_gesture); }

    bool mergeWith(const QUndoCommand* next) override {
        m_after = static_cast<const Step*>(next)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document& m_document;
    Pack m_before, m_after;
    Gesture m_gesture;
};

Document::Document(const Pack& pack) {
    start(pack);
}

void Document::edit(const QString& label, const std::function<void(Pack&)>& change, Gesture gesture) {
    Pack next = m_pack;
    change(next);
    m_lastGesture = gesture;
    if (next != m_pack && !isReadOnly())
        m_history.push(new Step(*this, label, std::move(next), gesture));
}

void Document::set(const EntityRef& entity, const Path& path, const Tree& value, Gesture gesture,
                   const PendingItem& pending) {
    if (contains(m_pack, entity))
        edit(
            tr("Change %1 of %2")
                .arg(toQt(subjectOf(entity.section, path)), toQt(entityName(m_pack, entity))),
            [&](Pack& pack) {
                if (pending)
                    pending(pack);
                editField(pack, entity, path, value);
            },
            gesture);
}

void Document::remove(const EntityRef& entity, const Path& path, const PendingItem& pending) {
    if (contains(m_pack, entity))
        edit(tr("Remove %1 from %2")
                 .arg(toQt(subjectOf(entity.section, path)), toQt(entityName(m_pack, entity))),
             [&](Pack& pack) {
                 if (pending)
                     pending(pack);
                 clearField(pack, entity, path);
             });
}

Diagnostics Document::problems() const {
    return problemsWith({});
}

Diagnostics Document::problemsWith(const Diagnostics& advice) const {
    Diagnostics found = m_found;
    append(found, advice);
    const PackSource& saved = savedSource();
    Result<PackSource> patched = patchSource(saved, m_pack);
    append(patched.problems, locate(patched ? *patched : saved, found));
    return std::move(patched.problems);
}

void Document::start(const Pack& pack) {
    m_stored.reset();
    m_unsavedTexts = patchSource({}, pack).value.value_or(PackSource{});
    replace(pack);
}

void Document::open(StoredPack stored) {
    m_stored = std::move(stored);
    replace(packOf(m_stored->source()));
}

Diagnostics Document::save() {
    Diagnostics problems = m_stored->save(m_pack);
    if (problems.empty()) {
        m_history.setClean();
        Q_EMIT saved();
    }
    return problems;
}

Diagnostics Document::saveAs(const FilePath& folder) {
    Result<StoredPack> created =
        StoredPack::create(folder, m_pack, m_stored ? m_stored->source() : PackSource{});
    if (!created)
        return std::move(created.problems);
    m_stored = std::move(*created);
    m_conflicts.clear();
    Q_EMIT conflictsChanged();
    return save();
}

Diagnostics Document::reload() {
    const Pack before = savedPack();
    Pack next = m_pack;
    Result<std::vector<StoredPack::Conflict>> conflicts = m_stored->reload(next);
    if (!conflicts)
        return std::move(conflicts.problems);
    m_conflicts = std::move(*conflicts);
    if (next != m_pack)
        m_history.push(new Step(*this, tr("Reload from disk"), std::move(next), Gesture::None));
    if (savedPack() != before)
        noteDiskChange();
    Q_EMIT conflictsChanged();
    return {};
}

void Document::resolveConflict(Winner winner) {
    const StoredPack::Conflict conflict = m_conflicts.front();
    m_conflicts.erase(m_conflicts.begin());
    edit(tr("Merge %1 from disk").arg(toQt(conflict.name)),
         [&](Pack& pack) { m_stored->resolve(conflict, pack, winner); });
    noteDiskChange();
    Q_EMIT conflictsChanged();
}

void Document::noteDiskChange() {
    if (m_pack == savedPack())
        m_history.setClean();
    else
        m_history.resetClean();
}

void Document::replace(const Pack& pack) {
    m_conflicts.clear();
    Q_EMIT conflictsChanged();
    m_history.clear();
    m_catalog = *compile(Pack{});
    show(pack);
    Q_EMIT replaced();
}

void Document::show(const Pack& pack) {
    const Pack before = std::exchange(m_pack, pack);
    // What this version understands of a newer pack can still be looked at.
    Pack understood = m_pack;
    if (isReadOnly())
        understood.settings.update([](Settings& settings) { settings.format = packFormat; });
    Result<CatalogPtr> compiled = compile(understood, m_catalog.get());
    m_catalog = compiled.value.value_or(m_catalog);
    m_found = std::move(compiled.problems);
    Q_EMIT changed(before, m_pack);
}

} // namespace fauna
