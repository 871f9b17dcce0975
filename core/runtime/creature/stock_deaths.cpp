#include "creature/stock_keys.h"

namespace fauna::stock {

// clang-format off
Clip collapsing() {
    constexpr Vec3 foreCurled{-0.1, 0, 0.16}, hindCurled{0.08, 0, 0.14};
    return clipOf({.frames = 7, .framesPerSecond = 10}, {
        {.frame = 0, .body = {.forward = -0.12, .tilt = 6}, .head = {.tilt = 20}, .mouth = 0.8, .ears = 25,
         .eyesShut = true},
        {.frame = 1, .body = {.forward = -0.05, .crouch = 0.3, .tilt = -12},
         .head = {.level = 0.5, .tilt = -18}, .tail = -20, .ears = 30, .eyesShut = true},
        {.frame = 2, .whole = {.roll = -30, .settle = 0.3}, .body = {.crouch = 0.45, .tilt = -8},
         .head = {.level = 0.8, .tilt = -12}, .tail = -15, .eyesShut = true},
        {.frame = 3, .whole = {.roll = -105, .settle = 1}, .head = {.level = 1}, .foreFeet = {0.2, 0, 0.1},
         .hindFeet = {-0.2, 0, 0.1}, .eyesShut = true},
        {.frame = 4, .whole = {.up = 0.14, .roll = -172, .settle = 1}, .head = {.level = 1.1, .tilt = -30},
         .mouth = 0.6, .foreFeet = {0.2, 0, 0}, .hindFeet = {-0.2, 0, 0}, .ears = -20, .eyesShut = true},
        {.frame = 5, .whole = {.roll = -165, .settle = 1}, .head = {.level = 1, .tilt = -58}, .mouth = 0.4,
         .foreFeet = {0.12, 0, 0.05}, .hindFeet = {-0.12, 0, 0.05}, .curl = 0.3, .ears = -40,
         .eyesShut = true},
        {.frame = 6, .whole = {.roll = -160, .settle = 1}, .head = {.level = 1, .tilt = -54}, .mouth = 0.4,
         .foreFeet = foreCurled, .hindFeet = hindCurled, .curl = 0.55, .ears = -45, .eyesShut = true}});
}

Clip overturning() {
    return clipOf({.frames = 7, .framesPerSecond = 9}, {
        {.frame = 0, .body = {.forward = -0.15, .tilt = 3}, .head = {.tilt = 10}, .mouth = 0.6,
         .eyesShut = true},
        {.frame = 1, .body = {.forward = -0.3, .tilt = 12}, .head = {.up = 0.1, .tilt = 18}, .mouth = 1,
         .foreFeet = {0.2, 0, 0.4}, .tail = 30, .eyesShut = true},
        {.frame = 2, .whole = {.up = 0.22, .roll = -55}, .mouth = 0.5, .eyesShut = true},
        {.frame = 3, .whole = {.up = 0.28, .roll = -130, .settle = 0.6}, .tail = -15, .eyesShut = true},
        {.frame = 4, .whole = {.roll = -180, .settle = 1}, .head = {.tilt = -14}, .mouth = 0.6,
         .foreFeet = {0.4, -0.2, -0.7}, .hindFeet = {-0.5, -0.2, -0.7}, .tail = -20, .eyesShut = true},
        {.frame = 5, .whole = {.roll = -172, .tilt = 4, .settle = 1}, .head = {.level = 0.5},
         .foreFeet = {-0.3, -0.2, -0.6}, .hindFeet = {0.2, -0.2, -0.6}, .eyesShut = true},
        {.frame = 6, .whole = {.roll = -176, .settle = 1}, .head = {.level = 0.5, .tilt = 4}, .mouth = 0.4,
         .foreFeet = {0.1, -0.2, -0.55}, .hindFeet = {-0.2, -0.2, -0.55}, .eyesShut = true}});
}

// It ends short of a half turn, so that the legs stick up the screen and not at the camera.
Clip shrivelling() {
    return clipOf({.frames = 7, .framesPerSecond = 9}, {
        {.frame = 0, .body = {.forward = -0.15}, .head = {.turn = 14}, .mouth = 0.6, .tail = 20,
         .eyesShut = true},
        {.frame = 1, .body = {.forward = -0.25}, .head = {.turn = -45}, .mouth = 1, .foreFeet = {0.2, 0.2, 0},
         .hindFeet = {-0.2, 0.2, 0}, .tail = -60, .ears = 40, .eyesShut = true},
        {.frame = 2, .whole = {.up = 0.45, .roll = -48}, .head = {.turn = 25}, .tail = 40, .eyesShut = true},
        {.frame = 3, .whole = {.up = 0.3, .roll = -170, .settle = 1}, .foreFeet = {0.2, 0.15, -0.2},
         .hindFeet = {-0.2, 0.15, -0.2}, .tail = -30, .eyesShut = true},
        {.frame = 4, .whole = {.roll = -200, .settle = 1}, .head = {.turn = 20}, .foreFeet = {0.25, 0, -0.6},
         .hindFeet = {-0.25, 0, -0.6}, .curl = 0.25, .tail = 30, .eyesShut = true},
        {.frame = 5, .whole = {.roll = -212, .settle = 1}, .foreFeet = {0.25, 0, -0.95},
         .hindFeet = {-0.25, 0, -0.95}, .curl = 0.35, .tail = -20, .ears = 20, .eyesShut = true},
        {.frame = 6, .whole = {.roll = -212, .settle = 1}, .mouth = 0.4, .foreFeet = {0.05, 0, -0.6},
         .hindFeet = {-0.15, 0, -0.6}, .curl = 0.32, .tail = 25, .ears = 15, .eyesShut = true}});
}

Clip writhing() {
    return clipOf({.frames = 7, .framesPerSecond = 8}, {
        {.frame = 0, .head = {.forward = -0.1, .up = 0.08, .tilt = 16}, .mouth = 0.6, .eyesShut = true},
        {.frame = 1, .head = {.forward = -0.35, .up = 0.3, .tilt = 55}, .mouth = 1, .eyesShut = true},
        {.frame = 2, .head = {.level = 0.45, .tilt = -35}, .mouth = 0.6, .curl = 0.4, .eyesShut = true},
        {.frame = 3, .whole = {.roll = -50, .settle = 1}, .head = {.level = 1}, .curl = 0.15,
         .eyesShut = true},
        {.frame = 4, .whole = {.up = 0.12, .roll = -150, .settle = 1}, .head = {.level = 1.2, .tilt = -25},
         .mouth = 0.8, .eyesShut = true},
        {.frame = 5, .whole = {.roll = -170, .settle = 1},
         .head = {.forward = 0.1, .level = 1.1, .tilt = -10},
         .mouth = 0.6, .eyesShut = true},
        {.frame = 6, .whole = {.roll = -165, .settle = 1}, .head = {.forward = 0.2, .level = 1}, .mouth = 0.6,
         .eyesShut = true}});
}

// It twists as it falls and lies aslant, or from the front and the back it would be seen end on.
Clip toppling() {
    return clipOf({.frames = 7, .framesPerSecond = 10}, {
        {.frame = 0, .body = {.forward = -0.1, .tilt = 6}, .head = {.tilt = 16}, .mouth = 0.8,
         .arms = {20, 0.3}, .wings = 25, .eyesShut = true},
        {.frame = 1, .body = {.forward = -0.1, .crouch = 0.25, .tilt = -10}, .head = {.tilt = -20},
         .wings = 15, .eyesShut = true},
        {.frame = 2, .whole = {.forward = -0.25, .roll = 14, .tilt = 24, .settle = 0.15},
         .hindFeet = {0, 0, 0.12},
         .arms = {10, 0.7}, .wings = 50, .eyesShut = true},
        {.frame = 3, .whole = {.forward = -0.5, .roll = 36, .tilt = 60, .settle = 0.65},
         .hindFeet = {0.1, 0, 0.1},
         .arms = {10, 0.9}, .wings = 70, .eyesShut = true},
        {.frame = 4, .whole = {.forward = -0.65, .roll = 50, .tilt = 96, .settle = 1}, .mouth = 0.6,
         .hindFeet = {0.55, 0, 0}, .arms = {0, 0.7}, .wings = 60, .eyesShut = true},
        {.frame = 5, .whole = {.forward = -0.7, .up = 0.08, .roll = 50, .tilt = 90, .settle = 1},
         .hindFeet = {0.35, 0, -0.1}, .arms = {0, 0.3}, .wings = 25, .eyesShut = true},
        {.frame = 6, .whole = {.forward = -0.7, .roll = 50, .tilt = 88, .settle = 1}, .mouth = 0.4,
         .hindFeet = {0.12, 0, -0.1}, .eyesShut = true}});
}

Clip dropping() {
    return clipOf({.frames = 7, .framesPerSecond = 10}, {
        {.frame = 0, .whole = {.up = 0.15, .tilt = 16}, .head = {.tilt = 20}, .mouth = 0.8, .wings = 30,
         .eyesShut = true},
        {.frame = 1, .whole = {.up = 0.5, .roll = -30, .tilt = 6}, .wings = 20, .eyesShut = true},
        {.frame = 2, .whole = {.up = 0.4, .roll = -95, .tilt = -35, .settle = 0.2}, .wings = 40,
         .eyesShut = true},
        {.frame = 3, .whole = {.up = 0.25, .roll = -150, .tilt = -40, .settle = 0.7}, .wings = -40,
         .eyesShut = true},
        {.frame = 4, .whole = {.roll = -175, .settle = 1}, .wings = -10, .eyesShut = true},
        {.frame = 5, .perch = 0.5, .whole = {.up = 0.15, .roll = -175, .tilt = 12, .settle = 1},
         .eyesShut = true},
        {.frame = 6, .perch = 1, .whole = {.roll = -170, .tilt = 28, .settle = 1}, .mouth = 0.4,
         .eyesShut = true}});
}

Clip capsizing() {
    return clipOf({.frames = 7, .framesPerSecond = 8}, {
        {.frame = 0, .whole = {.tilt = 10}, .mouth = 0.8, .eyesShut = true},
        {.frame = 1, .whole = {.roll = -20, .tilt = -16}, .eyesShut = true},
        {.frame = 2, .whole = {.roll = -70, .tilt = -6}, .eyesShut = true},
        {.frame = 3, .whole = {.up = 0.1, .roll = -130, .tilt = 4}, .eyesShut = true},
        {.frame = 4, .whole = {.up = 0.25, .roll = -175, .tilt = 8}, .eyesShut = true},
        {.frame = 5, .whole = {.up = 0.4, .roll = -180, .tilt = 4}, .mouth = 0.4, .eyesShut = true},
        {.frame = 6, .whole = {.up = 0.35, .roll = -180}, .mouth = 0.4, .eyesShut = true}});
}

// clang-format on

} // namespace fauna::stock
