#pragma once

#include "pack/entity.h"

#include <QObject>

#include <functional>

namespace fauna {

/// Adds to a pack something that is selected but not there yet, such as a key at the playhead. It must change
/// nothing if the thing is there already.
using PendingItem = std::function<void(Pack&)>;

/// The entity that the designer is working on, and the part of it. It is not saved in the pack, or undone.
class Selection : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] const EntityRef& entity() const { return m_entity; }
    /// The selection inside the entity; empty for the whole of it. It always names a field.
    [[nodiscard]] const Path& path() const { return m_path; }
    /// Usually empty. The inspector shows the item as if it were there, and adds it along with the first
    /// edit.
    [[nodiscard]] const PendingItem& pending() const { return m_pending; }
    /// The species that was last selected. The pack may no longer have it.
    [[nodiscard]] const std::string& lastSpecies() const { return m_lastSpecies; }

    /// A path that leads past the entity's fields, as one to an unknown key does, is cut short.
    void select(EntityRef entity, Path path = {}, PendingItem pending = {});

Q_SIGNALS:
    /// It is sent for every `select`, even one that changes nothing.
    void selected();

private:
    EntityRef m_entity;
    Path m_path;
    PendingItem m_pending;
    std::string m_lastSpecies;
};

} // namespace fauna
