#include "lab/arena_controller.h"

#include "evolve/arena/arena_file.h"
#include "lab/run_bar.h"
#include "save/export_writer.h"

namespace fauna {

ArenaController::ArenaController() {
    m_lineageDelay.setSingleShot(true);
    m_lineageDelay.setInterval(400);
    connect(&m_lineageDelay, &QTimer::timeout, this, [this] { run({}, true); });
}

void ArenaController::replace(const std::function<Result<Arena>()>& make) {
    m_worker.ask(
        [make](std::optional<Arena>& arena) {
            Result<Arena> made = make();
            if (made)
                arena = std::move(made.value);
            return std::pair(made.problems,
                             arena ? std::make_shared<const ArenaReport>(*arena, ArenaRequest{{}, 1, 0, true})
                                   : nullptr);
        },
        [this](const auto& outcome) {
            Q_EMIT failed(outcome.first);
            if (hasErrors(outcome.first))
                return;
            m_isEdited = false;
            m_selected = 0;
            m_request.animal = 0;
            take(outcome.second);
            Q_EMIT replaced();
        });
}

void ArenaController::edit(const std::function<void(Arena&)>& change) {
    m_isEdited = true;
    run(change, true);
}

void ArenaController::addGenome(const Program& program, const std::string& comment) {
    m_isEdited = true;
    m_worker.ask(
        [=](std::optional<Arena>& arena) {
            return arena ? arena->genomes().addRoot(program, comment, arena->steps()) : 0;
        },
        [this](GenomeId id) {
            m_selected = id;
            run({}, true);
        });
}

void ArenaController::advance(int steps) {
    m_isEdited = true;
    run(
        [steps](Arena& arena) {
            stepBriefly(steps, [&] {
                arena.step();
                return !arena.hasStopped();
            });
        },
        false);
    if (!m_lineageDelay.isActive())
        m_lineageDelay.start();
}

Diagnostics ArenaController::save(const std::string& path) {
    Diagnostics problems = m_worker.wait([&](std::optional<Arena>& arena) {
        return arena ? writeOutputs({{path, encodeArena(*arena)}}) : Diagnostics();
    });
    m_isEdited = m_isEdited && hasErrors(problems);
    return problems;
}

LineageStats ArenaController::deedsOfLineage(GenomeId id) {
    return m_worker.wait([id](const std::optional<Arena>& arena) {
        return arena ? arena->genomes().deedsOfLineage(id) : LineageStats();
    });
}

void ArenaController::look(Box cells, int stride) {
    m_request.cells = cells;
    m_request.stride = stride;
    m_isLookOwed = isBusy();
    if (!m_isLookOwed)
        run({}, false);
}

void ArenaController::pick(std::int64_t animal) {
    m_request.animal = animal;
    run({}, true);
}

void ArenaController::select(GenomeId genome) {
    if (std::exchange(m_selected, genome) != genome)
        Q_EMIT lineagesChanged();
}

const Genome* ArenaController::selected() const {
    const auto found = std::lower_bound(m_genomes.begin(), m_genomes.end(), m_selected,
                                        [](const Genome& genome, GenomeId id) { return genome.id < id; });
    return found != m_genomes.end() && found->id == m_selected ? &*found : nullptr;
}

void ArenaController::run(const std::function<void(Arena&)>& work, bool wantsLineages) {
    m_request.wantsLineages = wantsLineages;
    m_isLookOwed = false;
    m_worker.ask(
        [work, request = m_request](std::optional<Arena>& arena) {
            if (arena && work)
                work(*arena);
            return arena ? std::make_shared<const ArenaReport>(*arena, request) : nullptr;
        },
        [this](const std::shared_ptr<const ArenaReport>& report) { take(report); });
}

void ArenaController::take(const std::shared_ptr<const ArenaReport>& report) {
    if (report == nullptr)
        return;
    m_report = report;
    if (report->genomes) {
        m_genomes = *report->genomes;
        m_history = report->history;
        Q_EMIT lineagesChanged();
    }
    Q_EMIT reported();
    if (m_isLookOwed && !isBusy())
        run({}, false);
}

} // namespace fauna
