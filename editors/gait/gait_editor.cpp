#include "gait/gait_editor.h"

#include "analysis/gait_report.h"
#include "document/qt_strings.h"
#include "gait/foot_path_view.h"
#include "gait/speed_chart.h"
#include "modelling/gait_presets.h"
#include "widgets/footfall_chart.h"
#include "widgets/pixel_view.h"
#include "widgets/specimen_views.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QTabBar>
#include <QVBoxLayout>

namespace fauna {
namespace {

QString inWords(Interval<int> range) {
    return range.low == range.high ? QString::number(range.low)
                                   : GaitEditor::tr("%1 to %2").arg(range.low).arg(range.high);
}

} // namespace

GaitEditor::GaitEditor(Workspace workspace, EntityRef gait)
    : EntityView(workspace, std::move(gait)), m_body(choiceBox(tr("The species that shows the gait"), 8)),
      m_facing(choiceBox(tr("Facing"), 2)), m_onionSkin(new QCheckBox(tr("Onion skin"))),
      m_severalSeeds(new QCheckBox(tr("Four seeds"))), m_stage(new PixelView),
      m_chart(new FootfallChart(document())), m_path(new FootPathView(document())),
      m_pathShape(segmentedSwitch({tr("Circle"), tr("Drag"), tr("Bounce")})),
      m_speeds(new SpeedChart(document())), m_readout(hintLabel()) {
    m_stage->setHint(tr("Add a species to see this gait in motion."));
    m_stage->setObjectName("stage");
    m_readout->setObjectName("readout");
    m_readout->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    QPushButton* presets = menuButton(tr("Preset"), [this](QMenu& menu) { listPresets(menu); });
    presets->setObjectName("presets");
    QWidget* pages = switchedPages("gait-pages",
                                   {{tr("Footfalls"), makeFootfallPage()}, {tr("Speed"), m_speeds}}, presets);
    connect(pages->findChild<QTabBar*>("gait-pages"), &QTabBar::currentChanged, this, &GaitEditor::catchUp);
    connect(m_speeds, &SpeedChart::speedChosen, this, &GaitEditor::catchUp);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeControls());
    layout->addWidget(m_stage, 1);
    layout->addWidget(pages);
    layout->addWidget(m_readout);
}

QLayout* GaitEditor::makeControls() {
    for (const std::string_view facing : facingNames)
        m_facing->addItem(toQt(facing).toUpper());
    m_body->setObjectName("body");
    m_onionSkin->setObjectName("onion-skin");
    m_severalSeeds->setObjectName("several-seeds");
    auto* controls = new QHBoxLayout;
    for (QComboBox* box : {m_body, m_facing}) {
        connect(box, &QComboBox::activated, this, &GaitEditor::catchUp);
        controls->addWidget(box, box == m_body ? 1 : 0);
    }
    for (QCheckBox* box : {m_onionSkin, m_severalSeeds}) {
        connect(box, &QCheckBox::toggled, this, &GaitEditor::catchUp);
        controls->addWidget(box);
    }
    return controls;
}

QWidget* GaitEditor::makeFootfallPage() {
    m_pathShape->setAccessibleName(tr("The shape of the foot's path"));
    m_pathShape->setObjectName("foot-path");
    m_path->setFixedWidth(m_pathShape->sizeHint().width());
    connect(m_pathShape, &QTabBar::currentChanged, this, [this](int index) {
        document().set(entity(), {"foot_path"}, Tree::ofText(std::string(footPathNames[index])));
    });
    connect(m_chart, &FootfallChart::scrubbed, this, [this](double cycle) {
        playback().setPlaying(false);
        for (SpecimenPlayer& player : m_players)
            if (player)
                player.seek(cycle);
        animate(0);
    });
    auto* page = new QGridLayout(new QWidget);
    page->setContentsMargins({});
    page->addWidget(m_chart, 0, 0);
    page->addWidget(hintLabel(tr("Drag a bar or its end. Drag a gap to scrub.")), 1, 0);
    page->addWidget(m_path, 0, 1);
    page->addWidget(m_pathShape, 1, 1);
    page->setColumnStretch(0, 1);
    return page->parentWidget();
}

std::optional<Showcase> GaitEditor::chooseBody() {
    const std::optional<Showcase> usual = showcaseFor(catalog(), entity());
    QVariant chosen = m_body->currentData();
    if (const SpeciesPlan* last = findPlan(catalog().species, selection().lastSpecies());
        std::exchange(m_followed, selection().lastSpecies()) != selection().lastSpecies() &&
        last != nullptr && last->gaits.front().id == entity().id)
        chosen = toQt(last->id);
    m_body->clear();
    if (!usual)
        return std::nullopt;
    for (const SpeciesPlan& species : catalog().species)
        if (species.id == usual->species.id ||
            (species.usualMode() != Movement::Still &&
             misfitOf(entity().id, *usual->species.gaits.front().gait, *species.kit).empty()))
            m_body->addItem(toQt(displayName(species.id, *species.source)), toQt(species.id));
    m_body->setCurrentIndex(
        m_body->findData(m_body->findData(chosen) >= 0 ? chosen : toQt(usual->species.id)));
    const SpeciesPlan& species = *findPlan(catalog().species, m_body->currentData().toString().toStdString());
    return Showcase{movingIn(catalog(), species, entity().id), defaultBiomePalette(catalog())};
}

/// A preset for other feet is offered only while no body has this gait.
void GaitEditor::listPresets(QMenu& menu) {
    int lastFeet = -1;
    for (const auto& [id, preset] : gaitPresets()) {
        const int feet = countOf(preset.footPhases);
        if (std::exchange(lastFeet, feet) != feet)
            menu.addSeparator();
        QAction* action = menu.addAction(toQt(asWords(id)), this, [this, &wanted = preset] {
            document().edit(tr("Apply a gait preset"), [&](Pack& pack) {
                pack.gaits.at(entity().id).update([&](Gait& gait) { applyPreset(gait, wanted); });
            });
        });
        action->setObjectName(toQt(id));
        for (const SpeciesPlan& species : catalog().species)
            for (const GaitPlan& own : species.gaits)
                if (own.id == entity().id && !misfitOf(own.id, preset, *species.kit).empty())
                    action->setEnabled(false);
    }
}

void GaitEditor::refresh() {
    const std::optional<Showcase> showcase = chooseBody();
    m_players.resize(m_severalSeeds->isChecked() ? 4 : 1, m_players.front());
    if (showcase) {
        const QSignalBlocker quiet(m_pathShape);
        m_pathShape->setCurrentIndex(static_cast<int>(showcase->species.gaits.front().gait->footPath));
        m_speeds->plot(showcase->species);
    }
    for (Seed lane = 0; lane < m_players.size(); ++lane) {
        m_players[lane].setSpecimen(showcase, lane == 0 ? previewSettings().recipe()
                                                        : Specimen{previewSettings().seed() + lane});
        m_players[lane].setSpeed(m_speeds->isVisible() ? std::optional(m_speeds->speed()) : std::nullopt);
    }
    const bool hasFeet = showcase && m_players.front().sprites().rig().feet > 0;
    m_path->setVisible(hasFeet);
    m_pathShape->setVisible(hasFeet);
    m_readout->setText(showcase ? readout() : QString());
}

QString GaitEditor::readout() {
    SpecimenPlayer& player = m_players.front();
    const Rig& rig = player.sprites().rig();
    const Gait& gait = player.gait();
    const Pace pace = player.pace();
    const double hipHeight = hipHeightOf(*player.sprites().species().source),
                 speed = pace.stride * pace.cadence * hipHeight;
    QString text = tr("%1 m/s, a pace of %2: strides of %3 m at %4 a second.")
                       .arg(speed, 0, 'f', 1)
                       .arg(froudeNumber(speed, hipHeight), 0, 'f', 2)
                       .arg(pace.stride * hipHeight, 0, 'f', 2)
                       .arg(pace.cadence, 0, 'f', 1);
    if (rig.feet == 0)
        return text;
    const Interval<int> down = framesDown(gait, rig);
    const Contacts contacts = contactsOf(gait, rig);
    text += tr(" Rounded, a foot is down for %1 of %2 frames (%3%), and slips %4 px.")
                .arg(inWords(down))
                .arg(gait.frames)
                .arg(inWords({100 * down.low / gait.frames, 100 * down.high / gait.frames}))
                .arg(slipOf(gait, rig, pace.stride, static_cast<Facing>(m_facing->currentIndex())));
    return text + (contacts.flights > 0
                       ? tr(" Airborne %1% of the time.").arg(roundToInt(100 * contacts.airborne))
                       : tr(" Feet down: %1.").arg(inWords(contacts.feetDown)));
}

void GaitEditor::animate(int ticks) {
    for (SpecimenPlayer& player : m_players)
        player.advance(ticks);
    SpecimenPlayer& lead = m_players.front();
    m_chart->follow(lead);
    if (!lead)
        return m_stage->setPicture({});
    m_path->follow(lead);

    // Each seed has a stride of its own, and so a strip of ground.
    constexpr int coarse = 12;
    const auto facing = static_cast<Facing>(m_facing->currentIndex());
    const Box reach =
        boxWithShadow(lead.sprites().sprite({facing}), displayAltitude(lead.sprites().species()))
            .grown(coarse / 2);
    const int lanes = countOf(m_players);
    const int zoom = std::min(
        wholeZoom({lanes * (reach.width() / coarse + 1) * coarse, (reach.height() / coarse + 1) * coarse},
                  m_stage->size(), 1),
        6);
    const QSize lane(std::max(m_stage->width() / zoom / lanes, 2), std::max(m_stage->height() / zoom, 1));
    QImage picture(lane.width() * lanes - 1, lane.height(), QImage::Format_RGB32);
    picture.fill(palette().color(QPalette::Base));
    QPainter painter(&picture);
    for (int i = 0; i < lanes; ++i)
        painter.drawImage(
            i * lane.width(), 0,
            treadmill(m_players[i], facing, lane - QSize(1, 0), {.hasOnionSkin = m_onionSkin->isChecked()}));
    painter.end();
    m_stage->setPicture(picture);
}

} // namespace fauna
