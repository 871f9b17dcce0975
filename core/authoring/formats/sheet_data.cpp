#include "formats/sheet_data.h"

#include "base/number.h"

#include <nlohmann/json.hpp>

#include <set>

namespace fauna {
namespace {

using SheetJson = nlohmann::ordered_json;

std::string textOfSheetJson(const SheetJson& json, int indent = -1) {
    return json.dump(indent, ' ', false, SheetJson::error_handler_t::replace);
}

SheetJson pointJson(Pixel at) {
    return {{"x", at.x}, {"y", at.y}};
}

SheetJson boxJson(Box box) {
    return {{"x", box.left}, {"y", box.top}, {"w", box.width()}, {"h", box.height()}};
}

SheetJson frameJson(const SheetFrame& frame, Box cell, int milliseconds) {
    const Box whole{0, 0, cell.width(), cell.height()};
    return {{"frame", boxJson(whole.moved(frame.corner))},
            {"rotated", false},
            {"trimmed", false},
            {"spriteSourceSize", boxJson(whole)},
            {"sourceSize", {{"w", cell.width()}, {"h", cell.height()}}},
            {"duration", milliseconds},
            {"anchor", {{"x", -1.0 * cell.left / cell.width()}, {"y", -1.0 * cell.top / cell.height()}}},
            {"hitBox", boxJson(frame.hitBox)},
            {"points",
             {{"mouth", pointJson(frame.mouth)},
              {"head", pointJson(frame.head)},
              {"back", pointJson(frame.back)}}}};
}

/// What each animation has besides its frames, by its name.
SheetJson clipsJson(const SpriteSheet& sheet) {
    SheetJson clips = SheetJson::object();
    for (const SheetAnimation& animation : sheet.animations) {
        SheetJson events = SheetJson::array();
        for (const FrameEvent& event : animation.events)
            events.push_back({{"name", event.name}, {"frame", event.frame}});
        clips[animation.name] = {{"loops", animation.loops},
                                 {"events", events},
                                 {"groundSpeed", std::round(100 * animation.groundSpeed) / 100}};
    }
    return clips;
}

std::string godotRect(int x, int y, int width, int height) {
    return "Rect2(" +
           joined({std::to_string(x), std::to_string(y), std::to_string(width), std::to_string(height)},
                  ", ") +
           ")";
}

} // namespace

std::string sheetJson(const SpriteSheet& sheet, const std::string& imageName) {
    // An ordered object finds a key by going through them all, so the many frames are appended to its list.
    SheetJson::object_t frames;
    SheetJson tags = SheetJson::array(), namedFrames = SheetJson::object();
    for (const SheetAnimation& animation : sheet.animations) {
        const int count = countOf(animation.frames);
        tags.push_back({{"name", animation.name},
                        {"from", frames.size()},
                        {"to", frames.size() + count - 1},
                        {"direction", "forward"}});
        for (const SheetFrame& frame : animation.frames) {
            const std::string name = std::to_string(frames.size());
            frames.emplace_back(name,
                                frameJson(frame, sheet.cell, roundToInt(1000 * animation.seconds / count)));
            namedFrames[animation.name].push_back(name);
        }
    }
    const SheetJson json{{"frames", std::move(frames)},
                         {"animations", namedFrames},
                         {"clips", clipsJson(sheet)},
                         {"meta",
                          {{"app", "Faunakit"},
                           {"version", FAUNAKIT_VERSION},
                           {"image", imageName},
                           {"format", "I8"},
                           {"size", {{"w", sheet.image.box().width()}, {"h", sheet.image.box().height()}}},
                           {"scale", "1"},
                           {"frameTags", tags}}}};
    return textOfSheetJson(json, 1) + "\n";
}

// Godot's text resources write strings, arrays and dictionaries as JSON does.
std::string godotSpriteFrames(const SpriteSheet& sheet, const std::string& imageName) {
    const Box cell = sheet.cell;
    const Pixel reach{std::max(-cell.left, cell.right), std::max(-cell.top, cell.bottom)};
    const std::string margin = godotRect(reach.x + cell.left, reach.y + cell.top, 2 * reach.x - cell.width(),
                                         2 * reach.y - cell.height());

    std::set<std::string> written;
    std::string textures;
    Names animations;
    for (const SheetAnimation& animation : sheet.animations) {
        Names frames;
        for (const SheetFrame& frame : animation.frames) {
            const std::string id =
                "\"cell_" + std::to_string(frame.corner.x) + "_" + std::to_string(frame.corner.y) + "\"";
            if (written.insert(id).second)
                textures
                    .append("[sub_resource type=\"AtlasTexture\" id=" + id +
                            "]\natlas = ExtResource(\"sheet\")\nregion = ")
                    .append(godotRect(frame.corner.x, frame.corner.y, cell.width(), cell.height()))
                    .append("\nmargin = " + margin + "\n\n");
            frames.push_back(R"({"duration": 1.0, "texture": SubResource()" + id + ")}");
        }
        const double framesPerSecond = std::round(1000 * countOf(frames) / animation.seconds) / 1000;
        animations.push_back("{\n\"name\": &" + textOfSheetJson(animation.name) +
                             ",\n\"loop\": " + (animation.loops ? "true" : "false") +
                             ",\n\"speed\": " + formatNumber(framesPerSecond) + ",\n\"frames\": [" +
                             joined(frames, ", ") + "]\n}");
    }
    return "[gd_resource type=\"SpriteFrames\" load_steps=" + std::to_string(written.size() + 2) +
           " format=3]\n\n" + "[ext_resource type=\"Texture2D\" path=" + textOfSheetJson("./" + imageName) +
           " id=\"sheet\"]\n\n" + textures + "[resource]\nanimations = [" + joined(animations, ", ") +
           "]\nmetadata/clips = " + textOfSheetJson(clipsJson(sheet)) + "\n" + std::string(godotFramesMark) +
           "\n";
}

} // namespace fauna
