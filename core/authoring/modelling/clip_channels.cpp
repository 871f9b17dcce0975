#include "modelling/clip_channels.h"

#include "catalog/clip_checks.h"

#include <cassert>

namespace fauna {
namespace {

template <class T>
concept MapById = requires {
    typename T::Entry;
};

/// Calls `visit(field)` for the fields of a key that say what the body does, and not when.
template <class Visit> void forEachPostureField(Visit&& visit) {
    forEachField<ClipKey>([&](const auto& field) {
        if (field.info.key != "time" && field.info.key != "ease")
            visit(field);
    });
}

template <class T> bool isAtRest(const T& value) {
    return value == T{};
}

template <class T> void tidyValue(T& value, Range range) {
    if constexpr (std::is_same_v<T, double>) {
        value = roundToInt(std::clamp(value, range.min, range.max) * 100) / 100.0;
    } else if constexpr (std::is_same_v<T, Vec3>) {
        for (double* along : {&value.x, &value.y, &value.z})
            tidyValue(*along, range);
    } else if constexpr (MapById<T>) {
        for (const std::string& id : idsOf(value)) {
            tidyValue(value[id], range);
            if (isAtRest(value[id]))
                value.erase(id);
        }
    } else if constexpr (Record<T>) {
        forEachField<T>([&](const auto& field) { tidyValue(value.*field.member, field.info.range); });
    }
}

template <class T> void keepOnly(IdMap<T>& map, const Names& known) {
    for (const std::string& id : idsOf(map))
        if (indexOf(known, id) < 0)
            map.erase(id);
}

} // namespace

std::vector<Path> channelsOf(const ClipKey& key) {
    return channelsOf(Clip{.keys = {key}});
}

std::vector<Path> channelsOf(const Clip& clip) {
    std::vector<Path> channels;
    const auto add = [&](Path channel) {
        if (std::ranges::find(channels, channel) == channels.end())
            channels.push_back(std::move(channel));
    };
    forEachPostureField([&](const auto& field) {
        const Path path{std::string(field.info.key)};
        for (const ClipKey& key : clip.keys) {
            const auto& value = key.*field.member;
            if constexpr (MapById<std::remove_cvref_t<decltype(value)>>) {
                for (const auto& entry : value)
                    if (!isAtRest(entry.second))
                        add(path / entry.first);
            } else if (!isAtRest(value)) {
                add(path);
            }
        }
    });
    return channels;
}

void restChannel(ClipKey& key, const Path& channel) {
    assert(!channel.empty());
    forEachPostureField([&](const auto& field) {
        auto& value = key.*field.member;
        if (field.info.key != channel.front())
            return;
        if constexpr (MapById<std::remove_cvref_t<decltype(value)>>)
            value.erase(channel.back());
        else
            value = {};
    });
}

void tidyKey(ClipKey& key) {
    forEachPostureField([&](const auto& field) { tidyValue(key.*field.member, field.info.range); });
}

void dropUnknownNames(ClipKey& key, const Kit& kit) {
    keepOnly(key.poses, poseNamesOf(kit));
    keepOnly(key.bones, idsOf(kit.bones));
    keepOnly(key.reach, limbNamesOf(kit));
}

} // namespace fauna
