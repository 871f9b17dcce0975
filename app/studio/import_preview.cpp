#include "studio/import_preview.h"

#include "catalog/compile.h"
#include "document/strings.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace fauna {

bool confirmImport(QWidget* parent, const Pack& before, const Pack& after, const Diagnostics& notes) {
    auto *added = new QListWidget, *lost = new QListWidget;
    added->setObjectName("added");
    added->setViewMode(QListView::IconMode);
    added->setMovement(QListView::Static);
    added->setResizeMode(QListView::Adjust);
    added->setIconSize({32, 32});
    added->setGridSize({96, 72});
    const Result<CatalogPtr> catalog = compile(after);
    for (const EntityRef& entity : entitiesOf(after))
        if (!contains(before, entity)) {
            const QIcon picture = catalog ? thumbnailOf(**catalog, entity) : QIcon();
            (new QListWidgetItem(picture.isNull() ? icon(toQt(nounOf(entity.section))) : picture,
                                 toQt(entityName(after, entity)), added))
                ->setToolTip(asTip(toQt(entity.text())));
        }
    lost->setObjectName("lost");
    lost->setWordWrap(true);
    for (const Diagnostic& note : notes)
        new QListWidgetItem(icon(note.severity == Severity::Note ? "note" : "warning"),
                            asSentence(note.message), lost);

    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Import"));
    dialog.resize(640, 520);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(QObject::tr("Import"));
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(headingLabel(QObject::tr("To be added: %1").arg(added->count())));
    layout->addWidget(added, 1);
    layout->addWidget(headingLabel(notes.empty() ? QObject::tr("Everything carries over")
                                                 : QObject::tr("Guessed, or not carried over")));
    layout->addWidget(lost, 1);
    lost->setHidden(notes.empty());
    layout->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace fauna
