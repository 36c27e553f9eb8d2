#pragma once

#include "tests/editor_bench/timed_editor.h"

namespace warren::bench {

/// Sweeps 100,000 seeds of a small project in the gallery, and times what the GUI thread does meanwhile and afterwards.
void addGalleryBenchmark(TimedEditor& editor);

} // namespace warren::bench
