#pragma once

#include "pack/pack.h"
#include "studio/level_piece_model.h"

#include <QDialog>
#include <QSortFilterProxyModel>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeView;

namespace fauna {

class LevelView;

/// Shows what each tile of a Tiled level is taken to mean, beside the level's art and a plan of the map that
/// would result, and lets the designer correct it.
class LevelDialog : public QDialog {
    Q_OBJECT
public:
    /// `warnings` are those from reading the level.
    LevelDialog(QWidget* parent, const QString& fileName, std::shared_ptr<const tiled::Level> level,
                const Diagnostics& warnings, tiled::Terrains terrains, IdMap<TileMeaning> corrections);

    [[nodiscard]] const IdMap<TileMeaning>& corrections() const { return m_model.corrections(); }

private:
    [[nodiscard]] QWidget* makeTableSide();
    [[nodiscard]] QLayout* makeControls();
    [[nodiscard]] QWidget* makePictureSide();
    void makeTable();

    [[nodiscard]] std::vector<int> selectedPieces() const;
    /// Selects the highest piece on a cell, or the next one down if that is selected already.
    void selectAt(int cell, Qt::KeyboardModifiers modifiers);
    void showSelection();
    void showPlan();

    std::shared_ptr<const tiled::Level> m_level;
    tiled::Terrains m_terrains;
    tiled::Survey m_survey;
    LevelPieceModel m_model;
    QSortFilterProxyModel m_rows;
    QLineEdit* m_filter;
    QTreeView* m_table;
    QLabel *m_selected, *m_summary;
    QComboBox* m_terrain;
    QCheckBox* m_blocked;
    QPushButton* m_reset;
    LevelView *m_art, *m_plan;
};

} // namespace fauna
