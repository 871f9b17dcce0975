#pragma once

#include "delivery/export_job.h"
#include "document/document.h"
#include "jobs/latest_job.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace fauna {

class ExportForm;
class ExportPicture;
class ExportPresets;

/// The one dialog for exports: the pack's presets, the options of one export, and a live picture of it.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    /// `run` makes an export, and says whether it worked. The dialog closes once it has. `agreed` is a file
    /// that the designer has just agreed to replace.
    using Run = std::function<bool(const ExportJob& job, const FilePath& agreed)>;

    /// `fresh` is what "New export" starts as. Its output is proposed by the dialog.
    ExportDialog(const Document& document, ExportPresets& presets, ExportJob fresh, Run run, QWidget* parent);

    /// With no options but those of its kind.
    [[nodiscard]] ExportJob job() const;

private:
    [[nodiscard]] QLayout* makePresetList();
    [[nodiscard]] QLayout* makeFooter();
    void listPresets(int chosenRow);
    void showChosenPreset();
    void followForm();
    void browse();
    /// Makes the chosen preset what the dialog shows now, or adds a new one.
    void keepPreset();
    void accept() override;

    const Document& m_document;
    ExportPresets& m_presets;
    ExportJob m_fresh;
    Run m_run;
    QList<ExportJob> m_listed; ///< They follow "New export" in the list.
    QListWidget* m_list;
    QPushButton* m_delete;
    ExportForm* m_form;
    ExportPicture* m_picture;
    QLabel *m_words, *m_problem;
    QLineEdit *m_output, *m_name;
    QString
        m_proposal; ///< The output that the dialog last proposed. It follows the options until it is changed.
    FilePath m_agreed;
    LatestJob m_previewing{tr("Drawing the export"), QThread::NormalPriority};
};

} // namespace fauna
