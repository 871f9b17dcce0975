#include "analysis/touch_up_checks.h"

#include "base/digest.h"
#include "render/sprite_set.h"
#include "render/touch_ups.h"

namespace fauna {

std::optional<Image> frameWith(const SpeciesPlan& species, const TouchUp& touchUp,
                               const PalettePlan& palette) {
    const Specimen* pin = species.source->pins.find(touchUp.pin);
    if (pin == nullptr)
        return std::nullopt;
    SpriteSet sprites(species, *pin, palette, touchUp.scale, SpriteDetail::InksOnly);
    const int clip = findClip(sprites.clips(), touchUp.clip);
    if (clip < 0 || touchUp.frame >= sprites.clips()[clip].frames)
        return std::nullopt;
    return sprites.sprite({.facing = facingOf(touchUp.facing), .clip = clip, .frame = touchUp.frame}).image;
}

std::optional<Image> frameUnder(const SpeciesPlan& species, const TouchUp& touchUp,
                                const PalettePlan& palette) {
    SpeciesPlan bare = species;
    bare.source.update([](Species& own) { own.touchUps.clear(); });
    return frameWith(bare, touchUp, palette);
}

std::string fingerprintUnder(const Catalog& catalog, const SpeciesPlan& species, const TouchUp& touchUp) {
    // The standard ramps in the default inks, and one plain ramp for any that a palette defines.
    SharedColours colours;
    for (const auto& ramp : catalog.defaultPalette.ramps)
        colours.ramps[ramp.first];
    const std::optional<Image> frame = frameUnder(species, touchUp, planPalette({}, Palette{}, colours));
    if (!frame)
        return {};
    Digest digest;
    for (const int edge : {frame->box().left, frame->box().top, frame->box().right})
        digest.addInteger(edge);
    for (const std::uint8_t ink : frame->cells())
        digest.addByte(ink);
    return digest.text();
}

std::string faultOf(const Catalog& catalog, const SpeciesPlan& species, const TouchUp& touchUp) {
    const std::string frame = "frame " + std::to_string(touchUp.frame) + " of " + inQuotes(touchUp.clip);
    if (species.source->pins.find(touchUp.pin) == nullptr)
        return "this touch-up is on the pin " + inQuotes(touchUp.pin) +
               ", which has gone, so it does not show; give it another pin, or remove it";
    const std::string fingerprint = fingerprintUnder(catalog, species, touchUp);
    if (fingerprint.empty())
        return "this touch-up is on " + frame +
               ", which has gone, so it does not show; give it another frame, or remove it";
    for (const std::string& ink : touchUp.inks)
        if (catalog.defaultPalette.inks.find(lowered(ink)) == nullptr)
            return "no palette has the ink " + inQuotes(ink) +
                   ", so this touch-up has the outline's there; " +
                   suggestion(ink, idsOf(catalog.defaultPalette.inks));
    const std::string letters = std::string(TouchUp::inkLetters.substr(0, touchUp.inks.size())) +
                                TouchUp::unchanged + TouchUp::erased;
    for (const std::string& row : touchUp.rows)
        if (row.find_first_not_of(letters) != std::string::npos)
            return "the row " + inQuotes(row) +
                   " of this touch-up has a letter that stands for no ink; use only " + letters;
    if (!touchUp.paintedOver.empty() && touchUp.paintedOver != fingerprint)
        return "the body has changed under the touch-up on " + frame +
               "; look at it on the species' Touch up page, and keep or repaint it";
    return {};
}

Diagnostics adviceOnTouchUps(const Catalog& catalog, const SpeciesPlan& species) {
    Diagnostics advice;
    for (int i = 0; i < countOf(species.source->touchUps); ++i)
        if (std::string fault = faultOf(catalog, species, species.source->touchUps[i]); !fault.empty())
            advice.push_back(
                {Severity::Warning, std::move(fault), Path{"species", species.id, "touch_ups"} / i});
    return advice;
}

} // namespace fauna
