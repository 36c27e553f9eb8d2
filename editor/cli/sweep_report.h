#pragma once

#include "core/sweep/sweep_summary.h"

/// What `warren sweep` prints. docs/cli.md describes each form.
namespace warren::cli {

std::string summaryTable(const SweepSummary& summary, double prepareMilliseconds);

/// One object on one line.
std::string runJson(const SeedRun& run);
/// The members "summary", which never depends on the machine or the threads, and "times".
std::string summaryJson(const SweepSummary& summary);

/// These end in a line break.
std::string runCsvHeading();
std::string runCsv(const SeedRun& run);
std::string summaryCsv(const SweepSummary& summary);

} // namespace warren::cli
