#include "lab/dweller_panel.h"

#include "document/strings.h"
#include "evolve/arena/assembly.h"
#include "widgets/theme.h"

#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

namespace fauna {

DwellerPanel::DwellerPanel(ArenaDesk& desk)
    : m_desk(desk), m_facts(plainLabel()), m_registers(new QListWidget), m_listing(new QListWidget) {
    m_facts->setObjectName("dweller-facts");
    m_facts->setWordWrap(true);
    m_listing->setObjectName("dweller-program");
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
    connect(&desk, &ArenaDesk::reported, this, &DwellerPanel::refresh);
}

void DwellerPanel::refresh() {
    if (!isVisible())
        return;
    const std::optional<Dweller>& dweller = m_desk.report().dweller;
    m_listing->setVisible(dweller.has_value());
    m_registers->setVisible(dweller.has_value());
    if (!dweller)
        return m_facts->setText(
            m_desk.picked() != 0
                ? tr("That animal has died. Click another with the Inspect tool.")
                : tr("Click an animal with the Inspect tool to see its registers and program."));
    const Machine& machine = dweller->machine;
    m_facts->setText(tr("Genome %1, %2 steps old\nEnergy %3, message %4")
                         .arg(dweller->genome)
                         .arg(dweller->age)
                         .arg(dweller->energy, 0, 'f', 1)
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
