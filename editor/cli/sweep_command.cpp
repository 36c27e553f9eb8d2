#include "core/sweep/sweep_summary.h"
#include "editor/cli/command.h"
#include "editor/cli/terminal.h"

#include <fmt/format.h>

namespace warren::cli {
namespace {

std::string runJson(const SeedRun& run) {
    return fmt::format(R"({{"seed": {}, "ok": {}, "layout": "{}", "layout_ms": {:.6f}, "verdict": {}}})",
                       static_cast<std::uint64_t>(run.seed), run.outcome.status == LayoutStatus::Found,
                       keywordOf(run.outcome.status), run.layoutMilliseconds,
                       run.outcome.reach ? fmt::format("\"{}\"", keywordOf(run.outcome.reach->verdict)) : "null");
}

std::string tableOf(const SweepSummary& summary, double prepareMilliseconds) {
    std::string table;
    const auto addCount = [&](const char* name, std::uint64_t count) {
        table += fmt::format("{:<18}{:>10}\n", name, count);
    };
    const auto addTime = [&](const char* name, double time) {
        table += fmt::format("{:<18}{:>10.3f} ms\n", name, time);
    };
    addCount("Seeds", summary.seedCount());
    addCount("Laid out", summary.seedCount() - summary.failureCount());
    addCount("Failed", summary.failureCount());
    for (const auto& [verdict, name] :
         {std::pair(Verdict::Safe, "Safe"), std::pair(Verdict::Losable, "Losable"),
          std::pair(Verdict::Unwinnable, "Unwinnable"), std::pair(Verdict::Unknown, "Unknown")}) {
        if (summary.countOf(verdict) > 0) {
            addCount(name, summary.countOf(verdict));
        }
    }
    addTime("Preparing", prepareMilliseconds);
    addTime("Median layout", summary.millisecondsAt(0.5));
    addTime("99 in 100 within", summary.millisecondsAt(0.99));
    addTime("Slowest layout", summary.millisecondsAt(1));
    return table;
}

class SweepCommand {
public:
    explicit SweepCommand(CLI::App& command) {
        common_.addProject(command);
        common_.addSeeds(command)->required();
        command.add_flag("--json", json_, "Print every seed's result as JSON");
    }

    ExitStatus run() const {
        Project project = common_.project();
        // Like reading the file, loading plugins is no part of the time taken to prepare.
        installedRegistry();
        const Stopwatch stopwatch;
        const Generator generator = common_.generatorFor(std::move(project));
        const double prepareMilliseconds = stopwatch.milliseconds();

        if (json_) {
            printResult(fmt::format("{{\n  \"prepare_ms\": {:.6f},\n  \"runs\": [", prepareMilliseconds));
        }
        SweepSummary summary;
        ProgressLine line(json_);
        sweep(generator, *common_.seeds, common_.jobs, common_.control(), [&](const SeedRun& run) {
            if (json_) {
                printResult(fmt::format("{}\n    {}", summary.seedCount() > 0 ? "," : "", runJson(run)));
            }
            summary.add(run);
            line.showSeeds(run.seed, *common_.seeds);
        });
        line.wipe();
        printResult(json_ ? "\n  ]\n}\n" : tableOf(summary, prepareMilliseconds));
        flushResults();
        const ExitStatus layouts = reportFailures(common_.file, summary);
        return std::max(layouts, reportUnsafe(common_.file, summary));
    }

private:
    CommonArguments common_;
    bool json_ = false;
};

} // namespace

Command addSweep(CLI::App& app) {
    return commandOf<SweepCommand>(
        *app.add_subcommand("sweep", "Lay out many seeds, and report failures, verdicts and times"));
}

} // namespace warren::cli
