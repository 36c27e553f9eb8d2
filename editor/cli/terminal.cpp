#include "editor/cli/terminal.h"

#include "core/diagnose/condensing.h"
#include "editor/cli/command.h"

#include <fmt/format.h>

#include <csignal>
#include <cstdio>
#include <cstring>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace warren::cli {
namespace {

/// A signal handler can reach nothing but a global.
std::atomic<bool> interrupted = false;

void onInterrupt(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

void refuseUnless(bool written) {
    if (!written) {
        throw Refusal(fmt::format("standard output cannot be written: {}", std::strerror(errno)));
    }
}

void printRaw(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

} // namespace

const std::atomic<bool>& interruption() {
    [[maybe_unused]] static const auto previousHandler = std::signal(SIGINT, onInterrupt);
    return interrupted;
}

void printResult(std::string_view text) {
    refuseUnless(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void flushResults() {
    refuseUnless(std::fflush(stdout) == 0);
}

void printMessage(std::string_view line) {
    printRaw(fmt::format("{}\n", line));
}

std::string problemLines(const std::string& file, const Problems& problems) {
    std::string lines;
    for (const Problem& problem : problems) {
        lines += fmt::format("{}: {}: {} [{}]\n", file, keywordOf(problem.severity), problem.message, problem.code);
    }
    return lines;
}

void printProblems(const std::string& file, const Problems& problems) {
    printRaw(problemLines(file, condensed(problems)));
}

void printSeedProblems(const std::string& file, const Outcome& outcome) {
    const bool isUnsafe = outcome.reach && outcome.reach->verdict != Verdict::Safe;
    printProblems(file, isUnsafe ? outcome.allProblems() : outcome.problems);
}

ProgressLine::ProgressLine(bool resultsAreStreaming)
    : onTerminal_(isatty(fileno(stderr)) != 0 && (!resultsAreStreaming || isatty(fileno(stdout)) == 0)) {}

void ProgressLine::showRooms(const Progress& progress) {
    if (isDue()) {
        show(fmt::format("Floor {}: {} of {} rooms placed", progress.floor + 1, progress.roomsPlaced,
                         progress.roomCount));
    }
}

void ProgressLine::showSeeds(Seed done, SeedRange seeds) {
    if (isDue()) {
        const auto countTo = [&](Seed seed) {
            return static_cast<double>(static_cast<std::uint64_t>(seed) - static_cast<std::uint64_t>(seeds.first)) + 1;
        };
        show(fmt::format("{:.0f} of {:.0f} seeds ({:.0f}%)", countTo(done), countTo(seeds.last),
                         100 * countTo(done) / countTo(seeds.last)));
    }
}

void ProgressLine::showFixTrials(std::size_t problem, std::size_t problemCount) {
    // No step of a trial calls back, so this cannot wait to see whether it is slow.
    if (onTerminal_) {
        show(fmt::format("Trying fixes for problem {} of {}", problem + 1, problemCount));
    }
}

void ProgressLine::showExport(std::size_t done, std::size_t count) {
    if (count > 0 && isDue()) {
        show(fmt::format("Exporting: {} of {} ({}%)", done, count, 100 * done / count));
    }
}

void ProgressLine::wipe() {
    if (width_ > 0) {
        printRaw(fmt::format("\r{:{}}\r", "", width_));
        width_ = 0;
    }
}

bool ProgressLine::isDue() const {
    return onTerminal_ && sinceShown_.milliseconds() >= 100;
}

void ProgressLine::show(const std::string& text) {
    width_ = std::max(width_, text.size());
    printRaw(fmt::format("\r{:{}}", text, width_));
    sinceShown_ = {};
}

Outcome generateWatched(const Generator& generator, Seed seed, Control control) {
    ProgressLine line;
    control.onProgress = [&](const Progress& progress) { line.showRooms(progress); };
    return generator.generate(seed, control);
}

} // namespace warren::cli
