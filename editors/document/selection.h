#pragma once

#include "pack/entity.h"

#include <QObject>

namespace fauna {

/// The entity that the designer is working on, and the part of it. It is not saved in the pack, or undone.
class Selection : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] const EntityRef& entity() const { return m_entity; }
    /// The selection inside the entity; empty for the whole of it. It always names a field.
    [[nodiscard]] const Path& path() const { return m_path; }
    /// The species that was last selected. The pack may no longer have it.
    [[nodiscard]] const std::string& lastSpecies() const { return m_lastSpecies; }

    /// A path that leads past the entity's fields, as one to an unknown key does, is cut short.
    void select(EntityRef entity, Path path = {});

Q_SIGNALS:
    /// It is sent for every `select`, even one that changes nothing.
    void selected();

private:
    EntityRef m_entity;
    Path m_path;
    std::string m_lastSpecies;
};

} // namespace fauna
