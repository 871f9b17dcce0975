#pragma once

#include "document/showcase.h"
#include "document/workspace.h"
#include "modelling/clip_edits.h"
#include "render/sprite_set.h"

#include <QObject>

namespace fauna {

/// What the views of one kit's timeline share: the open clip, the playhead and what is selected. None of it
/// is saved in the pack, or undone.
class ClipSession : public QObject {
    Q_OBJECT
public:
    struct Listed {
        std::string id;
        bool isOwn = false; ///< The kit has it; otherwise it is a stock clip.
        bool operator==(const Listed&) const = default;
    };

    ClipSession(Workspace workspace, EntityRef kit);

    Workspace workspace;
    EntityRef entity;

    /// Catches up with the pack and the selection. `recipe` is the specimen to pose.
    void refresh(const Specimen& recipe);

    /// The keyed clips. Gaits have an editor of their own.
    [[nodiscard]] const std::vector<Listed>& clips() const { return m_listed; }
    [[nodiscard]] const Listed& listing() const { return m_open; }
    /// The open clip. It has at least one frame.
    [[nodiscard]] const Clip& clip() const { return m_clip; }
    /// An empty kit if the pack has lost it.
    [[nodiscard]] Shared<Kit> kit() const;
    void openClip(const std::string& id);

    /// The specimen's sprites; null if the open clip has never compiled. They lag while the pack has errors.
    [[nodiscard]] const std::shared_ptr<SpriteSet>& sprites() const { return m_sprites; }
    /// The open clip's position in those sprites' clips.
    [[nodiscard]] int clipIndex() const { return m_clipIndex; }

    [[nodiscard]] int frame() const { return m_frame; }
    /// Stops playing, drops the selected keys and event, and moves the playhead as near as the clip allows.
    void seek(int frame);
    [[nodiscard]] bool isPlaying() const { return m_playedSeconds.has_value(); }
    void setPlaying(bool playing);
    void advance(int ticks);
    [[nodiscard]] bool hasOnionSkin() const { return m_hasOnionSkin; }
    void setOnionSkin(bool isOn);

    /// The selected keys or, if nothing is selected, the one at the playhead.
    [[nodiscard]] KeySet keys() const;
    /// The playhead goes to `frame`.
    void selectKeys(const KeySet& keys, int frame);
    /// -1 for none.
    [[nodiscard]] int selectedEvent() const { return m_event; }
    void selectEvent(int event);
    /// The channel that is being posed; empty for none.
    [[nodiscard]] const Path& channel() const { return m_channel; }
    void setChannel(Path channel);

    /// The path in the kit of the bone or limb that is being posed; empty for any other channel.
    [[nodiscard]] Path posedPath() const;

    /// Selects the posture at the playhead in the workspace, so that the inspector shows and edits it.
    void inspect();
    /// Does so again if an edit or an undo has moved that key in the list, or if the posed bone or limb has
    /// been selected for its own sake.
    void keepInspecting();
    /// Leaves the inspector as it is until the next `inspect`. Building its form would slow a drag.
    void holdInspector() { m_holdsInspector = true; }

    /// Changes the open clip. A stock clip is copied into the kit first, in the same undo step.
    void edit(const QString& label, const std::function<void(Clip&)>& change,
              Gesture gesture = Gesture::None);
    /// The same, and it selects the keys that `change` gives and puts the playhead on `frame`. The views
    /// redraw once.
    void editKeys(const QString& label, const std::function<KeySet(Clip&)>& change, int frame,
                  Gesture gesture = Gesture::None);
    void editKit(const QString& label, const std::function<void(Kit&)>& change,
                 Gesture gesture = Gesture::None);

Q_SIGNALS:
    /// Something here has changed, other than by `refresh`.
    void changed();

private:
    void followSelection();
    void readClip();
    void setSelected(const Clip& clip, const KeySet& keys, int frame);
    [[nodiscard]] Path inspectedPath() const;

    Specimen m_recipe;
    std::shared_ptr<SpriteSet> m_sprites;
    std::vector<Listed> m_listed;
    Listed m_open{"attack"};
    Clip m_clip;
    int m_clipIndex = -1, m_frame = 0, m_event = -1;
    std::vector<double> m_keyTimes; ///< Of the selected keys. Unlike positions, they outlast other edits.
    Path m_channel;
    Path m_followed;              ///< The workspace's selection, as it was last seen.
    Path m_inspected;             ///< The posture that `inspect` last selected.
    bool m_inspectsStock = false; ///< The inspector's pending key would copy a stock clip into the kit.
    bool m_holdsInspector = false;
    std::optional<double> m_playedSeconds;
    bool m_hasOnionSkin = true;
};

} // namespace fauna
