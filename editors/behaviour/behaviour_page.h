#pragma once

#include "document/workspace.h"

class QWidget;

namespace fauna {

/// A species' habits, flocking and relationships, with a button that puts it in the preview.
[[nodiscard]] QWidget* makeBehaviourPage(Workspace workspace, const EntityRef& species);

} // namespace fauna
