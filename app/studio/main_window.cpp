#include "studio/main_window.h"

#include "bundled/bundled_files.h"
#include "document/qt_strings.h"
#include "inspector/inspector.h"
#include "lab/arena_page.h"
#include "lab/lab.h"
#include "preview/preview.h"
#include "preview/seed_strip.h"
#include "safety/changes_panel.h"
#include "safety/file_safety_notices.h"
#include "studio/busy_indicator.h"
#include "studio/docks.h"
#include "studio/editor_tabs.h"
#include "studio/entity_actions.h"
#include "studio/export_actions.h"
#include "studio/file_actions.h"
#include "studio/pack_tree.h"
#include "studio/problems_panel.h"
#include "studio/recent_packs.h"
#include "widgets/pixel_view.h"
#include "widgets/shrinkable_frame.h"
#include "widgets/theme.h"

#include "document/showcase.h"
#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QUndoView>
#include <QVBoxLayout>

namespace fauna {

MainWindow::MainWindow()
    : m_files(new FileActions(workspace(), this)), m_exports(new ExportActions(workspace(), this)),
      m_notices(new NoticeBar), m_safetyNotices(std::make_unique<FileSafetyNotices>(
                                    m_document, *m_notices, [this] { return m_files->mayDiscard(); })),
      m_entities(new EntityActions(workspace(), this)), m_tabs(new EditorTabs(workspace())),
      m_frame(new ShrinkableFrame(m_tabs)), m_tree(new PackTree(workspace())),
      m_preview(new Preview(workspace())), m_problems(new ProblemsPanel(workspace())) {
    auto* centre = new QVBoxLayout(new QWidget);
    centre->setContentsMargins({});
    centre->setSpacing(0);
    centre->addWidget(m_notices);
    centre->addWidget(m_frame, 1);
    setCentralWidget(centre->parentWidget());
    setAcceptDrops(true);
    resize(1366, 768);
    makeDocks();

    QToolBar& toolBar = *addToolBar(tr("Toolbar"));
    toolBar.setObjectName("toolbar");
    toolBar.setMovable(false);
    toolBar.setIconSize({18, 18});
    toolBar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    makeFileMenu(toolBar);
    makeEditMenu(toolBar);
    makePackMenu();
    makeViewMenu(toolBar);
    makeHelpMenu(toolBar);
    statusBar()->addPermanentWidget(new BusyIndicator);
    QApplication::instance()->installEventFilter(this);

    connect(&m_document, &Document::replaced, this, &MainWindow::showOpening);
    connect(&m_document, &Document::changed, this, &MainWindow::showTitle);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::saved, this, [this] {
        showTitle();
        statusBar()->showMessage(tr("Saved %1").arg(toQt(m_document.stored()->path().string())));
    });
    connect(&m_document, &Document::changed, statusBar(), &QStatusBar::clearMessage);
    for (const auto signal : {&Document::replaced, &Document::saved})
        connect(&m_document, signal, this, [this] {
            if (const StoredPack* stored = m_document.stored())
                rememberPack(toQt(stored->path().string()));
        });
    connect(m_exports, &ExportActions::reported, this,
            [this](const QString& message) { statusBar()->showMessage(message); });

    const auto announce = [this](const QString& report) {
        m_notices->post("exported", report,
                        {{"close-report", tr("Close"), [this] { m_notices->dismiss("exported"); }}});
    };
    connect(m_exports, &ExportActions::announced, this, announce);
    connect(m_files, &FileActions::announced, this, announce);
    connect(&m_document, &Document::changed, this, [this] { m_notices->dismiss("exported"); });

    m_document.start(starterPack());
    setWindowIcon(thumbnailOf(*m_document.catalog(), m_selection.entity()));
    m_playback.setPlaying(true);
}

/// The views hold references to the document, so they go first.
MainWindow::~MainWindow() {
    QApplication::instance()->removeEventFilter(this);
    m_document.blockSignals(true);
    m_document.history().blockSignals(true);
    m_selection.blockSignals(true);
    m_previewSettings.blockSignals(true);
    m_playback.blockSignals(true);
    qDeleteAll(m_docks->all());
    delete m_frame;
}

void MainWindow::makeDocks() {
    using Dock = Docks::Dock;
    auto* history = new QUndoView(&m_document.history());
    history->setEmptyLabel(tr("As opened"));
    history->setUniformItemSizes(true); // Or every edit would measure every step.
    history->setAccessibleName(tr("History"));
    history->setFrameShape(QFrame::NoFrame);

    auto* changes = new ChangesPanel(workspace());
    m_docks = new Docks(*this, {m_tree, m_preview, new Inspector(workspace()), new SeedStrip(workspace()),
                                m_problems, changes, history});
    connect((*m_docks)[Dock::Changes], &QDockWidget::visibilityChanged, changes, &ChangesPanel::setExposed);
    connect(m_tabs, &EditorTabs::turned, this, &MainWindow::makeRoom);

    QDockWidget* problems = (*m_docks)[Dock::Problems];
    connect(m_problems, &ProblemsPanel::counted, problems,
            [this, problems, errorsBefore = 0](int errors, int others) mutable {
                problems->setWindowTitle(errors + others > 0 ? tr("Problems (%1)").arg(errors + others)
                                                             : tr("Problems"));
                // In a stack it would cover the field that is being edited.
                if (std::exchange(errorsBefore, errors) == 0 && errors > 0 && !m_docks->isCompact())
                    m_docks->reveal(Dock::Problems);
            });
    connect(m_files, &FileActions::noted, this, [this](const Diagnostics& notes) {
        m_problems->setNotes(notes);
        if (!notes.empty())
            m_docks->reveal(Dock::Problems);
    });
}

/// Canvases need the preview's width more than it does, and biomes and the lab the strip of seeds.
void MainWindow::makeRoom() {
    const bool isLab = m_tabs->lab() != nullptr && m_tabs->currentWidget() == m_tabs->lab();
    const Section section = m_selection.entity().section;
    m_docks->makeRoom(
        {.width = isLab ? m_tabs->lab()->showsArena() : section == Section::Kits || section == Section::Maps,
         .height = isLab || section == Section::Biomes || section == Section::Maps ||
                   section == Section::Terrains});
}

void MainWindow::setCompact(bool isCompact) {
    m_frame->setYielding(isCompact);
    m_preview->setHugsPicture(!isCompact);
    m_docks->arrange(isCompact);
}

Lab& MainWindow::openLab() {
    return m_tabs->openLab();
}

/// A pack opens on the first animal of its first biome.
void MainWindow::showOpening() {
    m_previewSettings.setDay(0);
    m_notices->dismiss("latest");
    while (m_tabs->count() > 0)
        m_tabs->closePage(0);
    const std::optional<Showcase> showcase = showcaseFor(*m_document.catalog(), {});
    m_selection.select(showcase ? EntityRef{Section::Species, showcase->species.id} : EntityRef{});
}

void MainWindow::showTitle() {
    const StoredPack* stored = m_document.stored();
    const QString place = stored != nullptr ? toQt(stored->path().string()) : tr("not saved yet");
    setWindowTitle(tr("%1[*] (%2) – Faunakit").arg(toQt(entityName(m_document.pack(), {})), place));
    setWindowModified(m_document.isModified());
}

void MainWindow::restoreLayout() {
    QSettings settings;
    findChild<QAction*>("light")->setChecked(settings.value("light").toBool());
    const QSize room = screen()->availableSize();
    // A layout that was made for a much larger or smaller screen would not fit this one.
    if (settings.value("cramped", Docks::isCramped(room)).toBool() != Docks::isCramped(room))
        for (const char* key : {"compact", "geometry", "docks"})
            settings.remove(key);
    const bool isCompact = settings.value("compact", Docks::isCramped(room)).toBool();
    findChild<QAction*>("compact")->setChecked(isCompact);
    if (!restoreGeometry(settings.value("geometry").toByteArray()) &&
        (room.width() <= width() || room.height() <= height())) {
        resize(size().boundedTo(room));
        setWindowState(Qt::WindowMaximized);
    }
    if (!restoreState(settings.value("docks").toByteArray()))
        m_docks->arrange(isCompact);
}

void MainWindow::offerLatestPack() {
    if (const QString path = latestPack(); m_document.stored() == nullptr && !path.isEmpty())
        m_notices->post(
            "latest",
            tr("This is a fresh starter pack. You last worked on %1.").arg(QFileInfo(path).fileName()),
            {{"open-latest", tr("Open it"), [this, path] { m_files->open(path); }},
             {"stay", tr("Stay"), [this] { m_notices->dismiss("latest"); }}});
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted((m_tabs->lab() == nullptr || m_tabs->lab()->arena().mayDiscard()) &&
                       m_files->mayDiscard());
    if (event->isAccepted())
        m_safetyNotices->recovery().drop();
    QSettings settings;
    for (const char* choice : {"light", "compact"})
        settings.setValue(choice, findChild<QAction*>(choice)->isChecked());
    settings.setValue("cramped", Docks::isCramped(screen()->availableSize()));
    settings.setValue("geometry", saveGeometry());
    settings.setValue("docks", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() &&
        std::all_of(urls.begin(), urls.end(), [](const QUrl& url) { return url.isLocalFile(); }))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    event->acceptProposedAction();
    if (paths.size() != 1 || !paths.front().endsWith(".arena", Qt::CaseInsensitive))
        return m_files->takeDropped(paths);
    openLab().showArena();
    openLab().arena().open(paths.front());
}

/// A text field would keep undo and redo to itself. Unless it is being typed in, they belong to the pack. On
/// X11 it would also take Ctrl+E, which repeats an export, for the End key.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* field = qobject_cast<QLineEdit*>(watched);
    const auto* keys = static_cast<QKeyEvent*>(event);
    if (field != nullptr && keys->keyCombination() == QKeyCombination(Qt::ControlModifier, Qt::Key_E))
        return true;
    return field != nullptr && !field->isModified() &&
           (keys->matches(QKeySequence::Undo) || keys->matches(QKeySequence::Redo));
}

} // namespace fauna
