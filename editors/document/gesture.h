#pragma once

namespace fauna {

/// Edits that share a gesture (one drag) undo as one step.
enum class Gesture : int { None = -1 };

/// A gesture that has not been used yet. Call it on the GUI thread.
[[nodiscard]] inline Gesture beginGesture() {
    static int last = 0;
    return Gesture{++last};
}

} // namespace fauna
