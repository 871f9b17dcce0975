#include "timeline/clip_session.h"

#include "catalog/clip_checks.h"
#include "creature/specimen.h"
#include "modelling/clip_posing.h"
#include "modelling/kit_edits.h"
#include "sim/state/ticks.h"

namespace fauna {
namespace {

/// Adds the key on a frame, and the channel's entry in it. `stock` is the clip to copy if the kit lacks it.
PendingItem pendingKey(std::string kitId, std::string clipId, std::optional<Clip> stock, int frame,
                       Path channel) {
    return [kitId = std::move(kitId), clipId = std::move(clipId), stock = std::move(stock), frame,
            channel = std::move(channel)](Pack& pack) {
        if (!pack.kits.contains(kitId))
            return;
        pack.kits.at(kitId).update([&](Kit& kit) {
            if (stock && kit.clips.find(clipId) == nullptr)
                kit.clips.emplace(clipId, *stock);
            Clip* clip = kit.clips.find(clipId);
            if (clip == nullptr || frame >= clip->frames)
                return;
            ClipKey& key = ensureKey(*clip, frame);
            if (channel.size() == 2 && channel[0] == "bones")
                key.bones[channel[1]];
            else if (channel.size() == 2 && channel[0] == "reach")
                key.reach[channel[1]];
        });
    };
}

bool hasChannel(const Kit& kit, const Path& channel) {
    if (channel.size() == 2 && channel[0] == "bones")
        return kit.bones.find(channel[1]) != nullptr;
    return channel.size() != 2 || channel[0] != "reach" || indexOf(limbNamesOf(kit), channel[1]) >= 0;
}

} // namespace

ClipSession::ClipSession(Workspace workspace, EntityRef kit) : workspace(workspace), entity(std::move(kit)) {}

Shared<Kit> ClipSession::kit() const {
    const Entities<Kit>& kits = workspace.document.pack().kits;
    return kits.contains(entity.id) ? kits.at(entity.id) : Shared<Kit>();
}

void ClipSession::refresh(const Specimen& recipe) {
    m_recipe = recipe;
    readClip();
    followSelection();
}

void ClipSession::readClip() {
    const Catalog& catalog = *workspace.document.catalog();
    const Shared<Kit> own = kit();
    m_sprites.reset();
    m_listed.clear();
    if (catalog.kits.contains(entity.id)) {
        const SpeciesPlan species = speciesForClips(catalog, entity.id);
        m_sprites = std::make_shared<SpriteSet>(species, completeSpecimen(species, m_recipe),
                                                defaultBiomePalette(catalog));
        for (const ClipPlan& plan : m_sprites->clips())
            if (plan.keyed != nullptr)
                m_listed.push_back({plan.id, own->clips.find(plan.id) != nullptr});
    }
    const auto find = [&](const std::string& id) { return std::ranges::find(m_listed, id, &Listed::id); };
    for (const auto& clip : own->clips)
        if (find(clip.first) == m_listed.end())
            m_listed.push_back({clip.first, true});
    if (const auto open = find(m_open.id); open != m_listed.end())
        m_open = *open;
    else
        m_open = m_listed.empty() ? Listed{m_open.id} : m_listed.front();

    m_clipIndex = m_sprites ? findClip(m_sprites->clips(), m_open.id) : -1;
    const Clip* compiled = m_clipIndex >= 0 ? m_sprites->clips()[m_clipIndex].keyed : nullptr;
    const Clip* source = m_open.isOwn ? own->clips.find(m_open.id) : compiled;
    m_clip = source != nullptr ? *source : Clip{};
    m_clip.frames = std::clamp(m_clip.frames, 1, maxClipFrames);
    if (compiled == nullptr)
        m_sprites.reset();
    m_frame = std::min(m_frame, m_clip.frames - 1);
    if (!isIndex(m_event, m_clip.events))
        m_event = -1;
    if (!hasChannel(*own, m_channel))
        m_channel.clear();
}

/// A clip, a key, a bone or a part that is selected elsewhere becomes the one to work on.
void ClipSession::followSelection() {
    const Path path = workspace.selection.entity() == entity ? workspace.selection.path() : Path{};
    if (std::exchange(m_followed, path) == path || path.size() < 2)
        return;
    if (path[0] == "clips") {
        m_open.id = path[1];
        readClip();
        const int item = path.size() > 3 ? positionOf(path[3]) : -1;
        if (isIndex(item, m_clip.keys) && path[2] == "keys") {
            m_frame = frameShownAt(m_clip, m_clip.keys[item].time);
            m_keyTimes = {m_clip.keys[item].time};
        }
    } else if (path[0] == "bones") {
        m_channel = {"bones", path[1]};
    } else if (m_sprites) {
        for (const RigPart& part : m_sprites->rig().parts)
            if (part.plan->path == partPathOf(path))
                m_channel = channelFor(m_sprites->rig(), part);
    }
}

void ClipSession::openClip(const std::string& id) {
    m_open.id = id;
    readClip();
    seek(0);
    inspect();
}

void ClipSession::seek(int frame) {
    selectKeys({}, frame);
}

void ClipSession::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    seek(m_frame);
    if (playing) {
        m_playedSeconds = m_clip.seconds * m_frame / m_clip.frames;
        workspace.playback.setPlaying(true);
        Q_EMIT changed();
    } else {
        inspect();
    }
}

/// A clip that does not loop holds its last frame for a moment before it starts again.
void ClipSession::advance(int ticks) {
    constexpr double secondsHeld = 0.5;
    if (!m_playedSeconds)
        return;
    const double period = std::max(m_clip.seconds + (m_clip.loops ? 0 : secondsHeld), 1.0 / ticksPerSecond);
    m_playedSeconds = std::fmod(*m_playedSeconds + 1.0 * ticks / ticksPerSecond, period);
    const int frame = frameShownAt(m_clip, *m_playedSeconds);
    if (std::exchange(m_frame, frame) != frame)
        Q_EMIT changed();
}

void ClipSession::setOnionSkin(bool isOn) {
    m_hasOnionSkin = isOn;
    Q_EMIT changed();
}

KeySet ClipSession::keys() const {
    KeySet keys;
    for (int key = 0; key < countOf(m_clip.keys); ++key)
        if (std::ranges::find(m_keyTimes, m_clip.keys[key].time) != m_keyTimes.end())
            keys.insert(key);
    if (const int under = keyOn(m_clip, m_frame); keys.empty() && m_event < 0 && under >= 0)
        keys.insert(under);
    return keys;
}

void ClipSession::setSelected(const Clip& clip, const KeySet& keys, int frame) {
    m_playedSeconds.reset();
    m_event = -1;
    m_frame = std::clamp(frame, 0, clip.frames - 1);
    m_keyTimes.clear();
    for (const ClipKey& key : excerptOf(clip, keys).keys)
        m_keyTimes.push_back(key.time);
}

void ClipSession::selectKeys(const KeySet& keys, int frame) {
    setSelected(m_clip, keys, frame);
    Q_EMIT changed();
}

void ClipSession::selectEvent(int event) {
    if (!isIndex(event, m_clip.events))
        return;
    seek(frameShownAt(m_clip, m_clip.events[event].time));
    m_event = event;
    Q_EMIT changed();
}

void ClipSession::setChannel(Path channel) {
    m_channel = std::move(channel);
    Q_EMIT changed();
}

Path ClipSession::posedPath() const {
    if (m_channel.size() != 2 || m_channel[0] == "poses")
        return {};
    return m_channel[0] == "reach" ? Path{"parts", m_channel[1]} : m_channel;
}

Path ClipSession::inspectedPath() const {
    return Path{"clips", m_open.id, "keys"} / placeOfKey(m_clip, m_frame) / m_channel;
}

void ClipSession::inspect() {
    m_holdsInspector = false;
    if (m_listed.empty())
        return;
    m_inspectsStock = !m_open.isOwn;
    // A key that was written between two frames is shown as it is, with its time.
    const KeySet selected = keys();
    const double place = selected.size() == 1 ? framesAt(m_clip, m_clip.keys[*selected.begin()].time) : 0;
    if (m_open.isOwn && (fraction(place) != 0 || place >= m_clip.frames)) {
        m_followed = Path{"clips", m_open.id, "keys"} / *selected.begin();
        workspace.selection.select(entity, m_followed);
        return;
    }
    m_followed = m_inspected = inspectedPath();
    workspace.selection.select(entity, m_followed,
                               pendingKey(entity.id, m_open.id,
                                          m_open.isOwn ? std::nullopt : std::optional(m_clip), m_frame,
                                          m_channel));
}

void ClipSession::keepInspecting() {
    const Selection& selection = workspace.selection;
    if (selection.entity() != entity || isPlaying() || m_holdsInspector)
        return;
    const bool isOutOfDate = m_inspected != inspectedPath() || (!m_open.isOwn && !m_inspectsStock);
    const bool isPosedPartSelected = !posedPath().empty() && selection.path() == posedPath();
    if ((selection.pending() && isOutOfDate) || isPosedPartSelected)
        inspect();
}

void ClipSession::edit(const QString& label, const std::function<void(Clip&)>& change, Gesture gesture) {
    Clip next = m_clip;
    change(next);
    if (next != m_clip && !m_listed.empty())
        editKit(
            label, [&](Kit& kit) { kit.clips[m_open.id] = next; }, gesture);
}

void ClipSession::editKeys(const QString& label, const std::function<KeySet(Clip&)>& change, int frame,
                           Gesture gesture) {
    const Clip before = m_clip;
    edit(
        label,
        [&](Clip& clip) {
            const KeySet changedKeys = change(clip);
            setSelected(clip, changedKeys, frame);
        },
        gesture);
    // A change to the pack has redrawn the views already.
    if (m_clip == before)
        Q_EMIT changed();
}

void ClipSession::editKit(const QString& label, const std::function<void(Kit&)>& change, Gesture gesture) {
    if (contains(workspace.document.pack(), entity))
        workspace.document.edit(
            label, [&](Pack& pack) { pack.kits.at(entity.id).update(change); }, gesture);
}

} // namespace fauna
