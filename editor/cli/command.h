#pragma once

#include "core/io/project_file.h"
#include "core/sweep/sweep_summary.h"

#include <CLI/CLI.hpp>

class QGuiApplication;

namespace warren::cli {

enum class ExitStatus : std::uint8_t {
    Done = 0,
    /// The project has errors, no layout was found, or a check found a verdict other than safe.
    Failed = 1,
    /// A wrong call, or a file that cannot be read or written.
    Refused = 2,
    Interrupted = 130
};

/// Ends the program with its message and `ExitStatus::Refused`.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class T>
T orRefuse(std::expected<T, FileError> result) {
    if (!result) {
        throw Refusal(result.error().message());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// A subcommand, and what to do once its arguments are read.
struct Command {
    CLI::App* arguments = nullptr;
    std::function<ExitStatus()> run;
};

/// `Handler` adds its options in its constructor and has a `run`.
template <class Handler>
Command commandOf(CLI::App& subcommand) {
    return {&subcommand, [handler = std::make_shared<Handler>(subcommand)] { return handler->run(); }};
}

Command addGenerate(CLI::App& app);
Command addSweep(CLI::App& app);
Command addCheck(CLI::App& app);
Command addExport(CLI::App& app);
Command addImport(CLI::App& app);
Command addExportTemplate(CLI::App& app);
Command addPlugins(CLI::App& app);

/// What the plugins add. The first call loads them, and warns on standard error of any that fail.
const Registry& installedRegistry();

/// The arguments that commands share. Each `add...` offers one, and this must outlive the parsing.
struct CommonArguments {
    std::string file;
    std::optional<Steps> budget;
    std::optional<Seed> seed;
    std::optional<SeedRange> seeds;
    unsigned jobs = 1;

    /// FILE and --budget.
    void addProject(CLI::App& command);
    CLI::Option* addSeed(CLI::App& command);
    /// --seeds and --jobs.
    CLI::Option* addSeeds(CLI::App& command);
    void addJobs(CLI::App& command, const std::string& purpose);

    Project project() const;
    /// The budget, and stopping on Ctrl+C.
    Control control() const;
    Generator generatorFor(Project project) const;
};

/// Fonts need an application object, which takes time to start, so only pictures make one. It needs no display.
std::unique_ptr<QGuiApplication> applicationForPictures();

/// Says on standard error which seeds failed, if any did, and why the first did.
ExitStatus reportFailures(const std::string& file, const SweepSummary& summary);
/// Likewise for the seeds whose verdict is not safe.
ExitStatus reportUnsafe(const std::string& file, const SweepSummary& summary);

} // namespace warren::cli
