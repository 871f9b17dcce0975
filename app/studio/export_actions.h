#pragma once

#include "delivery/export_job.h"
#include "document/workspace.h"

#include <QWidget>

class QMenu;

namespace fauna {

class ExportPresets;
class SiteServer;

/// Exports, and playing in a browser. Each explains its own failure in a dialog.
class ExportActions : public QObject {
    Q_OBJECT
public:
    ExportActions(Workspace workspace, QWidget* window);

    /// Opens the export dialog on a new export of that kind.
    void askAndRun(ExportKind kind);
    /// A job that works becomes the first of the pack's presets.
    bool run(const ExportJob& job);
    /// Every preset, or none if one of them cannot be made.
    bool runAll();
    /// The last export again, with no dialog.
    void repeat();
    void listPresets(QMenu& menu);
    /// The selected palette, or else the selection's own.
    void exportPalette();
    void playInBrowser();

Q_SIGNALS:
    /// In passing.
    void reported(const QString& message);
    /// Of an export that was asked for in a dialog, to be read at leisure.
    void announced(const QString& report);

private:
    /// The selected biome or map, or else the one in the preview, or else the pack's first biome.
    [[nodiscard]] EntityRef landInView() const;
    [[nodiscard]] bool isFitToExport();
    [[nodiscard]] ExportJob newJob(ExportKind kind) const;
    /// Makes every job before it writes any, and gives the report. `agreed` is a file that the designer has
    /// just agreed to replace.
    [[nodiscard]] std::optional<QString> deliver(const QList<ExportJob>& jobs, const FilePath& agreed = {});
    [[nodiscard]] bool mayReplace(const std::vector<Output>& files, const FilePath& agreed);

    Document& m_document;
    Selection& m_selection;
    PreviewSettings& m_previewSettings;
    QWidget* m_window;
    ExportPresets* m_presets;
    SiteServer* m_server;
};

} // namespace fauna
