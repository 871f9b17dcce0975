#include "kit/kit_toolbar.h"

#include "document/qt_strings.h"
#include "kit/kit_canvas.h"
#include "modelling/kit_bones.h"
#include "widgets/commands.h"
#include "widgets/theme.h"

#include <QFileDialog>
#include <QImageReader>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QTabBar>
#include <QToolButton>

namespace fauna {

KitToolBar::KitToolBar(KitEditorContext& context, KitCanvas& canvas, QWidget& page)
    : m_context(context), m_page(page), m_mode(segmentedSwitch({tr("Shape"), tr("Animate")})) {
    m_mode->setObjectName("mode");
    m_mode->setAccessibleName(tr("Mode"));
    addWidget(m_mode);
    addSeparator();
    QTabBar* sides = segmentedSwitch({tr("Side"), tr("Top"), tr("Front")});
    sides->setObjectName("side");
    sides->setAccessibleName(tr("View"));
    connect(sides, &QTabBar::currentChanged, this,
            [this](int index) { Q_EMIT sideChanged(static_cast<OrthoSide>(index)); });
    addWidget(sides);
    const qsizetype inBothModes = actions().size();
    connect(m_mode, &QTabBar::currentChanged, this, [this, inBothModes] {
        for (QAction* action : actions().mid(inBothModes))
            action->setVisible(!isAnimating());
        Q_EMIT modeChanged();
    });
    addSeparator();
    QMenu* additions = makeAddMenu(canvas);
    additions->setTitle(tr("Add"));
    addMenu(tr("Add"), additions);

    addClipboardCommands();
    m_mirror = command("mirror", tr("Mirror"), "Ctrl+M", [this] {
        m_context.workspace.document.edit(tr("Mirror"), [&](Pack& pack) {
            for (const PackItem& item : m_context.selectedItems())
                pack.kits.at(item.entity.id).update([&](Kit& kit) { toggleMirror(kit, item.path); });
            fitToKit(pack, m_context.entity.id);
        });
    });
    m_mirror->setCheckable(true);
    addAction(m_mirror);
    auto* parents = new QMenu(this);
    connect(parents, &QMenu::aboutToShow, this, [this, parents] { listParents(*parents); });
    m_parent = addMenu(tr("Hang from"), parents);
    m_delete = command("delete-part", tr("Delete"), "Del", [&canvas] { canvas.deleteSelected(); });
    addAction(m_delete);
    addMenu(tr("Trace"), makeReferenceMenu(canvas));
    m_rename = command("rename-part", tr("Rename…"), "Shift+F2", [this] { renameSelected(); });
    for (const auto& [name, text, keys, step] :
         {std::tuple{"move-up", tr("Move up"), "Alt+Up", -1}, {"move-down", tr("Move down"), "Alt+Down", 1}})
        m_forLists << command(name, text, keys, [this, label = text, by = step] {
            m_context.edit(label, [&](Kit& kit) { reorder(kit, m_context.selectedPath(), by); });
        });

    m_forSelection.addMenu(additions);
    for (const QList<QAction*>& group : {m_forPieces, {m_mirror, m_rename, m_delete}, m_forLists}) {
        m_forSelection.addSeparator();
        m_forSelection.addActions(group);
    }
    m_forSelection.insertAction(m_forPieces.back(), m_paste);
}

void KitToolBar::addClipboardCommands() {
    const auto copy = [this] {
        return copyItems(m_context.workspace.document.pack(), m_context.selectedItems());
    };
    const auto cut = [this, copy] {
        if (copy())
            deleteItems(m_context.workspace, m_context.selectedItems());
    };
    m_forPieces = {command("cut-part", tr("Cut"), "Ctrl+X", cut),
                   command("copy-part", tr("Copy"), "Ctrl+C", copy)};
    m_paste = command("paste-part", tr("Paste"), "Ctrl+V", [this] { pasteItems(m_context.workspace, this); });
    m_forPieces << command("duplicate-part", tr("Duplicate"), "Ctrl+Shift+D",
                           [this] { duplicateItems(m_context.workspace, m_context.selectedItems()); });
    addAction(m_forPieces.back());
}

QMenu* KitToolBar::makeReferenceMenu(KitCanvas& canvas) {
    auto* menu = new QMenu(this);
    menu->addAction(command("open-reference", tr("Trace over a picture…"), {}, [this, &canvas] {
        const QString path = QFileDialog::getOpenFileName(
            this, tr("Trace over a picture"), {},
            tr("Pictures (*.%1)").arg(QString(QImageReader::supportedImageFormats().join(" *."))));
        if (!path.isEmpty() && !canvas.openReference(path))
            QMessageBox::warning(this, tr("Trace over a picture"),
                                 tr("That file cannot be read as a picture. Save it as a PNG or a JPEG."));
    }));
    QAction* move = menu->addAction(tr("Move and size the picture"), &canvas, &KitCanvas::setMovesReference);
    move->setObjectName("move-reference");
    move->setCheckable(true);
    QAction* remove = menu->addAction(tr("Remove the picture"), &canvas, &KitCanvas::removeReference);
    connect(menu, &QMenu::aboutToShow, this, [&canvas, move, remove] {
        move->setChecked(canvas.movesReference());
        for (QAction* action : {move, remove})
            action->setEnabled(canvas.reference().isShown());
    });
    return menu;
}

bool KitToolBar::isAnimating() const {
    return m_mode->currentIndex() == 1;
}

void KitToolBar::setAnimating(bool animating) {
    m_mode->setCurrentIndex(animating ? 1 : 0);
}

void KitToolBar::renameSelected() {
    const Path selected = m_context.selectedPath(),
               path = partPathOf(selected).empty() ? selected : partPathOf(selected);
    const QString name =
        QInputDialog::getText(this, tr("Rename"), tr("Name:"), QLineEdit::Normal, toQt(path.back()))
            .trimmed();
    if (name.isEmpty())
        return;
    Path renamed;
    m_context.workspace.document.edit(tr("Rename %1").arg(toQt(path.back())), [&](Pack& pack) {
        renamed = renameInKit(pack, m_context.entity.id, path, toId(name.toStdString()));
    });
    m_context.select(renamed);
}

QAction* KitToolBar::command(const QString& name, const QString& text, const QString& keys,
                             const std::function<void()>& run) {
    QAction* action = makeCommand(*this, name, text, keys, run);
    m_page.addAction(action);
    return action;
}

QToolButton* KitToolBar::addMenu(const QString& text, QMenu* menu) {
    auto* button = new QToolButton;
    button->setText(text + " ");
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    addWidget(button);
    return button;
}

QMenu* KitToolBar::makeAddMenu(KitCanvas& canvas) {
    auto* menu = new QMenu(this);
    const std::array<std::pair<Shape, QString>, 7> shapes{{{Shape::Tube, tr("Spine or tail")},
                                                           {Shape::Ball, tr("Ball")},
                                                           {Shape::Leg, tr("Pair of legs")},
                                                           {Shape::Polygon, tr("Polygon")},
                                                           {Shape::Patch, tr("Patch of colour")},
                                                           {Shape::Dots, tr("Dots")},
                                                           {Shape::Eye, tr("Eyes")}}};
    for (const auto& entry : shapes)
        menu->addAction(command("add-" + toQt(nameOf(entry.first)), entry.second, {}, [this, entry] {
            m_context.build(tr("Add: %1").arg(entry.second),
                            [&](Kit& kit) { return addPart(kit, entry.first, m_context.selectedSite()); });
        }));
    menu->insertAction(menu->actions()[1], command("add-head", tr("Neck and head"), {}, [this] {
                           m_context.build(tr("Add a head"), [&](Kit& kit) {
                               return addNeckAndHead(kit, m_context.selectedSite());
                           });
                       }));
    menu->addAction(command("add-bone", tr("Bone"), {}, [this] {
        m_context.build(tr("Add a bone"), [&](Kit& kit) { return addBone(kit, m_context.selectedSite()); });
    }));
    m_addPoint = command("add-point", tr("Point"), "Ins", [&canvas] { canvas.addPoint(); });
    menu->addAction(m_addPoint);
    menu->addSeparator();

    const auto addNamedAction = [&](const QString& name, const QString& text,
                                    const std::function<Path(Kit&, const std::string&)>& add) {
        QAction* action = command(name, text + "…", {}, [this, text, add] { addNamed(text, add); });
        menu->addAction(action);
        return action;
    };
    const auto addTo = [](auto& map, Path path, const std::string& wanted) {
        path.push_back(freeKey(map, wanted));
        map[path.back()];
        return path;
    };
    addNamedAction("add-gene", tr("Gene"), [addTo](Kit& kit, const std::string& id) {
        return addTo(kit.genes, {"genes"}, freeKey(kit.poses, id));
    });
    addNamedAction("add-pose", tr("Pose"), [addTo](Kit& kit, const std::string& id) {
        // Animals take it in their pauses only once it is given a weight.
        Path added = addTo(kit.poses, {"poses"}, freeKey(kit.genes, id));
        kit.poses[added.back()].weight = 0;
        return added;
    });
    addNamedAction("add-slot", tr("Slot"), [this, addTo](Kit& kit, const std::string& id) {
        const Path holder = m_context.selectedOption();
        Path added = addTo(kit.slots, {"slots"}, id);
        kit.slots[added.back()] = {holder.empty() ? "" : optionName(holder[1], holder[3]), {{"none", {}}}};
        return added;
    });
    m_addOption = addNamedAction("add-option", tr("Option"), [this, addTo](Kit& kit, const std::string& id) {
        const std::string slot = m_context.selectedPath()[1];
        Path added = addTo(kit.slots[slot].options, {"slots", slot, "options"}, id);
        kit.slots[slot].options[added.back()].words = replaced(id, "_", " ");
        return added;
    });
    return menu;
}

void KitToolBar::addNamed(const QString& title, const std::function<Path(Kit&, const std::string&)>& add) {
    const QString name = QInputDialog::getText(this, title, tr("Name:")).trimmed();
    if (!name.isEmpty())
        m_context.build(tr("Add %1").arg(name), [&](Kit& kit) { return add(kit, toId(name.toStdString())); });
}

void KitToolBar::listParents(QMenu& menu) {
    const Shared<Kit> kit = m_context.kit();
    const Path selection = m_context.selectedPath();
    menu.clear();
    if (selection.size() < 2)
        return;
    const auto offer = [&](const QString& text, const std::function<void(Kit&, const Path&)>& hang) {
        return menu.addAction(asCaption(text), this, [this, hang, selection] {
            // The pack may have changed while the menu was open.
            if (m_context.selectedPath() != selection)
                return;
            m_context.edit(tr("Hang %1 elsewhere").arg(toQt(selection.back())), [&](Kit& edited) {
                for (const PackItem& item : m_context.selectedItems())
                    hang(edited, item.path);
            });
        });
    };
    for (const std::string& bone : Path{""} / idsOf(kit->bones))
        offer(bone.empty() ? tr("The ground") : toQt(bone), [bone](Kit& edited, const Path& path) {
            reparent(edited, path, bone);
        })->setEnabled(selection[0] != "bones" || !hangsFrom(*kit, bone, selection[1]));
    if (findPart(*kit, selection) == nullptr)
        return;
    menu.addSeparator();
    for (const std::string& limb : tipNamesOf(*kit))
        offer(tr("The tip of %1").arg(toQt(limb)), [limb](Kit& edited, const Path& path) {
            putOnTip(edited, path, limb);
        })->setEnabled(limb != partPathOf(selection).back());
}

void KitToolBar::refresh() {
    const Shared<Kit> kit = m_context.kit();
    const Path selection = m_context.selectedPath();
    const Part* part = findPart(*kit, selection);
    const Bone* bone =
        selection.size() > 1 && selection[0] == "bones" ? kit->bones.find(selection[1]) : nullptr;
    for (QAction* action : std::as_const(m_forPieces))
        action->setEnabled(selection.size() > 1);
    m_mirror->setEnabled(part != nullptr || bone != nullptr);
    m_mirror->setChecked(part != nullptr ? part->isMirrored() : bone != nullptr && bone->mirror);
    m_parent->setEnabled(part != nullptr || bone != nullptr);
    m_addPoint->setEnabled(part != nullptr);
    m_addOption->setEnabled(selection.size() > 1 && selection[0] == "slots" &&
                            kit->slots.find(selection[1]) != nullptr);
    for (QAction* action : std::as_const(m_forLists))
        action->setEnabled(selection.size() == 2
                               ? selection[0] == "genes" || selection[0] == "poses"
                               : !selection.empty() && m_context.selectedOption() == selection);
    m_delete->setEnabled(selection.size() > 1);
    m_rename->setEnabled(part != nullptr || selection.size() == 2 ||
                         (!selection.empty() && m_context.selectedOption() == selection));
}

} // namespace fauna
