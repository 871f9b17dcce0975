#pragma once

#include "kit/kit_editor_context.h"

#include <QTreeWidget>

namespace fauna {

/// A kit's bones with their parts, its genes and poses, and its slots with their options.
class KitOutline : public QTreeWidget {
    Q_OBJECT
public:
    explicit KitOutline(KitEditorContext& context);

    /// Marks the entry that `path` leads to or into.
    void refresh(Path path);

private:
    struct Entry {
        Path path, parent;
        QString text;
        bool operator==(const Entry&) const = default;
    };

    /// Parents come before their children.
    [[nodiscard]] static std::vector<Entry> entriesOf(const KitPlan& plan);

    KitEditorContext& m_context;
    std::vector<Entry> m_entries;
    std::map<Path, QTreeWidgetItem*> m_items;
};

} // namespace fauna
