#pragma once

#include "base/diagnostic.h"
#include "jobs/worker.h"
#include "lab/arena_report.h"

#include <QTimer>

namespace fauna {

/// The open arena, which lives on a worker, and what its views share.
class ArenaController : public QObject {
    Q_OBJECT
public:
    ArenaController();

    /// The old arena stays if `make` fails.
    void replace(const std::function<Result<Arena>()>& make);
    /// `change` runs on the worker, so it must capture by value.
    void edit(const std::function<void(Arena&)>& change);
    /// Adds a root genome, and selects it.
    void addGenome(const Program& program, const std::string& comment);
    void advance(int steps);
    /// These two block until the worker is done.
    [[nodiscard]] Diagnostics save(const std::string& path);
    [[nodiscard]] LineageStats deedsOfLineage(GenomeId id);

    void look(Box cells, int stride);
    void pick(std::int64_t animal);
    void select(GenomeId genome);

    [[nodiscard]] bool isBusy() const { return m_worker.isBusy(); }
    /// It has been drawn on, or given genomes, comments or rules, since it was made or saved.
    [[nodiscard]] bool isEdited() const { return m_isEdited; }
    [[nodiscard]] const ArenaReport& report() const { return *m_report; }
    // These two trail a running arena by a moment.
    [[nodiscard]] const std::vector<Genome>& genomes() const { return m_genomes; }
    [[nodiscard]] const SampleHistory<Headcount>& history() const { return m_history; }
    /// Null if there is none, or it has been dropped.
    [[nodiscard]] const Genome* selected() const;
    [[nodiscard]] std::int64_t picked() const { return m_request.animal; }

Q_SIGNALS:
    void replaced();
    void failed(const fauna::Diagnostics& problems);
    void reported();
    /// The genomes, the history or the selection have changed.
    void lineagesChanged();

private:
    void run(const std::function<void(Arena&)>& work, bool wantsLineages);
    void take(const std::shared_ptr<const ArenaReport>& report);

    ArenaRequest m_request;
    bool m_isLookOwed = false, m_isEdited = false;
    std::shared_ptr<const ArenaReport> m_report = std::make_shared<ArenaReport>();
    std::vector<Genome> m_genomes;
    SampleHistory<Headcount> m_history;
    GenomeId m_selected = 0;
    QTimer m_lineageDelay;
    Worker<std::optional<Arena>> m_worker;
};

} // namespace fauna
