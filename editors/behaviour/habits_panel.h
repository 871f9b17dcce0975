#pragma once

#include "sim/state/animal_profile.h"
#include "widgets/entity_view.h"

class QCheckBox;
class QGridLayout;

namespace fauna {

class FieldForm;
class NumberField;

/// A species' modules of behaviour, each with a switch and its numbers.
class HabitsPanel : public EntityView {
    Q_OBJECT
public:
    HabitsPanel(Workspace workspace, const EntityRef& species);

private:
    struct Row {
        QCheckBox* toggle = nullptr;
        std::array<NumberField*, 3> numbers{}; ///< Strength, distance and seconds.
    };

    void addRow(QGridLayout& grid, Habit habit);
    void setHabitOn(Habit habit, bool isOn);
    void refresh() override;

    std::vector<Row> m_rows; ///< By Habit.
    FieldForm *m_steering, *m_places;
};

} // namespace fauna
