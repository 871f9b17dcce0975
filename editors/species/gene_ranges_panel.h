#pragma once

#include "inspector/value_editors.h"
#include "widgets/entity_view.h"

class QComboBox;
class QGridLayout;
class QLabel;
class QScrollArea;
class QToolButton;

namespace fauna {

class GeneGrips;

/// The kit's genes and slots, as a species or one of its variants narrows them. Overrides are bold, and can
/// be reset.
class GeneRangesPanel : public EntityView {
    Q_OBJECT
public:
    GeneRangesPanel(Workspace workspace, EntityRef species);

private:
    /// A gene, a slot's heading, or one option's weight.
    struct Row {
        Path path; ///< From the species or variant.
        QLabel* label = nullptr;
        QToolButton* reset = nullptr;
        std::function<void(const Tree&)> show;
        QLabel* share = nullptr; ///< An option's.
    };

    void refresh() override;
    void rebuild(const std::vector<Path>& paths);
    void addRow(QGridLayout& grid, const Path& path);
    void addOptionControls(QGridLayout& grid, int line, Row& row);
    void addVariant(const std::string& id, double size);
    /// The path of the species or the chosen variant.
    [[nodiscard]] Path scope() const;
    /// A gene's range or a slot's weights: the scope's own, or else what it inherits.
    [[nodiscard]] Tree effective(const Path& path) const;

    QComboBox* m_scope;
    QToolButton* m_removeVariant;
    GeneGrips* m_grips;
    QScrollArea* m_scroll;
    std::vector<Row> m_rows;
};

} // namespace fauna
