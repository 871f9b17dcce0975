#include "studio/main_window.h"

#include "bundled/bundled_files.h"
#include "document/qt_strings.h"
#include "modelling/clipping.h"
#include "preview/preview.h"
#include "studio/command_palette.h"
#include "studio/docks.h"
#include "studio/editor_tabs.h"
#include "studio/entity_actions.h"
#include "studio/export_actions.h"
#include "studio/file_actions.h"
#include "studio/level_actions.h"
#include "studio/message_boxes.h"
#include "studio/pack_tree.h"
#include "studio/recent_packs.h"
#include "studio/shortcut_list.h"
#include "widgets/commands.h"
#include "widgets/number_field.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QRandomGenerator>
#include <QToolBar>

#include <QCoreApplication>
#include <QProcess>
#include <limits>

// Every action of the window. Those with a name have the icon of that name too, if there is one.
namespace fauna {
namespace {

template <class Run>
QAction* add(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys,
             const Run& run) {
    auto* action = new QAction(icon(name), text, menu.parentWidget());
    action->setObjectName(name);
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, &menu, [run] { run(); });
    menu.addAction(action);
    return action;
}

template <class Follow>
QAction* addSwitch(QMenu& menu, const QString& name, const QString& text, Follow follow) {
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, &menu, follow);
    return action;
}

QKeySequence keys(const char* text) {
    return {QString(text)};
}

void addVisions(QMenu& menu, PreviewSettings& previewSettings) {
    auto* group = new QActionGroup(&menu);
    for (std::size_t index = 0; index < visionNames.size(); ++index) {
        const auto vision = static_cast<Vision>(index);
        QAction* action =
            group->addAction(add(menu, "see-" + toQt(nameOf(vision)), toQt(asWords(nameOf(vision))), {},
                                 [&previewSettings, vision] { previewSettings.setVision(vision); }));
        action->setCheckable(true);
        action->setChecked(vision == previewSettings.vision());
        QObject::connect(
            &previewSettings, &PreviewSettings::visionChanged, action,
            [&previewSettings, action, vision] { action->setChecked(vision == previewSettings.vision()); });
    }
}

} // namespace

void MainWindow::makeFileMenu(QToolBar& toolBar) {
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New pack from the starter"), QKeySequence::New,
        [this] { m_files->startNew(starterPack()); });
    add(menu, "new-empty", tr("New e&mpty pack"), {}, [this] { m_files->startNew({}); });
    add(menu, "new-window", tr("New win&dow"), keys("Ctrl+Shift+N"),
        [] { QProcess::startDetached(QCoreApplication::applicationFilePath(), {}); });
    toolBar.addAction(add(menu, "open", tr("&Open…"), QKeySequence::Open, [this] { m_files->openFolder(); }));
    add(menu, "open-export", tr("Open an e&xport…"), {}, [this] { m_files->openExport(); });
    QMenu* recent = menu.addMenu(tr("Open rec&ent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        listRecentPacks(*recent, [this](const QString& path) { m_files->open(path); });
    });
    menu.addSeparator();
    toolBar.addAction(add(menu, "save", tr("&Save"), QKeySequence::Save, [this] { m_files->save(); }));
    add(menu, "review", tr("Review the &changes"), keys("Ctrl+Alt+S"),
        [this] { m_docks->reveal(Docks::Dock::Changes, height() / 2); });
    add(menu, "save-as", tr("Save &as…"), keys("Ctrl+Shift+S"), [this] { m_files->saveAs(); });
    menu.addSeparator();
    toolBar.addAction(add(menu, "import", tr("&Import…"), keys("Ctrl+I"), [this] { m_files->import(); }));
    add(menu, "import-folder", tr("Import a &folder…"), {}, [this] { m_files->importFolder(); });
    const QList<QAction*> onImportedMap{add(menu, "import-level-again", tr("Import this map's level again"),
                                            keys("Ctrl+Shift+I"),
                                            [this] { m_files->levels().importAgain(); }),
                                        add(menu, "correct-level-tiles", tr("Correct this map's tiles…"), {},
                                            [this] { m_files->levels().correctTiles(); })};
    const auto enableOnImportedMap = [this, onImportedMap] {
        for (QAction* action : onImportedMap)
            action->setEnabled(m_files->levels().hasImportedMap());
    };
    connect(&m_selection, &Selection::selected, this, enableOnImportedMap);
    connect(&m_document, &Document::changed, this, enableOnImportedMap);
    toolBar.addAction(add(menu, "export", tr("&Export…"), keys("Ctrl+Shift+E"),
                          [this] { m_exports->askAndRun(ExportKind::Pack); }));
    add(menu, "export-site", tr("Export a &web site…"), {},
        [this] { m_exports->askAndRun(ExportKind::Site); });
    add(menu, "export-sheet", tr("Export s&prite sheets…"), {},
        [this] { m_exports->askAndRun(ExportKind::Sheet); });
    add(menu, "export-gif", tr("Export a &GIF of a clip…"), {},
        [this] { m_exports->askAndRun(ExportKind::Gif); });
    add(menu, "export-scene", tr("Export a GIF of the sce&ne…"), {},
        [this] { m_exports->askAndRun(ExportKind::Scene); });
    add(menu, "export-palette", tr("Export a pa&lette…"), {}, [this] { m_exports->exportPalette(); });
    add(menu, "export-again", tr("&Repeat the last export"), keys("Ctrl+E"), [this] { m_exports->repeat(); });
    QMenu* presets = menu.addMenu(tr("Export prese&ts"));
    connect(presets, &QMenu::aboutToShow, this, [this, presets] { m_exports->listPresets(*presets); });
    add(menu, "play-in-browser", tr("Play in &browser"), keys("Ctrl+F5"),
        [this] { m_exports->playInBrowser(); });
    menu.addSeparator();
    add(menu, "quit", tr("&Quit"), keys("Ctrl+Q"), [this] { close(); });
    toolBar.addSeparator();
}

void MainWindow::makeEditMenu(QToolBar& toolBar) {
    QMenu& menu = *menuBar()->addMenu(tr("&Edit"));
    const auto addStep = [&](QAction* action, const QString& name, const QString& text,
                             const QList<QKeySequence>& shortcuts) {
        action->setObjectName(name);
        action->setIcon(icon(name));
        action->setIconText(text);
        action->setToolTip(text);
        action->setShortcuts(shortcuts);
        menu.addAction(action);
        toolBar.addAction(action);
    };
    addStep(m_document.history().createUndoAction(this), "undo", tr("Undo"), {keys("Ctrl+Z")});
    addStep(m_document.history().createRedoAction(this), "redo", tr("Redo"),
            {keys("Ctrl+Shift+Z"), keys("Ctrl+Y")});
    menu.addSeparator();
    // These act on whatever is selected. Their shortcuts belong to the tree and to each page.
    const auto isInsideEntity = [this] {
        return m_selection.path().size() > 1 &&
               !copyFrom(m_document.pack(), m_selection.items()).items.empty();
    };
    add(menu, "cut-selection", tr("Cu&t\tCtrl+X"), {}, [this, isInsideEntity] {
        if (!isInsideEntity())
            return m_entities->cut();
        copyItems(m_document.pack(), m_selection.items());
        deleteItems(workspace(), PackItems(m_selection.items()));
    });
    add(menu, "copy-selection", tr("&Copy\tCtrl+C"), {}, [this, isInsideEntity] {
        if (!isInsideEntity())
            return m_entities->copy();
        copyItems(m_document.pack(), m_selection.items());
    });
    add(menu, "paste-selection", tr("&Paste\tCtrl+V"), {}, [this] { pasteItems(workspace(), this); });
    menu.addSeparator();
    add(menu, "find", tr("&Find in the pack"), QKeySequence::Find, [this] { m_tree->focusSearch(); });
    toolBar.addSeparator();
}

void MainWindow::makePackMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("&Pack"));
    for (const Section section : {Section::Species, Section::Biomes, Section::Maps, Section::Terrains,
                                  Section::Kits, Section::Gaits, Section::Palettes}) {
        const QString noun = toQt(nounOf(section));
        add(menu, "new-" + noun, tr("New &%1…").arg(noun), {}, [this, section] { m_entities->add(section); });
    }
    QMenu& standard = *menu.addMenu(tr("&Change a standard terrain"));
    for (const std::string& id : idsOf(standardTerrains()))
        add(standard, "change-" + toQt(id), tr("Change %1").arg(toQt(id)), {},
            [this, id] { m_entities->changeStandardTerrain(id); });
    add(menu, "invent", tr("&Invent a beast"), keys("Ctrl+B"), [this] { m_entities->invent(); });
    add(menu, "borrow", tr("B&orrow from the starter or another pack…"), keys("Ctrl+Shift+B"),
        [this] { m_entities->borrow(); });
    menu.addSeparator();
    const QList<QAction*> onSelection{
        add(menu, "duplicate", tr("&Duplicate…"), keys("Ctrl+D"), [this] { m_entities->duplicate(); }),
        add(menu, "rename", tr("&Rename…"), keys("F2"), [this] { m_entities->rename(); }),
        add(menu, "delete", tr("De&lete"), {}, [this] { m_entities->remove(); })};
    connect(&m_selection, &Selection::selected, this, [this, onSelection] {
        for (QAction* action : onSelection)
            action->setEnabled(!m_selection.entity().isSettings());
    });
    // The tree has a Delete of its own, whose key works only there.
    m_tree->addActions(menu.actions());
    m_tree->removeAction(onSelection.back());
    m_tree->addAction(makeCommand(*this, "delete-entities", tr("Delete"), QKeySequence::Delete,
                                  [this] { m_entities->remove(); }));
    m_tree->addActions(
        {makeCommand(*this, "cut-entities", tr("Cut"), QKeySequence::Cut, [this] { m_entities->cut(); }),
         makeCommand(*this, "copy-entities", tr("Copy"), QKeySequence::Copy, [this] { m_entities->copy(); }),
         makeCommand(*this, "paste-entities", tr("Paste"), QKeySequence::Paste,
                     [this] { pasteItems(workspace(), this); })});
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);

    QMenu* page = menuBar()->addMenu(tr("Ed&itor"));
    connect(page, &QMenu::aboutToShow, this, [this, page] {
        page->clear();
        if (m_tabs->currentWidget() != nullptr)
            page->addActions(m_tabs->currentWidget()->actions());
        if (page->isEmpty())
            page->addAction(tr("This page has no commands of its own"))->setEnabled(false);
    });
}

void MainWindow::makeViewMenu(QToolBar& toolBar) {
    // A rerolled seed is short enough to remember.
    constexpr Seed rerollBelow = 100000;
    QMenu& menu = *menuBar()->addMenu(tr("&View"));
    auto* seed = new NumberField({0, std::numeric_limits<Seed>::max()}, true);
    seed->setObjectName("seed");
    seed->setAccessibleName(tr("Seed"));
    seed->setFixedWidth(fontMetrics().horizontalAdvance("00000000000") + 8);
    seed->setValue(m_previewSettings.seed());
    connect(seed, &NumberField::edited, this,
            [this](double value) { m_previewSettings.setSeed(static_cast<Seed>(value)); });
    connect(&m_previewSettings, &PreviewSettings::seedChanged, seed,
            [this, seed] { seed->setValue(m_previewSettings.seed()); });
    toolBar.addWidget(plainLabel(tr(" Seed ")));
    toolBar.addWidget(seed);
    toolBar.addAction(add(menu, "reroll", tr("&Reroll"), keys("Ctrl+R"), [this] {
        m_previewSettings.setSeed(
            (m_previewSettings.seed() + QRandomGenerator::global()->bounded(Seed{1}, rerollBelow)) %
            rerollBelow);
    }));
    toolBar.addSeparator();
    toolBar.addAction(add(menu, "lab", tr("La&b"), keys("Ctrl+L"), [this] { openLab(); }));
    add(menu, "play", tr("&Play or pause"), keys("F5"),
        [this] { m_playback.setPlaying(!m_playback.isPlaying()); });
    add(menu, "show-animal", tr("Preview the &animal"), keys("Ctrl+1"),
        [this] { m_preview->setMode(Preview::Mode::Animal); });
    add(menu, "show-world", tr("Preview the &world"), keys("Ctrl+2"),
        [this] { m_preview->setMode(Preview::Mode::World); });
    add(menu, "show-map", tr("Preview the &map"), keys("Ctrl+3"),
        [this] { m_preview->setMode(Preview::Mode::Map); });
    menu.addActions(m_preview->actions());
    addVisions(*menu.addMenu(tr("&See as")), m_previewSettings);
    menu.addSeparator();
    for (QDockWidget* dock : m_docks->all())
        menu.addAction(dock->toggleViewAction());
    add(menu, "close-page", tr("&Close this page"), keys("Ctrl+W"),
        [this] { m_tabs->closePage(m_tabs->currentIndex()); });
    add(menu, "close-others", tr("Close the &other pages"), {}, [this] {
        for (int page = m_tabs->count() - 1; page >= 0; --page)
            if (page != m_tabs->currentIndex())
                m_tabs->closePage(page);
    });
    QAction* compact =
        addSwitch(menu, "compact", tr("Layout for a small scree&n"), [this](bool isOn) { setCompact(isOn); });
    add(menu, "reset-layout", tr("Reset the &layout"), {},
        [this, compact] { setCompact(compact->isChecked()); });
    addSwitch(menu, "light", tr("Light &theme"),
              [](bool isLight) { applyTheme(isLight ? Theme::Light : Theme::Dark); });
}

void MainWindow::makeHelpMenu(QToolBar& toolBar) {
    QMenu& menu = *menuBar()->addMenu(tr("&Help"));
    QAction* commands = add(menu, "commands", tr("&Go to a command or entity…"), keys("Ctrl+P"), [this] {
        CommandPalette(commandsToOpen(workspace()) + commandsIn(*menuBar()), this).offer();
    });
    commands->setIconText(tr("Go to"));
    toolBar.addAction(commands);
    add(menu, "shortcuts", tr("&Keyboard shortcuts"), keys("F1"),
        [this] { showShortcuts(commandsIn(*menuBar()), this); });
    add(menu, "about", tr("&About Faunakit"), {}, [this] {
        ask(this, QMessageBox::Information, tr("Faunakit %1").arg(FAUNAKIT_VERSION),
            tr("Faunakit's code is under the MIT licence. This program links Qt Charts, so it is distributed "
               "under the GNU GPL, version 3. The runtime that games ship links no Qt."));
    });
}

} // namespace fauna
