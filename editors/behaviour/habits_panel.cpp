#include "behaviour/habits_panel.h"

#include "document/qt_strings.h"
#include "inspector/field_form.h"
#include "widgets/number_field.h"
#include "widgets/theme.h"

#include "modelling/species_edits.h"
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace fauna {
namespace {

constexpr std::array<std::string_view, 3> tuningKeys{"strength", "distance", "seconds"};

/// A habit's title, and what it does.
std::pair<QString, QString> wordsFor(Habit habit) {
    const auto tr = [](const char* text) { return HabitsPanel::tr(text); };
    const std::array<std::pair<QString, QString>, habitNames.size()> words{
        {{tr("Meander and pause"), tr("Walks about this far, then pauses this long.")},
         {tr("Graze"), tr("Steps about this far, then grazes this long.")},
         {tr("Drink"), tr("Goes this far to water about once a minute. Prey drink only while it is light, "
                          "and keep looking up.")},
         {tr("Rest in its off hours"), tr("Outside its active hours, goes this far to shelter and sleeps.")},
         {tr("Return to its den"),
          tr("Now and then goes this far to the nearest den, and lies there this long.")},
         {tr("Track prey"), tr("Stalks prey that it sees this far off, and chases for this long. A kill "
                               "sates its pack for a minute and a half.")},
         {tr("Wait by water at night"), tr("Goes this far to a shore, and waits this long.")},
         {tr("Scavenge carcasses"), tr("Goes this far to a carcass, and feeds this long.")},
         {tr("Flee threats"), tr("Runs from what it fears within this distance, and stays wary this long.")},
         {tr("Keep with friends"), tr("Rejoins its herd once it strays this far, and bunches under threat. "
                                      "Fliers and swimmers flock.")},
         {tr("Favour or avoid places"), tr("Looks this far for the ground that it likes, as set below.")},
         {tr("Follow the green-up"),
          tr("Goes this far to the greenest grass: low in winter, high in summer.")},
         {tr("Leap between terraces"), tr("Without this it keeps to one terrace.")},
         {tr("Land"), tr("Comes down with its flock for this long. Give its kit a perch to draw.")},
         {tr("Visit flowers"), tr("Flies this far to scenery that blooms, and stays this long.")},
         {tr("Bank in waves"),
          tr("In a flock of 12 or more, a dark band passes from bird to bird this often.")},
         {tr("Call"), tr("Now and then stops to howl, bellow or sing, if it has a mouth.")}}};
    return words[indexOf(habit)];
}

} // namespace

HabitsPanel::HabitsPanel(Workspace workspace, const EntityRef& species)
    : EntityView(workspace, species), m_steering(new FieldForm(document(), species)),
      m_places(new FieldForm(document(), species)) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    const QStringList headings{tr("Strength"), tr("Distance"), tr("Time")};
    for (int column = 1; column <= headings.size(); ++column) {
        grid->addWidget(hintLabel(headings[column - 1]), 0, column);
        grid->setColumnStretch(column, 1);
    }
    for (std::size_t habit = 0; habit < habitNames.size(); ++habit)
        addRow(*grid, static_cast<Habit>(habit));
    m_steering->add(tr("Turn rate"), {"steering", "turn_rate"});
    m_steering->add(tr("Force"), {"steering", "acceleration"});
    m_steering->add(tr("Sprint"), {"steering", "sprint"});

    auto* page = new QGridLayout(new QWidget);
    page->setContentsMargins(0, 0, 4, 0);
    page->setSpacing(12);
    page->addLayout(grid, 0, 0, 1, 2);
    page->addWidget(m_steering, 1, 0);
    page->addWidget(m_places, 1, 1);
    page->setRowStretch(2, 1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(page->parentWidget());
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    (new QVBoxLayout(this))->addWidget(scroller);
    layout()->setContentsMargins({});
}

void HabitsPanel::addRow(QGridLayout& grid, Habit habit) {
    const auto [title, tip] = wordsFor(habit);
    const Path path = Path{"behaviour"} / nameOf(habit);
    Row& row = m_rows.emplace_back(Row{new QCheckBox(title)});
    row.toggle->setObjectName(toQt(joined(path, ".")));
    row.toggle->setToolTip(asTip(tip));
    connect(row.toggle, &QCheckBox::clicked, this, [this, habit](bool isOn) { setHabitOn(habit, isOn); });
    grid.addWidget(row.toggle, countOf(m_rows), 0);
    for (int i = 0; i < countOf(tuningKeys); ++i) {
        const Path own = path / tuningKeys[i];
        NumberField* field = row.numbers[i] = new NumberField(*schemaOf(Section::Species).at(own));
        field->setObjectName(toQt(joined(own, ".")));
        field->setAccessibleName(title + ", " + toQt(tuningKeys[i]));
        field->setToolTip(asTip(tip));
        connect(field, &NumberField::edited, this, [this, own](double value, Gesture gesture) {
            document().set(entity(), own, Tree::ofNumber(value), gesture);
        });
        grid.addWidget(field, countOf(m_rows), i + 1);
    }
}

void HabitsPanel::setHabitOn(Habit habit, bool isOn) {
    const SpeciesPlan& species = *findPlan(catalog().species, entity().id);
    document().edit((isOn ? tr("Switch on “%1”") : tr("Switch off “%1”")).arg(wordsFor(habit).first),
                    [&](Pack& pack) { switchHabit(pack, species, habit, isOn); });
}

void HabitsPanel::refresh() {
    const SpeciesPlan* species = findPlan(catalog().species, entity().id);
    setEnabled(species != nullptr);
    if (species == nullptr)
        return;
    const AnimalProfile profile = makeProfile(catalog(), static_cast<int>(species - catalog().species.data()),
                                              previewSettings().seed());
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const auto habit = static_cast<Habit>(index);
        const HabitSettings now = profile.habit(habit), usual = defaultHabitSettings(*species, habit);
        const std::array values{now.strength, now.distance, now.seconds},
            uses{habit == Habit::Climb ? 0.0 : 1, usual.distance, usual.seconds};
        m_rows[index].toggle->setVisible(canHaveHabit(profile.moves, habit));
        m_rows[index].toggle->setChecked(now.isOn());
        for (std::size_t i = 0; i < values.size(); ++i) {
            m_rows[index].numbers[i]->setVisible(canHaveHabit(profile.moves, habit) && uses[i] > 0);
            m_rows[index].numbers[i]->setEnabled(now.isOn() || i == 0);
            m_rows[index].numbers[i]->setValue(values[i]);
        }
    }
    m_steering->refresh([&](const Path& path) {
        const double stroll = profile.gaitSpeed(SpeedTier::Stroll).speed;
        if (path[1] == "turn_rate")
            return std::round(profile.turnRate * 360 * ticksPerSecond);
        if (path[1] == "sprint")
            return roundedTo(stroll > 0 ? profile.gaitSpeed(SpeedTier::Sprint).speed / stroll : 1, 0.1);
        return std::round(profile.acceleration * ticksPerSecond * ticksPerSecond);
    });
    IdMap<std::string> places;
    for (const std::string& id :
         profile.moves == Movement::Walk ? catalog().terrains->idsOf(species->habitat) : Names())
        places[id] = tr("Likes %1").arg(toQt(lowered(asWords(id)))).toStdString();
    m_places->setFields({"places"}, places);
    m_places->refresh([](const Path&) { return 0; });
}

} // namespace fauna
