#pragma once

#include "edits/pack_item.h"
#include "modelling/kit_edits.h"

#include <QObject>

#include <functional>

namespace fauna {

/// Adds to a pack something that is selected but not there yet, such as a key at the playhead. It must change
/// nothing if the thing is there already.
using PendingItem = std::function<void(Pack&)>;

/// What the designer is working on: one or more entities, or things inside one. The first is the one whose
/// page is open. It is not saved in the pack, or undone, so the pack may have lost any of them.
class Selection : public QObject {
    Q_OBJECT
public:
    /// There is always one. Each path names a field.
    [[nodiscard]] const PackItems& items() const { return m_items; }
    // These two are the first item's.
    [[nodiscard]] const EntityRef& entity() const { return m_items.front().entity; }
    [[nodiscard]] const Path& path() const { return m_items.front().path; }
    /// The paths of the items inside an entity.
    [[nodiscard]] std::vector<Path> pathsIn(const EntityRef& entity) const;
    /// Usually empty. The inspector shows the item as if it were there, and adds it along with the first
    /// edit.
    [[nodiscard]] const PendingItem& pending() const { return m_pending; }
    /// The species that was last selected. The pack may no longer have it.
    [[nodiscard]] const std::string& lastSpecies() const { return m_lastSpecies; }

    /// A path that leads past the entity's fields, as one to an unknown key does, is cut short.
    void select(EntityRef entity, Path path = {}, PendingItem pending = {});
    /// It needs at least one.
    void selectAll(PackItems items, PendingItem pending = {});

    /// The gene or pose to which edits of an entity go. It records nothing unless that is the selected kit.
    [[nodiscard]] MorphTarget recordingIn(const EntityRef& entity) const {
        return entity == m_recordingKit ? m_recording : MorphTarget{};
    }
    void setRecording(const EntityRef& kit, const MorphTarget& recording);

Q_SIGNALS:
    void recordingChanged();
    /// It is sent for every `select`, even one that changes nothing.
    void selected();

private:
    PackItems m_items{PackItem{}};
    EntityRef m_recordingKit;
    MorphTarget m_recording;
    PendingItem m_pending;
    std::string m_lastSpecies;
};

} // namespace fauna
