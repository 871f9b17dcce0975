#pragma once

#include "inspector/inspected_records.h"
#include "inspector/value_editors.h"
#include "widgets/entity_view.h"

#include <set>

class QGridLayout;
class QLabel;
class QLineEdit;
class QScrollArea;
class QToolButton;

namespace fauna {

/// A form for the selection, made from the field tables. Each editor is named by its dotted path. Several
/// selected things of one kind are edited together.
class Inspector : public LiveView {
    Q_OBJECT
public:
    explicit Inspector(Workspace workspace);

private:
    /// What decides a row's widgets. While these stay the same, an edit only changes the values shown.
    struct Layout {
        Path path;
        int depth = 0;
        bool isItem = false; ///< Of a list or map, rather than a record's field.
        bool isOpen = false;
        Names offered;
        bool operator==(const Layout&) const = default;
    };

    struct Row {
        std::function<void(const Tree&)> show;
        QWidget* label = nullptr;
        QToolButton* reset = nullptr;
    };

    void refresh() override;
    void followSelection();
    void revealSelection();
    [[nodiscard]] InspectedRecords records() const { return {workspace(), {m_entity, m_root}}; }
    void showValues(const Tree& entity);
    void showTitle();
    [[nodiscard]] PictureOf picturesFor(const Schema& field) const;
    [[nodiscard]] static QString captionOf(const Layout& layout, const Schema& schema);
    /// The document's pack, with the selection's pending item added.
    [[nodiscard]] Pack shownPack() const;
    void collect(const Tree& value, const Schema& schema, const Path& path, int depth,
                 std::vector<Layout>& rows) const;
    void rebuild();
    [[nodiscard]] Row addRow(QGridLayout& grid, const Layout& layout);
    [[nodiscard]] QWidget* makeLabel(const Layout& layout, const Schema& schema);
    [[nodiscard]] ValueEditor makeSummary(const Layout& layout, const Schema& schema);
    void addItem(const Path& path, QWidget* button);

    EntityRef m_entity;
    Path m_root;                  ///< The record or map that the form shows.
    std::set<Path> m_open;        ///< Each as `foldOf` gives it.
    int m_count = 1;              ///< Of the records that the form shows.
    Entities<Palette> m_palettes; ///< Those that the swatches show.
    std::vector<Layout> m_layout;
    std::vector<Row> m_rows;
    QLabel* m_title;
    QToolButton* m_up;
    QLineEdit* m_search;
    QScrollArea* m_scroll;
};

} // namespace fauna
