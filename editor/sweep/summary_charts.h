#pragma once

#include "editor/sweep/share_chart.h"

namespace warren {

/// The share of each verdict, and of failures.
ShareChart* makeResultChart(SweepSession& session);
/// The unused come first.
ShareChart* makeTemplateChart(SweepSession& session);
/// Real against configured.
ShareChart* makeFixtureChart(SweepSession& session);

/// What a `SeedFilter::trait` stands for: "Uses hall".
QString traitName(const SweepSummary& summary, std::size_t trait);

} // namespace warren
