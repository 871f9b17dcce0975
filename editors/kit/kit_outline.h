#pragma once

#include "kit/kit_desk.h"

#include <QTreeWidget>

namespace fauna {

/// A kit's bones with their parts, its genes and poses, and its slots with their options.
class KitOutline : public QTreeWidget {
    Q_OBJECT
public:
    explicit KitOutline(KitDesk& desk);

    void refresh();

private:
    struct Entry {
        Path path, parent;
        QString text;
        bool operator==(const Entry&) const = default;
    };

    /// Parents come before their children.
    [[nodiscard]] static std::vector<Entry> entriesOf(const KitPlan& plan);

    KitDesk& m_desk;
    std::vector<Entry> m_entries;
    std::map<Path, QTreeWidgetItem*> m_items;
};

} // namespace fauna
