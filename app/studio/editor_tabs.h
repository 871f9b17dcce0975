#pragma once

#include "widgets/entity_view.h"

#include <QTabWidget>

namespace fauna {

/// A page for each entity that has been opened. The current page and the selection follow each other.
class EditorTabs : public QTabWidget {
    Q_OBJECT
public:
    explicit EditorTabs(Workspace workspace);

    void closePage(int index);

private:
    [[nodiscard]] EntityView* page(int index) const { return qobject_cast<EntityView*>(widget(index)); }
    void followSelection();
    void followPack();
    void selectCurrent();
    void paintEvent(QPaintEvent* event) override;

    Workspace m_workspace;
};

} // namespace fauna
