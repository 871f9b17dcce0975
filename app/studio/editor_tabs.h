#pragma once

#include "widgets/entity_view.h"

#include <QTabWidget>

namespace fauna {

class Lab;

/// A page for each entity that has been opened. The current page and the selection follow each other.
class EditorTabs : public QTabWidget {
    Q_OBJECT
public:
    explicit EditorTabs(Workspace workspace);

    void closePage(int index);
    /// Closing the lab only puts it away, so that its experiments are kept.
    Lab& openLab();
    /// Null until it has been opened.
    [[nodiscard]] Lab* lab() const { return m_lab; }

Q_SIGNALS:
    /// Another page is on show, or another of the lab's experiments.
    void turned();

private:
    /// Null for the lab.
    [[nodiscard]] EntityView* page(int index) const { return qobject_cast<EntityView*>(widget(index)); }
    void addPage(QWidget* opened, const QString& title);
    void followSelection();
    void followRename(const Pack& before, const Pack& after);
    void followPack();
    void selectCurrent();
    void paintEvent(QPaintEvent* event) override;

    Workspace m_workspace;
    Lab* m_lab = nullptr;
};

} // namespace fauna
