#pragma once

#include "inspector/value_editors.h"
#include "widgets/entity_view.h"

#include <set>

class QGridLayout;
class QLabel;
class QScrollArea;
class QToolButton;

namespace fauna {

/// A form for the selection, made from the field tables. Each editor is named by its dotted path.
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
    Path m_root;           ///< The record or map that the form shows.
    std::set<Path> m_open; ///< Each as `foldOf` gives it.
    std::vector<Layout> m_layout;
    std::vector<Row> m_rows;
    QLabel* m_title;
    QToolButton* m_up;
    QScrollArea* m_scroll;
};

} // namespace fauna
