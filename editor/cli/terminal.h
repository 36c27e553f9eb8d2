#pragma once

#include "core/sweep/stopwatch.h"
#include "core/sweep/sweep.h"

namespace warren::cli {

/// Set by Ctrl+C. From the first call on, one Ctrl+C asks the work to stop and a second ends the program.
const std::atomic<bool>& interruption();

/// Results go to standard output. Throws `Refusal` when it is full or closed.
void printResult(std::string_view text);
void flushResults();
/// A line on standard error.
void printMessage(std::string_view line);

/// A line for each: "crypt.warren: error: ... [code]".
std::string problemLines(const std::string& file, const Problems& problems);
void printProblems(const std::string& file, const Problems& problems);
/// Why a seed has no layout or is not safe.
void printSeedProblems(const std::string& file, const Outcome& outcome);

/// One line on standard error, rewritten as work goes on and wiped at the end. It shows only on a terminal, and not
/// for work that is soon over.
class ProgressLine {
public:
    /// Results that are printed meanwhile to the terminal are progress enough.
    explicit ProgressLine(bool resultsAreStreaming = false);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { wipe(); }

    void showRooms(const Progress& progress);
    void showSeeds(Seed done, SeedRange seeds);
    void showFixTrials(std::size_t problem, std::size_t problemCount);
    void showExport(std::size_t done, std::size_t count);
    void wipe();

private:
    bool isDue() const;
    void show(const std::string& text);

    bool onTerminal_;
    Stopwatch sinceShown_;
    std::size_t width_ = 0;
};

/// `Generator::generate` with a progress line.
Outcome generateWatched(const Generator& generator, Seed seed, Control control);

} // namespace warren::cli
