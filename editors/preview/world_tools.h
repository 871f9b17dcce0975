#pragma once

#include "preview/world_preview.h"

#include <QWidget>

class QMenu;

namespace fauna {

/// The buttons that float over the preview's world: place, the pointer's tool, follow, step and overlays. Its
/// actions are theirs.
class WorldTools : public QWidget {
    Q_OBJECT
public:
    WorldTools(Workspace workspace, WorldPreview& player);

Q_SIGNALS:
    void changed();

private:
    QAction* addSwitch(QMenu& menu, const QString& name, const QString& text, bool& flag);
    void addPointerTools(QMenu& menu, WorldPreview& player);
    void addOverlays(QMenu& menu, WorldPreview& player);
};

} // namespace fauna
