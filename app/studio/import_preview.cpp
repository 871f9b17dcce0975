#include "studio/import_preview.h"

#include "catalog/compile.h"
#include "document/qt_strings.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace fauna {

namespace {

void listChanges(QListWidget& list, const Pack& before, const Pack& after) {
    list.clear();
    const Result<CatalogPtr> catalog = compile(after);
    for (const EntityRef& entity : entitiesOf(after))
        if (!sameEntity(before, after, entity)) {
            const QIcon picture = catalog ? thumbnailOf(**catalog, entity) : QIcon();
            (new QListWidgetItem(picture.isNull() ? icon(toQt(nounOf(entity.section))) : picture,
                                 toQt(entityName(after, entity)), &list))
                ->setToolTip(asTip(toQt(entity.text())));
        }
}

void listNotes(QListWidget& list, const Diagnostics& notes) {
    list.clear();
    for (const Diagnostic& note : notes)
        new QListWidgetItem(icon(note.severity == Severity::Note ? "note" : "warning"),
                            QFileInfo(toQt(note.file)).fileName() + ": " + asSentence(note.message), &list);
    list.setHidden(notes.empty());
}

} // namespace

std::optional<bool> confirmImport(QWidget* parent, const Pack& before,
                                  const std::function<PlannedImport(bool replaces)>& plan) {
    auto *added = new QListWidget, *lost = new QListWidget;
    added->setObjectName("added");
    added->setViewMode(QListView::IconMode);
    added->setMovement(QListView::Static);
    added->setResizeMode(QListView::Adjust);
    added->setIconSize({32, 32});
    added->setGridSize({96, 72});
    lost->setObjectName("lost");
    lost->setWordWrap(true);
    QLabel *addedHeading = headingLabel({}), *lostHeading = headingLabel({});
    auto* replaces = new QCheckBox(QObject::tr("&Replace entities that have the same ids"));
    replaces->setObjectName("replace");

    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Import"));
    dialog.resize(640, 520);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(QObject::tr("Import"));
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(addedHeading);
    layout->addWidget(added, 1);
    layout->addWidget(lostHeading);
    layout->addWidget(lost, 1);
    layout->addWidget(replaces);
    layout->addWidget(buttons);

    const auto show = [&] {
        const PlannedImport planned = plan(replaces->isChecked());
        listChanges(*added, before, planned.pack);
        listNotes(*lost, planned.imported.notes);
        addedHeading->setText(QObject::tr("To be added or changed: %1").arg(added->count()));
        lostHeading->setText(planned.imported.notes.empty()
                                 ? QObject::tr("Everything carries over")
                                 : QObject::tr("Guessed, skipped or not carried over"));
    };
    QObject::connect(replaces, &QCheckBox::toggled, &dialog, show);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    show();
    return dialog.exec() == QDialog::Accepted ? std::optional(replaces->isChecked()) : std::nullopt;
}

} // namespace fauna
