#include "pack/palette.h"

namespace fauna {

const IdMap<Ramp>& standardRamps() {
    static const IdMap<Ramp> ramps{
        {"black", {Ink::Water, Ink::Outline, Ink::Outline, Ink::Outline}},
        {"brown", {Ink::Bright, Ink::Earth, Ink::Outline, Ink::Outline}},
        {"orange", {Ink::Sand, Ink::Bright, Ink::Earth, Ink::Earth}},
        {"yellow", {Ink::White, Ink::Sand, Ink::Bright, Ink::Bright}},
        {"white", {Ink::White, Ink::White, Ink::Water, Ink::Outline}},
        {"grey", {Ink::White, Ink::Water, Ink::Shadow, Ink::Shadow}},
        {"slate", {Ink::Water, Ink::Shadow, Ink::Outline, Ink::Outline}},
        {"leaf", {Ink::Ground, Ink::Shadow, Ink::Outline, Ink::Outline}},
        {"grass", {Ink::Sand, Ink::Ground, Ink::Shadow, Ink::Shadow}},
    };
    return ramps;
}

} // namespace fauna
