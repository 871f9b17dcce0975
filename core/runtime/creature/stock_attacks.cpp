#include "creature/stock_keys.h"

namespace fauna::stock {

// clang-format off
Clip biting() {
    return clipOf({.frames = 8, .framesPerSecond = 12.5, .event = "strike", .eventFrame = 4}, {
        {.frame = 0, .body = {.forward = -0.1, .crouch = 0.15}, .head = {.level = 0.3}, .ears = 15},
        {.frame = 1, .body = {.forward = -0.28, .crouch = 0.45, .tilt = -8}, .head = {.level = 0.7},
         .mouth = 0.3, .tail = 25, .ears = 35},
        {.frame = 2, .whole = {.forward = 0.3, .up = 0.22, .tilt = 14},
         .head = {.forward = 0.12, .level = 0.3, .tilt = 6}, .mouth = 1,
         .foreFeet = {0.35, 0, 0.45}, .hindFeet = {-0.55, 0, 0.05}, .tail = 15, .ears = 25},
        {.frame = 3, .whole = {.forward = 0.8, .up = 0.2, .tilt = -2},
         .head = {.forward = 0.25, .level = 0.45, .tilt = 14}, .mouth = 1,
         .foreFeet = {0.55, 0, 0.22}, .hindFeet = {-0.7, 0, 0.35}, .tail = 15, .ears = 20},
        {.frame = 4, .whole = {.forward = 0.85}, .body = {.forward = 0.12, .crouch = 0.3, .tilt = -10},
         .head = {.forward = 0.15, .level = 1, .tilt = -14},
         .tail = 25, .ears = 25},
        {.frame = 5, .whole = {.forward = 0.85}, .body = {.forward = -0.08, .crouch = 0.25, .tilt = -6},
         .head = {.level = 0.8, .tilt = -6, .turn = -25}, .tail = 10},
        {.frame = 6, .whole = {.forward = 0.35, .up = 0.14, .tilt = 6}, .foreFeet = {0.1, 0, 0.15}},
        {.frame = 7, .body = {.crouch = 0.1}}});
}

Clip mauling() {
    return clipOf({.frames = 8, .framesPerSecond = 11, .event = "strike", .eventFrame = 4}, {
        {.frame = 0, .body = {.forward = -0.08, .crouch = 0.12}, .ears = 15},
        {.frame = 1, .whole = {.forward = -0.1, .up = 0.2, .tilt = 24}, .head = {.tilt = -14}, .mouth = 0.5,
         .foreFeet = {0.1, 0, 0.2}, .hindFeet = {0, 0, 0.05}, .ears = 25},
        {.frame = 2, .whole = {.forward = -0.15, .up = 0.42, .tilt = 50}, .head = {.tilt = -34}, .mouth = 1,
         .foreFeet = {0.55, 0, 0.25}, .hindFeet = {-0.45, 0, 0.15}, .tail = 30, .ears = 30},
        {.frame = 3, .whole = {.forward = 0.4, .up = 0.34, .tilt = 26}, .head = {.tilt = -12}, .mouth = 1,
         .foreFeet = {1.1, 0, 0.6}, .hindFeet = {-0.7, 0, 0.15}, .tail = 20, .ears = 30},
        {.frame = 4, .whole = {.forward = 0.8}, .body = {.forward = 0.1, .crouch = 0.4, .tilt = -12},
         .head = {.forward = 0.1, .level = 0.7, .tilt = -8}, .mouth = 0.7, .foreFeet = {0.6, 0, 0},
         .tail = 30, .ears = 25},
        {.frame = 5, .whole = {.forward = 0.8}, .body = {.forward = -0.08, .crouch = 0.25, .tilt = -6},
         .head = {.level = 0.6, .turn = -25}, .foreFeet = {0.6, 0, 0}, .tail = 10},
        {.frame = 6, .whole = {.forward = 0.35, .up = 0.1, .tilt = 6}, .foreFeet = {0.15, 0, 0.15}},
        {.frame = 7, .body = {.crouch = 0.1}}});
}

Clip butting() {
    return clipOf({.frames = 8, .framesPerSecond = 11, .event = "strike", .eventFrame = 4}, {
        {.frame = 0, .body = {.forward = -0.1, .tilt = 4}, .head = {.up = 0.05}},
        {.frame = 1, .body = {.forward = -0.22, .crouch = -0.15, .tilt = 24}, .head = {.tilt = -18},
         .foreFeet = {0, 0, 0.6}, .tail = 20},
        {.frame = 2, .body = {.forward = -0.2, .crouch = 0.25, .tilt = -8},
         .head = {.level = 0.85, .tilt = -48}, .tail = 30},
        {.frame = 3, .whole = {.forward = 0.55, .up = 0.12, .tilt = -4}, .head = {.level = 1, .tilt = -62},
         .foreFeet = {0.4, 0, 0.3}, .hindFeet = {-0.65, 0, 0.2}, .tail = 30},
        {.frame = 4, .whole = {.forward = 0.85}, .body = {.forward = 0.2, .crouch = 0.22, .tilt = -10},
         .head = {.level = 1, .tilt = -66}, .tail = 40},
        {.frame = 5, .whole = {.forward = 0.85}, .body = {.forward = 0.1, .tilt = 8},
         .head = {.level = 0.15, .tilt = 12}, .tail = 15},
        {.frame = 6, .whole = {.forward = 0.35, .up = 0.12, .tilt = 5}, .foreFeet = {0.1, 0, 0.15}},
        {.frame = 7, .body = {.crouch = 0.08}}});
}

Clip snapping() {
    return clipOf({.frames = 8, .framesPerSecond = 12, .event = "strike", .eventFrame = 4}, {
        {.frame = 0, .body = {.forward = -0.15}, .head = {.forward = -0.06}},
        {.frame = 1, .body = {.forward = -0.5, .crouch = 0.4}, .head = {.forward = -0.25, .tilt = 4},
         .mouth = 0.5, .tail = 15},
        {.frame = 2, .whole = {.forward = 0.1}, .body = {.tilt = 6}, .head = {.up = 0.08, .tilt = 12},
         .mouth = 1, .foreFeet = {0.3, 0, 0.3}, .hindFeet = {-0.3, 0, 0}, .tail = 15},
        {.frame = 3, .whole = {.forward = 0.55}, .body = {.forward = 0.3, .tilt = 6},
         .head = {.forward = 0.5, .up = 0.12, .tilt = 12}, .mouth = 1, .foreFeet = {0.7, 0, 0.3},
         .hindFeet = {-0.6, 0, 0.1}},
        {.frame = 4, .whole = {.forward = 0.7}, .body = {.forward = 0.4, .crouch = 0.4, .tilt = -3},
         .head = {.forward = 0.6, .tilt = -4}, .tail = 15},
        {.frame = 5, .whole = {.forward = 0.7}, .body = {.forward = -0.2, .crouch = 0.2},
         .head = {.forward = 0.25, .turn = -28}},
        {.frame = 6, .whole = {.forward = 0.3}, .head = {.turn = 14}, .foreFeet = {0.3, 0, 0.2}},
        {.frame = 7, .whole = {.forward = 0.05}}});
}

Clip rushing() {
    return clipOf({.frames = 8, .framesPerSecond = 12.5, .event = "strike", .eventFrame = 4}, {
        {.frame = 0, .body = {.forward = -0.15}, .tail = 15, .ears = 10},
        {.frame = 1, .body = {.forward = -0.5}, .head = {.forward = -0.2}, .mouth = 0.6, .tail = 70,
         .ears = 35},
        {.frame = 2, .whole = {.forward = 0.35, .up = 0.12}, .mouth = 1, .foreFeet = {0.4, 0.1, 0.3},
         .hindFeet = {-0.45, -0.1, 0}, .tail = 25, .ears = 40},
        {.frame = 3, .whole = {.forward = 1.1, .up = 0.12}, .head = {.forward = 0.2}, .mouth = 1,
         .foreFeet = {0.55, 0, 0.3}, .hindFeet = {-0.6, -0.25, 0}, .tail = -30, .ears = 25},
        {.frame = 4, .whole = {.forward = 1.3}, .body = {.forward = 0.2}, .head = {.forward = 0.2},
         .foreFeet = {0.55, -0.3, 0}, .tail = -50, .ears = -35},
        {.frame = 5, .whole = {.forward = 1.3}, .body = {.forward = -0.1}, .head = {.turn = -40},
         .foreFeet = {0.3, -0.15, 0}, .tail = 35, .ears = -25},
        {.frame = 6, .whole = {.forward = 0.6}, .head = {.turn = 22}, .tail = -10},
        {.frame = 7, .whole = {.forward = 0.1}}});
}

Clip pinching() {
    return clipOf({.frames = 8, .framesPerSecond = 12, .event = "strike", .eventFrame = 4}, {
        {.frame = 0, .body = {.forward = -0.06}, .mouth = 0.3, .arms = {30, 0.5}},
        {.frame = 1, .body = {.forward = -0.2, .tilt = 10}, .mouth = 0.8, .arms = {50, 1}},
        {.frame = 2, .body = {.forward = -0.26, .crouch = -0.2, .tilt = 14}, .mouth = 1, .arms = {62, 1}},
        {.frame = 3, .whole = {.forward = 0.3}, .body = {.forward = 0.3}, .mouth = 1, .arms = {18, 1}},
        {.frame = 4, .whole = {.forward = 0.4}, .body = {.forward = 0.45, .crouch = 0.3, .tilt = -8},
         .arms = {0, 1}},
        {.frame = 5, .whole = {.forward = 0.4}, .body = {.forward = 0.15, .crouch = 0.2}, .arms = {12, 1}},
        {.frame = 6, .whole = {.forward = 0.15, .up = 0.08}, .arms = {12, 0.5}},
        {.frame = 7, .body = {.crouch = 0.1}}});
}

Clip punching() {
    return clipOf({.frames = 7, .framesPerSecond = 12, .event = "strike", .eventFrame = 3}, {
        {.frame = 0, .body = {.forward = -0.06}, .arms = {-130, 0.5}},
        {.frame = 1, .body = {.forward = -0.22, .crouch = 0.14, .tilt = 6}, .arms = {-170, 1}},
        {.frame = 2, .whole = {.forward = 0.3, .up = 0.2, .tilt = -8}, .mouth = 0.6,
         .hindFeet = {-0.3, 0, 0.15}, .arms = {-50, 1}},
        {.frame = 3, .whole = {.forward = 0.7}, .body = {.forward = 0.4, .crouch = 0.12, .tilt = -14},
         .head = {.forward = -0.15, .tilt = 8}, .mouth = 1, .arms = {8, 1}},
        {.frame = 4, .whole = {.forward = 0.7}, .body = {.forward = 0.45, .crouch = 0.18, .tilt = -16},
         .head = {.forward = -0.15}, .arms = {-2, 1}},
        {.frame = 5, .whole = {.forward = 0.3, .up = 0.12}, .arms = {-40, 0.8}},
        {.frame = 6, .body = {.crouch = 0.06}, .arms = {-40, 0.15}}});
}

Clip pecking() {
    return clipOf({.frames = 7, .framesPerSecond = 12, .event = "strike", .eventFrame = 3}, {
        {.frame = 0, .body = {.forward = -0.1, .tilt = 6}, .head = {.forward = -0.08}, .wings = 20},
        {.frame = 1, .body = {.forward = -0.22, .crouch = 0.15, .tilt = 16},
         .head = {.forward = -0.22, .tilt = 14}, .mouth = 0.5, .wings = 60, .tail = -10},
        {.frame = 2, .whole = {.forward = 0.4, .up = 0.25, .tilt = -18},
         .head = {.forward = 0.2, .level = 0.3, .tilt = 18}, .mouth = 1,
         .hindFeet = {-0.3, 0, 0.15}, .wings = 80, .tail = 20},
        {.frame = 3, .whole = {.forward = 0.7}, .body = {.forward = 0.25, .crouch = 0.15, .tilt = -34},
         .head = {.forward = 0.3, .level = 0.7, .tilt = -10}, .wings = 50, .tail = 25},
        {.frame = 4, .whole = {.forward = 0.7}, .body = {.forward = 0.2, .crouch = 0.15, .tilt = -28},
         .head = {.forward = 0.2, .level = 0.6}, .wings = 30, .tail = 15},
        {.frame = 5, .whole = {.forward = 0.3, .up = 0.15}, .wings = 30},
        {.frame = 6, .body = {.crouch = 0.1}}});
}

Clip kicking() {
    return clipOf({.frames = 8, .framesPerSecond = 12, .event = "strike", .eventFrame = 4}, {
        {.frame = 0, .body = {.crouch = 0.2}, .wings = 15},
        {.frame = 1, .body = {.forward = -0.3, .crouch = 0.8, .tilt = -12}, .mouth = 0.4, .wings = 60},
        {.frame = 2, .whole = {.forward = 0.2, .up = 0.9, .tilt = 6}, .mouth = 1, .hindFeet = {-0.3, 0, -0.3},
         .wings = 115},
        {.frame = 3, .whole = {.forward = 0.9, .up = 1.1, .tilt = 26}, .head = {.tilt = -22}, .mouth = 1,
         .hindFeet = {0.6, 0, -0.35}, .wings = 90},
        {.frame = 4, .whole = {.forward = 1.6, .up = 0.35, .tilt = 32}, .head = {.tilt = -32}, .mouth = 0.6,
         .hindFeet = {0.8, 0, -0.45}, .wings = 120},
        {.frame = 5, .whole = {.forward = 1.7}, .body = {.crouch = 0.6, .tilt = -20}, .head = {.tilt = -20},
         .wings = 60},
        {.frame = 6, .whole = {.forward = 0.7, .up = 0.4}, .wings = 35},
        {.frame = 7, .body = {.crouch = 0.2}, .wings = 8}});
}

Clip striking() {
    return clipOf({.frames = 7, .framesPerSecond = 12, .event = "strike", .eventFrame = 4}, {
        {.frame = 0, .head = {.forward = -0.12, .up = 0.06}},
        {.frame = 1, .body = {.forward = -0.1}, .head = {.forward = -0.45, .up = 0.2, .tilt = 10},
         .mouth = 0.4},
        {.frame = 2, .body = {.forward = -0.14}, .head = {.forward = -0.56, .up = 0.26, .tilt = 14},
         .mouth = 1},
        {.frame = 3, .body = {.forward = 0.55}, .head = {.forward = 1, .level = 0.25, .tilt = 8}, .mouth = 1},
        {.frame = 4, .body = {.forward = 0.65}, .head = {.forward = 1, .level = 0.5, .tilt = -14}},
        {.frame = 5, .body = {.forward = 0.3}, .head = {.forward = 0.3, .level = 0.3}},
        {.frame = 6, .head = {.forward = 0.05}}});
}

Clip diving() {
    return clipOf({.frames = 8, .framesPerSecond = 12, .gaitCycles = 1, .event = "strike", .eventFrame = 4}, {
        {.frame = 0, .whole = {.forward = -0.1, .up = 0.15, .tilt = 10}},
        {.frame = 1, .whole = {.forward = -0.45, .up = 0.7, .tilt = 24}, .wings = 25},
        {.frame = 2, .whole = {.forward = -0.35, .up = 0.85, .tilt = -24}, .wings = 35},
        {.frame = 3, .whole = {.forward = 0.5, .up = 0.15, .tilt = -48}, .mouth = 1, .wings = 45},
        {.frame = 4, .whole = {.forward = 1.2, .up = -0.55, .tilt = -34}, .head = {.forward = 0.15},
         .mouth = 1, .wings = 45},
        {.frame = 5, .whole = {.forward = 1.3, .up = -0.4, .tilt = 26}},
        {.frame = 6, .whole = {.forward = 0.7, .up = 0.05, .tilt = 18}},
        {.frame = 7, .whole = {.forward = 0.15, .up = 0.05, .tilt = 4}}});
}

Clip darting() {
    return clipOf({.frames = 8, .framesPerSecond = 12, .gaitCycles = 2, .event = "strike", .eventFrame = 4}, {
        {.frame = 0, .whole = {.forward = -0.2}},
        {.frame = 1, .whole = {.forward = -0.55, .tilt = -6}, .mouth = 0.4},
        {.frame = 2, .whole = {.forward = 0.3, .tilt = 8}, .head = {.tilt = 18}, .mouth = 1},
        {.frame = 3, .whole = {.forward = 1.25, .up = 0.2, .tilt = 18}, .head = {.tilt = 22}, .mouth = 1},
        {.frame = 4, .whole = {.forward = 1.4, .up = 0.1, .tilt = -14}, .head = {.tilt = -12}},
        {.frame = 5, .whole = {.forward = 1.2, .roll = 25, .tilt = 8}},
        {.frame = 6, .whole = {.forward = 0.6, .roll = -12}},
        {.frame = 7, .whole = {.forward = 0.15}}});
}

// clang-format on

} // namespace fauna::stock
