#include "studio/delete_prompt.h"

#include "document/qt_strings.h"
#include "edits/entity_edits.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

#include <set>

namespace fauna {

QString listUsers(const Pack& pack, const std::vector<EntityRef>& entities) {
    constexpr int maxListed = 30;
    const std::set<EntityRef> gone(entities.begin(), entities.end());
    QStringList users;
    for (const EntityRef& user : entitiesOf(pack))
        if (!gone.contains(user) && std::ranges::any_of(namedBy(pack, user), [&](const EntityRef& named) {
                return gone.contains(named);
            }))
            users << toQt(user.text());
    return users.mid(0, maxListed).join(", ") +
           (users.size() > maxListed ? QObject::tr(" and %1 more").arg(users.size() - maxListed) : QString());
}

std::optional<std::string> askForHeir(QWidget* window, const Pack& pack,
                                      const std::vector<EntityRef>& entities) {
    const QString users = listUsers(pack, entities);
    if (users.isEmpty())
        return "";
    const Section section = entities.front().section;
    QDialog dialog(window);
    dialog.setWindowTitle(QObject::tr("Delete"));
    const QString name = entities.size() > 1 ? QObject::tr("these %1").arg(entities.size())
                                             : toQt(entityName(pack, entities.front()));
    QLabel* question = plainLabel(QObject::tr("Delete %1? It is used by %2.").arg(name, users));
    question->setWordWrap(true);
    auto* removes = new QRadioButton(
        section == Section::Kits ? QObject::tr("Remove its uses, and delete the species that are built on it")
                                 : QObject::tr("Remove its uses"));
    auto* replaces = new QRadioButton(QObject::tr("Use this in its place:"));
    replaces->setObjectName("replace-uses");
    QComboBox* heirs = choiceBox(QObject::tr("What takes its place"), 14);
    for (const std::string& id : nameableIdsOf(pack, section))
        if (std::ranges::count(entities, EntityRef{section, id}) == 0)
            heirs->addItem(toQt(entityName(pack, {section, id})), toQt(id));
    const bool canReplace =
        heirs->count() > 0 && std::ranges::count(entities, section, &EntityRef::section) == countOf(entities);
    replaces->setEnabled(canReplace);
    heirs->setEnabled(canReplace);
    removes->setChecked(true);
    QObject::connect(heirs, &QComboBox::activated, replaces, &QRadioButton::click);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(QObject::tr("Delete"), QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* layout = new QGridLayout(&dialog);
    layout->addWidget(question, 0, 0, 1, 2);
    layout->addWidget(removes, 1, 0, 1, 2);
    layout->addWidget(replaces, 2, 0);
    layout->addWidget(heirs, 2, 1);
    layout->addWidget(buttons, 3, 0, 1, 2);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return replaces->isChecked() ? heirs->currentData().toString().toStdString() : "";
}

} // namespace fauna
