#pragma once

#include "render/sprite_set.h"
#include <QStyledItemDelegate>

namespace fauna {

/// Draws a spawn row's first cell: its colour in the charts, its animal walking, its name, and a note.
class SpawnRowDelegate : public QStyledItemDelegate {
public:
    /// Roles of the cell, beside its text. The species is its id; an alert note is drawn in the accent
    /// colour.
    enum Role { SpeciesRole = Qt::UserRole, NoteRole, IsAlertRole, KeyColourRole };
    using QStyledItemDelegate::QStyledItemDelegate;

    void follow(const CatalogPtr& catalog, const PalettePlan& palette);
    void advance(int ticks) { m_ticks += ticks; }
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    [[nodiscard]] QImage thumbnail(const std::string& id) const;

    CatalogPtr m_catalog;
    PalettePlan m_palette;
    mutable std::map<std::string, SpriteSet> m_sprites;
    std::int64_t m_ticks = 0;
};

} // namespace fauna
