#pragma once

#include "timeline/clip_session.h"
#include "timeline/dope_layout.h"

class QPainter;
class QPalette;

namespace fauna {

/// Draws the open clip's dope sheet.
void paintDopeSheet(QPainter& painter, const QPalette& palette, const DopeLayout& layout,
                    const ClipSession& session);

} // namespace fauna
