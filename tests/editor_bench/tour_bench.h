#pragma once

#include "tests/editor_bench/timed_editor.h"

#include <QFileInfo>

namespace warren::bench {

/// `roam_*`: frames while zooming in, panning and zooming out. `commands_*`: how long each command of a page, and what
/// follows from it, holds the GUI thread.
void addTourBenchmarks(TimedEditor& editor, const QFileInfo& level);

} // namespace warren::bench
