#include "studio/export_progress.h"

#include <QApplication>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <future>

namespace fauna {

std::optional<std::vector<Result<PlannedExport>>>
planWithProgress(const CatalogPtr& catalog, const QList<ExportJob>& jobs, QWidget* window) {
    using namespace std::chrono_literals;
    constexpr auto unnoticed = 250ms, betweenUpdates = 30ms;
    constexpr int steps = 1000;
    std::atomic_int stepsDone = 0;
    std::atomic_bool isCancelled = false;
    // `catalog` may be the document's own pointer, which a reload could change, so the worker has a copy.
    auto work = std::async(std::launch::async, [&, catalog, jobs] {
        std::vector<Result<PlannedExport>> planned;
        const auto report = [&](double done) {
            stepsDone = floorToInt(steps * (countOf(planned) + done) / static_cast<double>(jobs.size()));
            return !isCancelled;
        };
        for (const ExportJob& job : jobs)
            if (report(0))
                planned.push_back(planExport(catalog, job, report));
        return planned;
    });
    if (work.wait_for(unnoticed) == std::future_status::ready)
        return work.get();

    QWidget* modal = QApplication::activeModalWidget();
    QProgressDialog dialog(QObject::tr("Making the export…"), QObject::tr("Cancel"), 0, steps + 1,
                           modal != nullptr ? modal : window);
    dialog.setWindowTitle(QObject::tr("Export"));
    QObject::connect(&dialog, &QProgressDialog::canceled, [&] { isCancelled = true; });
    QTimer updates;
    QObject::connect(&updates, &QTimer::timeout, [&] {
        if (work.wait_for(0s) == std::future_status::ready)
            dialog.accept();
        else
            dialog.setValue(stepsDone);
    });
    updates.start(betweenUpdates);
    if (dialog.exec() != QDialog::Accepted)
        isCancelled = true;
    std::vector<Result<PlannedExport>> planned = work.get();
    return isCancelled ? std::nullopt : std::optional(std::move(planned));
}

} // namespace fauna
