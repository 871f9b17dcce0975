#pragma once

#include "document/workspace.h"

#include <QWidget>

namespace fauna {

/// Adding, copying, renaming and deleting entities. All but `add` act on the selected one.
class EntityActions : public QObject {
    Q_OBJECT
public:
    EntityActions(Workspace workspace, QWidget* window);

    void add(Section section);
    /// Makes a new beast from the selected kit, or the selected species' kit, or any.
    void invent();
    void duplicate();
    void rename();
    void remove();

private:
    void addSpecies();
    /// Asks until the answer makes a free id; empty if the designer gives up.
    [[nodiscard]] QString askName(const QString& title, Section section, const std::string& suggested);

    Document& m_document;
    Selection& m_selection;
    QWidget* m_window;
};

} // namespace fauna
