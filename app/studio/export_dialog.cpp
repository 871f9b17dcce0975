#include "studio/export_dialog.h"

#include "document/qt_strings.h"
#include "studio/export_form.h"
#include "studio/export_picture.h"
#include "studio/export_presets.h"
#include "studio/message_boxes.h"
#include "widgets/theme.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace fauna {
namespace {

/// Empty for a job that writes into a folder.
QString extensionOf(const ExportJob& job) {
    if (job.kind == ExportKind::Sheet)
        return job.takesAllSpecies || job.species.size() != 1 ? "" : ".png";
    return std::array{".yaml", "", "", ".gif", ".gif"}[indexOf(job.kind)];
}

QString proposedNameOf(const ExportJob& job, const Pack& pack) {
    const std::string packId = toId(entityName(pack, {}));
    const std::string species =
        job.species.size() == 1 && !job.takesAllSpecies ? job.species.front() : packId + "_sheets";
    const std::array stems{packId, packId + "_site", species,
                           species + (job.clip.empty() ? "" : "_" + toId(job.clip)),
                           job.scene.biome + job.scene.map};
    return toQt(stems[indexOf(job.kind)]) + extensionOf(job);
}

ExportJob withOnlyItsOwnOptions(const ExportJob& job) {
    ExportJob own{job.kind, job.output};
    if (job.kind == ExportKind::Scene) {
        own.scene = job.scene;
        own.scale = job.scale;
    } else if (job.kind == ExportKind::Site) {
        own.scene = job.scene;
    } else if (job.kind == ExportKind::Sheet || job.kind == ExportKind::Gif) {
        own = job;
        own.scene = {};
        own.takesAllSpecies = job.takesAllSpecies && job.kind == ExportKind::Sheet;
    }
    return own;
}

} // namespace

ExportDialog::ExportDialog(const Document& document, ExportPresets& presets, ExportJob fresh, Run run,
                           QWidget* parent)
    : QDialog(parent), m_document(document), m_presets(presets), m_fresh(std::move(fresh)),
      m_run(std::move(run)), m_list(new QListWidget), m_delete(new QPushButton(tr("Delete"))),
      m_form(new ExportForm(document.catalog())), m_picture(new ExportPicture), m_words(hintLabel()),
      m_problem(warningLabel()), m_output(new QLineEdit), m_name(new QLineEdit) {
    setWindowTitle(tr("Export"));
    m_words->setObjectName("export-words");
    m_problem->setObjectName("export-problem");
    connect(m_form, &ExportForm::changed, this, &ExportDialog::followForm);
    auto* options = new QScrollArea;
    options->setWidget(m_form);
    options->setWidgetResizable(true);
    options->setFrameShape(QFrame::NoFrame);
    options->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    options->setFixedWidth(26 * fontMetrics().height());
    auto* picture = new QVBoxLayout;
    picture->addWidget(m_picture, 1);
    picture->addWidget(m_words);
    picture->addWidget(m_problem);

    auto* layout = new QGridLayout(this);
    layout->addLayout(makePresetList(), 0, 0, 2, 1);
    layout->addWidget(options, 0, 1);
    layout->addLayout(picture, 0, 2);
    layout->addLayout(makeFooter(), 1, 1, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(2, 1);
    layout->setSpacing(12);
    resize(QSize(1180, 640).boundedTo(parent->size()));
    listPresets(0);
}

QLayout* ExportDialog::makePresetList() {
    m_list->setObjectName("export-presets");
    m_list->setAccessibleName(tr("Presets"));
    m_list->setFixedWidth(10 * fontMetrics().height());
    m_list->setWordWrap(true);
    m_list->setSpacing(2);
    m_list->setAlternatingRowColors(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::currentRowChanged, this, &ExportDialog::showChosenPreset);
    m_delete->setObjectName("delete-preset");
    m_delete->setAutoDefault(false);
    connect(m_delete, &QPushButton::clicked, this, [this] {
        m_presets.forget(m_listed[m_list->currentRow() - 1]);
        listPresets(0);
    });
    auto* column = new QVBoxLayout;
    column->addWidget(headingLabel(tr("Presets")));
    column->addWidget(m_list, 1);
    column->addWidget(m_delete);
    return column;
}

QLayout* ExportDialog::makeFooter() {
    m_output->setObjectName("export-output");
    m_output->setAccessibleName(tr("Where to write it"));
    m_name->setObjectName("export-name");
    m_name->setAccessibleName(tr("Name of the preset"));
    m_name->setPlaceholderText(tr("Name it to keep it for good"));
    auto* browse = new QPushButton(tr("Browse…"));
    connect(browse, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* keep = new QPushButton(tr("Save preset"));
    keep->setObjectName("save-preset");
    connect(keep, &QPushButton::clicked, this, [this] {
        keepPreset();
        listPresets(1);
    });
    for (QPushButton* button : {browse, keep})
        button->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Export"));
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_output, &QLineEdit::textChanged, this, [keep, buttons](const QString& path) {
        for (QPushButton* button : {keep, buttons->button(QDialogButtonBox::Ok)})
            button->setDisabled(path.trimmed().isEmpty());
    });

    auto* grid = new QGridLayout;
    grid->addWidget(plainLabel(tr("Write to")), 0, 0);
    grid->addWidget(m_output, 0, 1, 1, 2);
    grid->addWidget(browse, 0, 3);
    grid->addWidget(plainLabel(tr("Preset")), 1, 0);
    grid->addWidget(m_name, 1, 1);
    grid->addWidget(keep, 1, 2);
    grid->addWidget(buttons, 1, 3);
    grid->setColumnStretch(1, 1);
    grid->setSpacing(8);
    return grid;
}

void ExportDialog::listPresets(int chosenRow) {
    {
        const QSignalBlocker quiet(m_list);
        m_listed = m_presets.jobs();
        m_list->clear();
        m_list->addItem(new QListWidgetItem(icon("add"), tr("New export")));
        for (const ExportJob& preset : m_listed)
            (new QListWidgetItem(titleOf(preset), m_list))->setToolTip(asTip(toQt(preset.output)));
        m_list->setCurrentRow(chosenRow);
    }
    showChosenPreset();
}

void ExportDialog::showChosenPreset() {
    const bool isNew = m_list->currentRow() <= 0;
    ExportJob shown = isNew ? m_fresh : m_listed[m_list->currentRow() - 1];
    // A preset has only the options of its kind, so the rest start as a new export's do.
    if (shown.kind != ExportKind::Scene && shown.kind != ExportKind::Site)
        shown.scene = m_fresh.scene;
    // A site of the first release opens on the pack's first biome.
    if (const BiomePlan* usual = defaultBiome(*m_document.catalog());
        usual != nullptr && (shown.scene.biome + shown.scene.map).empty())
        shown.scene.biome = usual->id;
    if (shown.species.empty() && !shown.takesAllSpecies)
        shown.species = m_fresh.species;
    m_delete->setEnabled(!isNew);
    m_proposal.clear();
    m_output->setText(toQt(shown.output));
    m_name->setText(toQt(shown.name));
    m_form->showJob(shown);
    followForm();
}

void ExportDialog::followForm() {
    if (m_output->text() == m_proposal)
        m_output->setText(m_proposal =
                              pathBeside(m_document, proposedNameOf(m_form->job(), m_document.pack())));
    const auto preview = [catalog = m_document.catalog(), wanted = job()](const std::atomic_bool& cancelled) {
        return previewExport(catalog, wanted, [&](double /*done*/) { return !cancelled; });
    };
    m_previewing.start(preview, [this](const Result<ExportPreview>& made) {
        m_picture->showFilm(made ? made->film : Film{});
        m_words->setText(made ? toQt(made->words) : QString());
        showWarnings(*m_problem,
                     made ? QStringList() : QStringList{asSentence(made.problems.front().message)});
    });
}

ExportJob ExportDialog::job() const {
    ExportJob job = withOnlyItsOwnOptions(m_form->job());
    QString path = QDir(pathBeside(m_document, {})).absoluteFilePath(m_output->text().trimmed());
    const bool isFolderOfSheets =
        job.kind == ExportKind::Sheet && (path.endsWith('/') || QFileInfo(path).isDir());
    if (!isFolderOfSheets && !path.endsWith(extensionOf(job), Qt::CaseInsensitive))
        path += extensionOf(job);
    job.output = path.toStdString();
    job.name = m_name->text().trimmed().toStdString();
    return job;
}

void ExportDialog::browse() {
    const QString extension = extensionOf(m_form->job());
    const QString path =
        extension.isEmpty()
            ? QFileDialog::getExistingDirectory(this, tr("Choose a folder"), pathBeside(m_document, {}))
            : QFileDialog::getSaveFileName(this, tr("Export"), m_output->text(), "*" + extension);
    if (path.isEmpty())
        return;
    m_output->setText(path);
    // The file dialog has asked about the name as it was typed, and about no other.
    m_agreed = path.toStdString();
}

void ExportDialog::keepPreset() {
    const ExportJob kept = job();
    if (m_list->currentRow() > 0) {
        const ExportJob& before = m_listed[m_list->currentRow() - 1];
        if (before.name != kept.name || (kept.name.empty() && before.output != kept.output))
            m_presets.forget(before);
    }
    m_presets.remember(kept);
}

void ExportDialog::accept() {
    if (!m_run(job(), m_agreed))
        return;
    keepPreset();
    QDialog::accept();
}

} // namespace fauna
