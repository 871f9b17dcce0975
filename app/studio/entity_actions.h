#pragma once

#include "document/workspace.h"

#include <QWidget>

namespace fauna {

/// Adding, copying, renaming and deleting entities. `rename` acts on the first that is selected, and
/// `copy`, `cut`, `duplicate` and `remove` on all of them.
class EntityActions : public QObject {
    Q_OBJECT
public:
    EntityActions(Workspace workspace, QWidget* window);

    void add(Section section);
    /// Makes a new beast from the selected kit, or the selected species' kit, or any.
    /// Gives the pack its own copy, if it has none, and opens that.
    void changeStandardTerrain(const std::string& id);
    void invent();
    void borrow();
    void copy();
    void cut();
    void duplicate();
    void rename();
    void remove();

private:
    [[nodiscard]] std::vector<EntityRef> selected() const;
    [[nodiscard]] PackItems selectedItems() const;
    void addSpecies();
    /// Asks until the answer makes a free id; empty if the designer gives up.
    [[nodiscard]] QString askName(const QString& title, Section section, const std::string& suggested);

    Workspace m_workspace;
    Document& m_document;
    Selection& m_selection;
    QWidget* m_window;
};

} // namespace fauna
