#include "lab/arena_animal_panel.h"

#include "document/qt_strings.h"
#include "evolve/arena/assembly.h"
#include "widgets/theme.h"

#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

namespace fauna {

ArenaAnimalPanel::ArenaAnimalPanel(ArenaController& controller)
    : m_controller(controller), m_facts(plainLabel()), m_registers(new QListWidget),
      m_listing(new QListWidget) {
    m_facts->setObjectName("animal-facts");
    m_facts->setWordWrap(true);
    m_listing->setObjectName("animal-program");
    m_listing->setAccessibleName(tr("Its program"));
    m_registers->setAccessibleName(tr("Its registers"));
    for (QListWidget* list : {m_registers, m_listing})
        list->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    for (int i = 0; i < registerCount; ++i)
        m_registers->addItem(QString());
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_facts, 0, 0, 1, 2);
    layout->addWidget(m_listing, 1, 0);
    layout->addWidget(m_registers, 1, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 1);
    connect(&controller, &ArenaController::reported, this, &ArenaAnimalPanel::refresh);
}

void ArenaAnimalPanel::refresh() {
    if (!isVisible())
        return;
    const std::optional<ArenaAnimal>& animal = m_controller.report().animal;
    m_listing->setVisible(animal.has_value());
    m_registers->setVisible(animal.has_value());
    if (!animal)
        return m_facts->setText(
            m_controller.picked() != 0
                ? tr("That animal has died. Click another with the Inspect tool.")
                : tr("Click an animal with the Inspect tool to see its registers and program."));
    const Machine& machine = animal->machine;
    m_facts->setText(tr("Genome %1, %2 steps old\nEnergy %3, message %4")
                         .arg(animal->genome)
                         .arg(animal->age)
                         .arg(animal->energy, 0, 'f', 1)
                         .arg(machine.message));
    for (int i = 0; i < registerCount; ++i)
        m_registers->item(i)->setText(QString("r%1 %2").arg(i, -2).arg(machine.registers[i]));
    if (std::exchange(m_listed, machine.program) != machine.program) {
        m_listing->clear();
        m_listing->addItems(toQt(disassemble(*m_listed)).split('\n', Qt::SkipEmptyParts));
    }
    m_listing->setCurrentRow(machine.counter);
}

} // namespace fauna
