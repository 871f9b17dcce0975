#include "behaviour/behaviour_page.h"

#include "behaviour/flock_panel.h"
#include "behaviour/habits_panel.h"
#include "behaviour/relation_matrix.h"
#include "widgets/theme.h"

#include <QPushButton>

namespace fauna {

QWidget* makeBehaviourPage(Workspace workspace, const EntityRef& species) {
    auto* watch = new QPushButton(QObject::tr("Place in the preview"));
    watch->setObjectName("watch");
    QObject::connect(watch, &QPushButton::clicked, watch,
                     [workspace, species] { Q_EMIT workspace.previewSettings.placingWanted(species.id); });
    return switchedPages("behaviour-pages",
                         {{QObject::tr("Habits"), new HabitsPanel(workspace, species)},
                          {QObject::tr("Flocking"), new FlockPanel(workspace, species)},
                          {QObject::tr("Relations"), new RelationMatrix(workspace, species)}},
                         watch);
}

} // namespace fauna
