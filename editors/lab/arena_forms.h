#pragma once

#include "evolve/arena/arena_setup.h"
#include "lab/arena_controller.h"

#include <QWidget>

namespace fauna {

/// The arena's rules, which take effect as they are edited.
[[nodiscard]] QWidget* rulesForm(ArenaController& controller);

/// Nothing if the designer cancels.
[[nodiscard]] std::optional<ArenaSetup> askForArena(QWidget* parent, ArenaSetup setup);

struct WrittenGenome {
    Program program;
    std::string comment;
};

/// An assembler, which lists errors as the text is typed. Nothing if the designer cancels.
[[nodiscard]] std::optional<WrittenGenome> askForGenome(QWidget* parent, const QString& text,
                                                        const QString& comment);

} // namespace fauna
