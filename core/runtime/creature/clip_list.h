#pragma once

#include "creature/pace.h"
#include "creature/stock_clips.h"

namespace fauna {

struct FrameEvent {
    std::string name;
    int frame = 0;
};

/// One of a species' clips. It is keyed, or a gait, or a pose that is held for one frame.
struct ClipPlan {
    std::string id;
    int frames = 1;
    double seconds = 1;
    bool loops = true;
    std::vector<FrameEvent> events = {}; ///< In order of frame.

    const Clip* keyed = nullptr;   ///< It points into the kit, or into the stock clips.
    std::optional<Pace> pace = {}; ///< For a gait.
    int pose = -1;                 ///< An index into `posesOf`.
};

/// Every clip of a species: the stock ones that its body can play, the kit's own, its gaits and its poses.
/// Where ids are shared, a kit's own clip comes before a gait, a gait before a stock clip, and that before a
/// pose.
[[nodiscard]] std::vector<ClipPlan> clipsOf(const SpeciesPlan& species);

/// The position of a clip in the list; -1 if there is none with that id.
[[nodiscard]] int findClip(const std::vector<ClipPlan>& clips, std::string_view id);

/// An error's text for an id that `findClip` did not find.
[[nodiscard]] std::string unknownClip(const SpeciesPlan& species, const std::vector<ClipPlan>& clips,
                                      std::string_view id);

[[nodiscard]] BodyStyle bodyStyleOf(const SpeciesPlan& species);

} // namespace fauna
