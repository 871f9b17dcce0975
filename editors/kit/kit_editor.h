#pragma once

#include "widgets/entity_view.h"

class QTreeWidget;

namespace fauna {

class PixelView;

/// A kit in all eight facings, beside an outline that hands its bones, parts and options to the inspector.
class KitEditor : public EntityView {
    Q_OBJECT
public:
    KitEditor(Workspace workspace, EntityRef kit);

private:
    void refresh() override;
    void animate(int ticks) override;

    PixelView* m_stage;
    QTreeWidget* m_outline;
    std::vector<Path> m_listed;
    Performer m_performer;
};

} // namespace fauna
