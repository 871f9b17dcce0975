#include "preview/world_tools.h"

#include "document/qt_strings.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace fauna {

WorldTools::WorldTools(Workspace workspace, WorldPreview& player) {
    setAutoFillBackground(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(1, 1, 1, 1);
    row->setSpacing(0);
    const auto addMenuButton = [&](const QString& name, const QString& title, const QString& tip) -> QMenu& {
        QToolButton* button = iconButton(name, tip);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(new QMenu(title, button));
        row->addWidget(button);
        addAction(button->menu()->menuAction());
        return *button->menu();
    };
    const auto addButton = [&](const QString& name, QAction* action, const QKeySequence& keys) {
        action->setIcon(icon(name));
        action->setShortcut(keys);
        QToolButton* button = iconButton(name, action->text());
        button->setDefaultAction(action);
        row->addWidget(button);
        addAction(action);
    };

    QMenu& species = addMenuButton("add", tr("Place animals"),
                                   tr("Place animals. You can also drag a species here from the pack."));
    species.setObjectName("place");
    connect(&species, &QMenu::aboutToShow, this, [this, &species, workspace] {
        species.clear();
        for (const SpeciesPlan& plan : workspace.document.catalog()->species)
            species.addAction(
                asCaption(toQt(displayName(plan.id, *plan.source))), this,
                [workspace, id = plan.id] { Q_EMIT workspace.previewSettings.placingWanted(id); });
    });
    addPointerTools(
        addMenuButton("pointer", tr("A click"), tr("What a click does: inspect, hurt, scare or lure")),
        player);
    addButton("follow",
              addSwitch(*new QMenu(this), "follow", tr("Follow the clicked animal"), player.followsPicked),
              Qt::Key_F7);
    auto* step = new QAction(tr("Step one frame"), this);
    step->setObjectName("step");
    connect(step, &QAction::triggered, this, [workspace] {
        workspace.playback.setPlaying(false);
        workspace.playback.advance(1);
    });
    addButton("step", step, Qt::Key_F6);
    addOverlays(addMenuButton("overlays", tr("Overlays"), tr("Overlays")), player);
}

QAction* WorldTools::addSwitch(QMenu& menu, const QString& name, const QString& text, bool& flag) {
    QAction* action = menu.addAction(text, this, [this, &flag](bool isOn) {
        flag = isOn;
        Q_EMIT changed();
    });
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(flag);
    return action;
}

void WorldTools::addPointerTools(QMenu& menu, WorldPreview& player) {
    using Tool = WorldPreview::Tool;
    auto* tools = new QActionGroup(this);
    const auto add = [&](Tool tool, const QString& name, const QString& text) {
        QAction* action = menu.addAction(text, this, [this, &player, tool] {
            player.tool = tool;
            Q_EMIT changed();
        });
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(player.tool == tool);
        tools->addAction(action);
    };
    add(Tool::Inspect, "tool-inspect", tr("Tells why an animal spawned"));
    add(Tool::Hurt, "tool-hurt", tr("Hurts an animal"));
    add(Tool::Scare, "tool-scare", tr("Scares the animals nearby"));
    add(Tool::Lure, "tool-lure", tr("Lures animals with food"));
}

void WorldTools::addOverlays(QMenu& menu, WorldPreview& player) {
    addSwitch(menu, "show-player", tr("Player marker"), player.showsPlayer);
    addSwitch(menu, "show-habitat", tr("Habitat of the selection"), player.showsHabitat);
    addSwitch(menu, "show-intents", tr("Intents"), player.overlays.activities);
    addSwitch(menu, "show-neighbours", tr("Neighbours"), player.overlays.neighbours);
    addSwitch(menu, "show-forces", tr("Velocities (white) and forces (red)"), player.overlays.forces);
    menu.addSeparator();
    auto* fields = new QActionGroup(this);
    fields->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const std::string_view name : attractorNames) {
        QAction* action =
            menu.addAction(tr("The way to %1").arg(toQt(name)), this, [this, &player, name](bool isOn) {
                player.overlays.field = isOn ? std::optional(choiceNamed<Attractor>(name)) : std::nullopt;
                Q_EMIT changed();
            });
        action->setObjectName("show-" + toQt(name));
        action->setCheckable(true);
        fields->addAction(action);
    }
    menu.addSeparator();
    addSwitch(menu, "show-ring", tr("Spawn ring, on the map"), player.showsRing);
    addSwitch(menu, "show-refusals", tr("Refused attempts, on the map"), player.showsRefusals);
}

} // namespace fauna
