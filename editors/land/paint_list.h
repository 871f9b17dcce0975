#pragma once

#include "catalog/catalog.h"
#include "modelling/map_edits.h"

#include <QListWidget>

namespace fauna {

/// What can be painted in one layer of a map. It remembers the choice in each layer.
class PaintList : public QListWidget {
    Q_OBJECT
public:
    PaintList();

    void showLayer(const Catalog& catalog, PaintLayer layer);
    [[nodiscard]] Paint chosen() const { return m_choices[currentRow()].paint; }
    /// It does nothing if the paint is not among those shown.
    void choose(const Paint& paint);

    /// The colour that marks the tiles of a biome's zone.
    [[nodiscard]] static QRgb zoneColourOf(const Catalog& catalog, const std::string& biome);

private:
    struct Choice {
        Paint paint;
        QString name;
        bool operator==(const Choice&) const = default;
    };

    [[nodiscard]] static std::vector<Choice> choicesIn(const Catalog& catalog, PaintLayer layer);

    std::vector<Choice> m_choices;
    std::map<PaintLayer, Paint> m_lastChosen;
    Pack m_pictured; ///< Whose kits, terrains and palettes the icons show.
};

} // namespace fauna
