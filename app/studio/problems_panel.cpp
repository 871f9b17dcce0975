#include "studio/problems_panel.h"

#include "analysis/pack_advice.h"
#include "document/qt_strings.h"
#include "widgets/empty_hint.h"
#include "widgets/theme.h"
#include "widgets/wrapping_delegate.h"

#include <QHeaderView>

namespace fauna {

ProblemsPanel::ProblemsPanel(Workspace workspace) : m_workspace(workspace) {
    hintWhenEmpty(*this, tr("No problems."));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setItemDelegateForColumn(1, new WrappingDelegate(*this));
    setVerticalScrollMode(ScrollPerPixel);
    setAccessibleName(tr("Problems"));
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    m_delay.setSingleShot(true);
    m_delay.setInterval(250);
    connect(&m_delay, &QTimer::timeout, this, &ProblemsPanel::seekAdvice);
    connect(&workspace.document, &Document::changed, this, [this] {
        // Advice on the pack as it was is of no use, and working it out would slow a drag.
        m_job.cancel();
        m_delay.start();
    });
    connect(&workspace.document, &Document::replaced, this, [this] {
        m_advice.clear();
        setNotes({});
    });
    const auto jump = [this](QTreeWidgetItem* item) {
        const Path& path = m_shown[indexOfTopLevelItem(item)].path;
        const EntityRef entity = entityAt(path);
        if (!path.empty() && contains(m_workspace.document.pack(), entity))
            m_workspace.selection.select(entity, {path.begin() + countOf(entity.path()), path.end()});
    };
    connect(this, &QTreeWidget::itemClicked, this, jump);
    connect(this, &QTreeWidget::itemActivated, this, jump);
}

void ProblemsPanel::setNotes(Diagnostics notes) {
    const QUndoStack& history = m_workspace.document.history();
    m_notes = std::move(notes);
    m_notedAt = history.index();
    m_notedStep = history.command(m_notedAt - 1);
    refresh();
}

void ProblemsPanel::seekAdvice() {
    m_job.start(
        [catalog = m_workspace.document.catalog(),
         isStale = m_workspace.document.isStale()](const std::atomic_bool& cancelled) {
            return isStale ? Diagnostics{} : adviceOn(*catalog, cancelled);
        },
        [this](const Diagnostics& advice) {
            m_advice = advice;
            refresh();
        });
}

void ProblemsPanel::refresh() {
    const QUndoStack& history = m_workspace.document.history();
    const bool isUndone = history.index() < m_notedAt || history.command(m_notedAt - 1) != m_notedStep;
    m_shown = isUndone ? Diagnostics() : m_notes;
    append(m_shown, m_workspace.document.problemsWith(m_advice));
    std::stable_sort(m_shown.begin(), m_shown.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.severity > b.severity; });
    clear();
    int errors = 0;
    for (const Diagnostic& problem : m_shown) {
        const QString file = toQt(problem.file).section('/', problem.path.empty() ? -1 : -2);
        auto* item =
            new QTreeWidgetItem(this, {file + ":" + QString::number(problem.line), toQt(problem.message)});
        item->setIcon(0, icon(toQt(nameOf(problem.severity))));
        item->setToolTip(1, asTip(toQt(describe(problem))));
        errors += problem.severity == Severity::Error ? 1 : 0;
    }
    Q_EMIT counted(errors, countOf(m_shown) - errors);
}

} // namespace fauna
