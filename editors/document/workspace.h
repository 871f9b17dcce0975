#pragma once

#include "document/document.h"
#include "document/playback_clock.h"
#include "document/preview_settings.h"
#include "document/selection.h"

namespace fauna {

/// What every view works with. The main window owns these, and they outlive its views.
struct Workspace {
    Document& document;
    Selection& selection;
    PreviewSettings& previewSettings;
    PlaybackClock& playback;
};

} // namespace fauna
