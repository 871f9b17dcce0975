#include "behaviour/flock_panel.h"

#include "behaviour/flock_preview.h"
#include "behaviour/zone_diagram.h"
#include "document/qt_strings.h"
#include "inspector/field_form.h"
#include "modelling/flock_presets.h"
#include "widgets/number_field.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace fauna {

FlockPanel::FlockPanel(Workspace workspace, const EntityRef& species)
    : EntityView(workspace, species), m_zones(new ZoneDiagram),
      m_flockPreview(new FlockPreview), m_forms{new FieldForm(document(), species),
                                                new FieldForm(document(), species)},
      m_readout(plainLabel()), m_hint(hintLabel()) {
    m_readout->setObjectName("flock-order");
    m_readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_readout->setToolTip(
        tr("Polarisation is 1 when all head one way. Rotation is 1 when all mill about their centre."));
    connect(m_zones, &ZoneDiagram::dragged, this,
            [this](const std::string& key, double pixels, Gesture gesture) {
                document().set(entity(), {"flocking", key}, Tree::ofNumber(pixels), gesture);
            });
    auto* presets = new QHBoxLayout;
    for (const FlockPreset& preset : flockPresets) {
        auto* button = new QPushButton(toQt(preset.name));
        button->setObjectName(toQt(preset.name));
        connect(button, &QPushButton::clicked, this, [this, preset] {
            document().edit(tr("Flock as “%1”").arg(toQt(preset.name)), [&](Pack& pack) {
                pack.species.at(entity().id).update([&](Species& own) {
                    applyPreset(own, *m_profile, preset);
                });
            });
        });
        presets->addWidget(button);
    }
    for (const char* key : {"rule", "spacing", "align_within", "sight"})
        m_forms[0]->add(toQt(labelOf(schemaOf(Section::Species).at(Path{"flocking", key})->info)),
                        {"flocking", key});
    for (const char* key : {"alignment", "cohesion", "separation", "field_of_view", "noise"})
        m_forms[1]->add(toQt(labelOf(schemaOf(Section::Species).at(Path{"flocking", key})->info)),
                        {"flocking", key});

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addLayout(presets, 0, 0, 1, 2);
    grid->addWidget(m_zones, 1, 0, 2, 1);
    grid->addWidget(m_flockPreview, 1, 1);
    grid->addWidget(m_readout, 2, 1);
    grid->addWidget(m_forms[0], 3, 0);
    grid->addWidget(m_forms[1], 3, 1);
    grid->addWidget(m_hint, 4, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
}

void FlockPanel::refresh() {
    const SpeciesPlan* species = findPlan(catalog().species, entity().id);
    m_profile =
        species != nullptr
            ? std::optional(makeProfile(catalog(), static_cast<int>(species - catalog().species.data()),
                                        previewSettings().seed()))
            : std::nullopt;
    setEnabled(m_profile && (m_profile->moves == Movement::Fly || m_profile->moves == Movement::Swim));
    m_hint->setText(isEnabled()
                        ? tr("Pick a preset, or drag the rings. A flock's last shape matters, so pick Swarm "
                             "before Torus.")
                        : tr("Only fliers and swimmers flock. Walkers have the habit “Keep with friends”."));
    if (!m_profile)
        return;
    const FlockRules& rules = m_profile->flocking;
    m_zones->show(rules);
    m_flockPreview->follow(catalog(), entity().id);
    for (FieldForm* form : m_forms)
        form->refresh([&](const Path& path) {
            if (path[1] == "spacing")
                return roundedTo(rules.spacing, 0.1);
            return roundedTo(path[1] == "sight" ? rules.sight : rules.alignWithin, 0.1);
        });
    const bool hasZones = rules.rule == FlockRule::Zones;
    m_forms[0]->setShown({"flocking", "align_within"}, hasZones);
    m_forms[1]->setShown({"flocking", "field_of_view"}, hasZones);
    for (const char* key : {"alignment", "cohesion", "separation"})
        m_forms[1]->setShown({"flocking", key}, !hasZones);
}

void FlockPanel::animate(int ticks) {
    m_flockPreview->advance(isEnabled() ? ticks : 0);
    const FlockOrder order = m_flockPreview->order();
    m_readout->setText(tr("Polarisation %1   Rotation %2")
                           .arg(order.polarisation, 0, 'f', 2)
                           .arg(order.rotation, 0, 'f', 2));
}

} // namespace fauna
