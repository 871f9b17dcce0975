#pragma once

#include "analysis/legibility.h"
#include "widgets/entity_view.h"

class QComboBox;
class QLabel;
class QTableWidget;

namespace fauna {

/// A species on each biome's ground by day and night, with its measured contrast, beside another if wanted.
class LegibilityPage : public EntityView {
    Q_OBJECT
public:
    LegibilityPage(Workspace workspace, EntityRef species);

private:
    void refresh() override;
    void showSighting(int row, int firstColumn, const AnimalOnGround& picture);
    [[nodiscard]] QStringList warningsFor(const SpeciesPlan& species) const;

    QComboBox *m_vision, *m_rival;
    QTableWidget* m_table;
    QLabel* m_warnings;
};

} // namespace fauna
