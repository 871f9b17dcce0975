#include "timeline/timeline_commands.h"

#include "document/qt_strings.h"
#include "modelling/clip_channels.h"
#include "modelling/kit_edits.h"
#include "widgets/commands.h"
#include "widgets/theme.h"

#include <QInputDialog>

#include <cassert>

namespace fauna {
namespace {

/// The keys that were last copied, in any kit.
Clip& copiedKeys() {
    static Clip excerpt;
    return excerpt;
}

} // namespace

TimelineCommands::TimelineCommands(ClipSession& session, QWidget& owner)
    : QObject(&owner), m_session(session), m_owner(owner) {
    addClipCommands();
    addKeyCommands();
    addPlaybackCommands();
}

QAction* TimelineCommands::command(const QString& name, const QString& text, const QString& keys,
                                   const std::function<void()>& run) {
    return makeCommand(*this, name, text, keys, run);
}

QAction* TimelineCommands::named(const QString& name) const {
    auto* action = findChild<QAction*>(name);
    assert(action != nullptr);
    return action;
}

void TimelineCommands::addClipCommands() {
    const auto copyStock = [this] {
        const std::string id = m_session.listing().id;
        m_session.editKit(tr("Copy %1 into the kit").arg(toQt(id)),
                          [&](Kit& kit) { kit.clips[id] = m_session.clip(); });
    };
    const auto deleteClip = [this] {
        const std::string id = m_session.listing().id;
        m_session.editKit(tr("Delete %1").arg(toQt(id)), [&](Kit& kit) { kit.clips.erase(id); });
    };
    // A stock clip is copied as if it were the kit's own.
    const auto copyClip = [this] {
        const PackItem clip{m_session.entity, {"clips", m_session.listing().id}};
        Pack pack = m_session.workspace.document.pack();
        pack.kits.at(clip.entity.id).update([&](Kit& kit) { kit.clips[clip.path[1]] = m_session.clip(); });
        copyItems(pack, {clip});
    };
    const auto cutClip = [copyClip, deleteClip] {
        copyClip();
        deleteClip();
    };
    const auto duplicateClip = [this] {
        duplicateItems(m_session.workspace, {{m_session.entity, {"clips", m_session.listing().id}}});
    };
    m_forClips = {command("copy-stock-clip", tr("Copy the stock clip into the kit"), {}, copyStock),
                  command("new-clip", tr("New clip…"), {}, [this] { newClip(); }),
                  command("rename-clip", tr("Rename the clip…"), {}, [this] { renameClip(); }),
                  command("cut-clip", tr("Cut the clip"), "Ctrl+Shift+X", cutClip),
                  command("copy-clip", tr("Copy the clip"), "Ctrl+Shift+C", copyClip),
                  command("paste-clip", tr("Paste a clip"), "Ctrl+Shift+V",
                          [this] { pasteItems(m_session.workspace, &m_owner); }),
                  command("duplicate-clip", tr("Duplicate the clip"), {}, duplicateClip),
                  command("delete-clip", tr("Delete the kit's own clip"), {}, deleteClip)};
    named("copy-stock-clip")->setIconText(tr("Copy to kit"));
    named("new-clip")->setIcon(icon("add"));
    named("delete-clip")->setIcon(icon("remove"));
}

void TimelineCommands::addKeyCommands() {
    const auto copy = [this] {
        copiedKeys() = excerptOf(m_session.clip(), m_session.keys());
        refresh();
    };
    const auto cut = [this, copy] {
        copy();
        deleteSelected();
    };
    const auto selectAll = [this] {
        KeySet all;
        for (int key = 0; key < countOf(m_session.clip().keys); ++key)
            all.insert(key);
        m_session.selectKeys(all, m_session.frame());
    };
    m_forKeys = {
        command("add-key", tr("Add a key"), "K", [this] { addKey(); }),
        command("add-event", tr("Add an event…"), "E", [this] { nameEvent(-1); }),
        command("rename-event", tr("Rename the event…"), {},
                [this] { nameEvent(m_session.selectedEvent()); }),
        command("cut-keys", tr("Cut"), "Ctrl+X", cut),
        command("copy-keys", tr("Copy"), "Ctrl+C", copy),
        command("paste-keys", tr("Paste at the playhead"), "Ctrl+V", [this] { paste(); }),
        command("delete-keys", tr("Delete"), "Del", [this] { deleteSelected(); }),
        command("select-keys", tr("Select every key"), "Ctrl+A", selectAll),
        command("move-earlier", tr("Move earlier"), "Alt+Left", [this] { nudge(-1); }),
        command("move-later", tr("Move later"), "Alt+Right", [this] { nudge(1); }),
        command("rest-channel", tr("Return this row to rest"), "Backspace", [this] { restChosenChannel(); })};
    named("add-key")->setIconText(tr("Add key"));
    named("add-event")->setIconText(tr("Add event"));
}

void TimelineCommands::addPlaybackCommands() {
    const auto step = [this](int frames) {
        m_session.seek(m_session.frame() + frames);
        m_session.inspect();
    };
    m_forPlayback = {command("play-clip", tr("Play the clip"), "P",
                             [this] { m_session.setPlaying(!m_session.isPlaying()); }),
                     command("previous-frame", tr("Previous frame"), ",", [step] { step(-1); }),
                     command("next-frame", tr("Next frame"), ".", [step] { step(1); }),
                     command("onion-skin", tr("Onion skin"), "O",
                             [this] { m_session.setOnionSkin(!m_session.hasOnionSkin()); })};
    named("onion-skin")->setCheckable(true);
    named("play-clip")->setIcon(icon("play"));
}

void TimelineCommands::refresh() {
    const bool isOwn = m_session.listing().isOwn, hasKeys = !m_session.keys().empty();
    const bool hasEvent = m_session.selectedEvent() >= 0;
    const auto enable = [this](std::initializer_list<const char*> names, bool isOn) {
        for (const char* name : names)
            named(name)->setEnabled(isOn);
    };
    enable({"copy-stock-clip"}, !isOwn && !m_session.clips().empty());
    enable({"rename-clip", "cut-clip", "duplicate-clip", "delete-clip"}, isOwn);
    enable({"copy-clip"}, !m_session.clips().empty());
    enable({"cut-keys", "copy-keys"}, hasKeys);
    enable({"delete-keys", "move-earlier", "move-later"}, hasKeys || hasEvent);
    enable({"rename-event"}, hasEvent);
    enable({"paste-keys"}, !copiedKeys().keys.empty());
    enable({"rest-channel"}, hasKeys && !m_session.channel().empty());
    named("onion-skin")->setChecked(m_session.hasOnionSkin());
    // Setting an icon lays its button out again, which would slow a drag.
    if (QAction* play = named("play-clip"); play->data().toBool() != m_session.isPlaying()) {
        play->setData(m_session.isPlaying());
        play->setIcon(icon(m_session.isPlaying() ? "pause" : "play"));
    }
}

void TimelineCommands::newClip() {
    const QString name = QInputDialog::getText(&m_owner, tr("New clip"), tr("Name:")).trimmed();
    if (name.isEmpty())
        return;
    std::string id;
    m_session.editKit(tr("Add %1").arg(name), [&](Kit& kit) { id = addClip(kit, toId(name.toStdString())); });
    m_session.openClip(id);
}

void TimelineCommands::renameClip() {
    const std::string id = m_session.listing().id;
    const QString name =
        QInputDialog::getText(&m_owner, tr("Rename"), tr("Name:"), QLineEdit::Normal, toQt(id)).trimmed();
    if (name.isEmpty())
        return;
    Path renamed;
    m_session.workspace.document.edit(tr("Rename %1").arg(toQt(id)), [&](Pack& pack) {
        renamed = renameInKit(pack, m_session.entity.id, {"clips", id}, toId(name.toStdString()));
    });
    m_session.openClip(renamed.back());
}

void TimelineCommands::addKey() {
    m_session.seek(m_session.frame());
    m_session.edit(tr("Add a key"), [&](Clip& clip) { ensureKey(clip, m_session.frame()); });
    m_session.inspect();
}

void TimelineCommands::deleteSelected() {
    const int event = m_session.selectedEvent();
    if (event >= 0)
        m_session.edit(tr("Delete an event"),
                       [&](Clip& clip) { clip.events.erase(clip.events.begin() + event); });
    else
        m_session.edit(tr("Delete keys"), [&](Clip& clip) { removeKeys(clip, m_session.keys()); });
    m_session.seek(m_session.frame());
    m_session.inspect();
}

void TimelineCommands::paste() {
    const int frame = m_session.frame();
    m_session.editKeys(
        tr("Paste keys"), [&](Clip& clip) { return pasteKeys(clip, copiedKeys(), frame, *m_session.kit()); },
        frame);
    m_session.inspect();
}

void TimelineCommands::nudge(int frames) {
    const int frame = m_session.frame() + frames;
    if (const int event = m_session.selectedEvent(); event >= 0) {
        m_session.edit(tr("Move an event"), [&](Clip& clip) { moveEvent(clip, event, frame); });
        m_session.selectEvent(event);
    } else {
        m_session.editKeys(
            tr("Move keys"), [&](Clip& clip) { return moveKeys(clip, m_session.keys(), frames); }, frame);
    }
    m_session.inspect();
}

void TimelineCommands::restChosenChannel() {
    m_session.edit(tr("Return to rest"), [&](Clip& clip) {
        for (const int key : m_session.keys())
            restChannel(clip.keys[key], m_session.channel());
    });
}

void TimelineCommands::nameEvent(int event) {
    const int frame = m_session.frame();
    QStringList offered{"strike", "call", "footfall"};
    if (event >= 0)
        offered.prepend(toQt(m_session.clip().events[event].name));
    offered.removeDuplicates();
    m_session.setPlaying(false);
    bool isAccepted = false;
    const std::string name = QInputDialog::getItem(&m_owner, tr("Event"), tr("The name that a game hears:"),
                                                   offered, 0, true, &isAccepted)
                                 .trimmed()
                                 .toStdString();
    if (!isAccepted || name.empty())
        return;
    m_session.edit(event < 0 ? tr("Add an event") : tr("Rename an event"), [&](Clip& clip) {
        if (isIndex(event, clip.events))
            clip.events[event].name = name;
        else
            event = addEvent(clip, name, frame);
    });
    m_session.selectEvent(event);
}

} // namespace fauna
