#pragma once

#include "widgets/outline_model.h"

#include <QTreeView>

namespace fauna {

/// An outline in which Ctrl and Shift select several rows.
class OutlineView : public QTreeView {
    Q_OBJECT
public:
    OutlineView();

    [[nodiscard]] OutlineModel& outline() const { return *m_model; }

    /// Rows that the designer has opened or closed stay so.
    void setEntries(std::vector<OutlineEntry> entries);
    /// Hides the rows that neither hold the text in their name or id, nor lead to or from one that does.
    void setFilter(const QString& text);
    /// Stops the filter from hiding what is selected, so that one choice can be made over several searches.
    void keepSelectedRowsShown() { m_keepsSelectedRows = true; }

    /// In the order in which they were selected.
    [[nodiscard]] PackItems selectedItems() const;
    /// Selects the rows that the items lead to or into, without a signal.
    void showSelection(const PackItems& items);

Q_SIGNALS:
    /// The designer has selected one or more rows.
    void picked(const fauna::PackItems& items);

private:
    void applyFilter();
    void announce();
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

    OutlineModel* m_model;
    std::map<PackItem, bool> m_isOpen;
    QString m_filter;
    bool m_isQuiet = false, m_keepsSelectedRows = false;
};

/// The outline of a pack: its settings if `withSettings`, and each section with its entities.
[[nodiscard]] std::vector<OutlineEntry> outlineOf(const Pack& pack, bool withSettings);

} // namespace fauna
