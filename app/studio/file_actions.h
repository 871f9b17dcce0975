#pragma once

#include "document/model.h"

#include <QWidget>

namespace fauna {

/// Opening, saving, importing and exporting. Each explains its own failure in a dialog, and says whether it
/// worked. Those that take no path ask for one.
class FileActions : public QObject {
    Q_OBJECT
public:
    FileActions(Workspace workspace, QWidget* window);

    /// Offers to save unsaved edits. False if the designer would rather go back.
    bool mayDiscard();

    void startNew(const Pack& pack);
    bool open(const QString& path);
    bool openFolder();
    bool openExport();
    bool save();
    bool saveAs();
    bool saveInto(const QString& folder);
    bool importFiles(const QStringList& paths);
    bool import();
    bool exportTo(const QString& path);
    bool exportPack();
    bool exportSite();
    bool exportSheet();
    bool exportGif();
    /// The selected palette, or else the selection's own.
    bool exportPalette();

    /// Opens a dropped pack, or imports dropped files.
    void takeDropped(const QStringList& paths);

Q_SIGNALS:
    void reported(const QString& message);
    void noted(const fauna::Diagnostics& notes);

private:
    /// Lays a file over the population chart, if it is a series.
    bool laySeries(const QString& path);
    /// What the selection shows; nothing, after saying why, if there is none.
    [[nodiscard]] std::optional<Model> modelToExport();
    bool write(const QString& path, std::string bytes);
    /// Makes a half-typed field count.
    void finishTyping();
    [[nodiscard]] bool isFitToExport();
    [[nodiscard]] QString nearbyPath(const QString& name) const;

    Document& m_document;
    Viewpoint& m_viewpoint;
    QWidget* m_window;
};

} // namespace fauna
