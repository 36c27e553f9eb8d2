#pragma once

#include "core/sweep/histogram.h"
#include "core/sweep/measures.h"
#include "editor/look/theme.h"

#include <QString>

/// How the parts of the sweep page show a result or a measure.
namespace warren {

QColor Theme::* colourOfResult(SeedResult result);
/// One sentence.
QString meaningOfResult(SeedResult result);

QString shownNumber(std::uint64_t number);
/// "200–219 tiles", "38%".
QString shownValues(Measure measure, ValueRange values);
/// "1 seed", "1,000 seeds".
QString shownSeedCount(std::uint64_t count);

} // namespace warren
