#pragma once

#include "document/document.h"
#include "widgets/grip_widget.h"

namespace fauna {

/// A biome's ground as one bar, with grips on the borders between its kinds.
class TerrainBar : public GripWidget {
    Q_OBJECT
public:
    TerrainBar(Document& document, EntityRef biome);
    [[nodiscard]] std::vector<Grip> grips() override;

private:
    void paintContent(QPainter& painter) override;
    /// The kinds with a share, in the author's order, as percentages.
    [[nodiscard]] IdMap<double> shares() const;

    Document& m_document;
    EntityRef m_entity;
};

/// Every biome of the pack by temperature and rainfall, with a grip on one.
class ClimatePad : public GripWidget {
    Q_OBJECT
public:
    ClimatePad(Document& document, EntityRef biome);
    [[nodiscard]] std::vector<Grip> grips() override;

private:
    void paintContent(QPainter& painter) override;
    [[nodiscard]] QRectF area() const { return rect().adjusted(8, 8, -8, -8); }
    [[nodiscard]] QPointF placeOf(const Climate& climate) const;

    Document& m_document;
    EntityRef m_entity;
};

} // namespace fauna
