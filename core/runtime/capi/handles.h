#pragma once

#include "capi/faunakit.h"
#include "play/scene.h"

// What the C API's handles hold, and what its functions share.

// NOLINTBEGIN(readability-identifier-naming): the C header fixes these names.
struct fk_pack {
    fauna::CatalogPtr catalog; ///< Null if the pack has errors.
    fauna::Diagnostics problems;
    std::string fingerprint; ///< Of the export's bytes.
    std::string error;
    std::optional<fauna::SpriteSet> sprites = {}; ///< Of the specimen that `fk_pack_sprite` drew last.
};

struct fk_world {
    fauna::Scene scene;
    fauna::Diagnostics problems; ///< What no longer fitted when it was restored.
    std::string error;
    std::map<std::uint32_t, fauna::Image> pictures = {}; ///< Those of the latest draw list, by key.
    fauna::InkColours pictureColours = {};
};
// NOLINTEND(readability-identifier-naming)

namespace fauna::capi {

/// Fills a buffer as snprintf does.
std::uint32_t copyOut(std::string_view text, char* buffer, std::uint32_t capacity);

[[nodiscard]] std::string asJson(std::string_view text);
[[nodiscard]] std::string asJson(const Diagnostics& problems);

/// An id from the game. Errors quote it, and they must be UTF-8.
[[nodiscard]] std::string idFrom(const char* id);

void writeRgba(const Image& image, const InkColours& colours, std::uint8_t* rgba);
[[nodiscard]] std::uint32_t keyOf(const Image& image, const InkColours& colours);
/// It fills `rgba` too, if that has room.
void describeSprite(const Image& image, const InkColours& colours, fk_sprite& sprite, std::uint8_t* rgba,
                    std::uint32_t capacity);

/// Keeps exceptions, which can only mean that memory ran out, from crossing into C.
template <class Work> auto guarded(Work&& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::exception&) {
        return {};
    }
}

/// `work` gives the reason for failing, or empty text.
template <class Handle, class Work> std::int32_t attempt(Handle* handle, Work&& work) {
    if (handle == nullptr)
        return 0;
    try {
        std::string error = work();
        if (error.empty())
            return 1;
        handle->error = std::move(error);
    } catch (const std::exception&) {
        handle->error = "out of memory";
    }
    return 0;
}

/// No coordinate or distance that a game gives may be larger than this, in pixels.
inline constexpr double maxCoordinate = 3e8;

/// Nothing if a coordinate is too large, or is not a number.
[[nodiscard]] std::optional<Place> placeFrom(double x, double y);
inline constexpr const char* badPlace = "x and y must be numbers from -3e8 to 3e8";

[[nodiscard]] inline bool isDistance(double distance) {
    return distance >= 0 && distance <= maxCoordinate;
}
inline constexpr const char* badRadius = "the radius must be a number from 0 to 3e8";

/// Whether a struct of the C API is there, with at least the members that this version knows.
template <class Struct> [[nodiscard]] bool isWhole(const Struct* given) {
    return given != nullptr && given->size >= sizeof(Struct);
}
inline constexpr const char* badStruct = "a struct is null, or its `size` is not its sizeof";

inline constexpr const char* badView = "a view must be from 8 x 8 to 1920 x 1080 pixels, either way up";

/// The text of the first problem; empty if there is none.
[[nodiscard]] inline std::string errorOf(const Diagnostics& problems) {
    return problems.empty() ? "" : problems.front().message;
}

} // namespace fauna::capi
