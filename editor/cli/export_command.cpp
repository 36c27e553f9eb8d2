#include "core/export/settings.h"
#include "core/problems/wording.h"
#include "editor/cli/command.h"
#include "editor/cli/terminal.h"
#include "editor/host/export/export_job.h"

#include <QDir>

namespace warren::cli {
namespace {

std::string formatsAndOptions() {
    std::string text = "Formats and their options:";
    for (const auto& [id, exporter] : installedRegistry().exporters) {
        const ExporterInfo info = exporter->info();
        text += fmt::format("\n  {:<12}{}", id, info.name);
        for (const ExportOption& option : info.options) {
            text += fmt::format("\n    {}={} ({})\n        {}", option.id, optionText(option.initial), valuesOf(option),
                                option.description);
        }
    }
    return text;
}

std::shared_ptr<const Exporter> exporterNamed(const std::string& format) {
    std::vector<std::string> ids;
    for (const auto& [id, exporter] : installedRegistry().exporters) {
        if (id == format) {
            return exporter;
        }
        ids.push_back(id);
    }
    if (ids.empty()) {
        throw Refusal("no exporter is installed; `warren plugins` shows where they are looked for");
    }
    throw Refusal(fmt::format("--format must be {}{}", listed(ids, "or", ids.size()),
                              format.empty() ? "" : fmt::format(", not '{}'", format)));
}

class ExportCommand {
public:
    explicit ExportCommand(CLI::App& command) {
        common_.addProject(command);
        common_.addSeed(command);
        command.add_option("--format", format_, "One of those below (default: the project's last)")->type_name("F");
        command.add_option("-o,--output", output_, "The folder (default: the project's last for the format)")
            ->type_name("DIR");
        command.add_option("--option", options_, "One of the format's options (default: the project's last)")
            ->type_name("NAME=VALUE")
            ->allow_extra_args(false);
        command.add_flag("--force", force_, "Replace files that were edited, or that this project did not export");
        common_.addJobs(command, "pictures");
        command.footer(formatsAndOptions);
    }

    ExitStatus run() {
        const Project project = common_.project();
        ExportJob job = jobFor(project);
        Outcome outcome =
            generateWatched(common_.generatorFor(project), common_.seed.value_or(project.seed), common_.control());
        printSeedProblems(common_.file, outcome);
        if (outcome.status != LayoutStatus::Found) {
            return ExitStatus::Failed;
        }
        job.dungeon = outcome.dungeon;
        job.reach = std::move(outcome.reach);
        const ExportOutcome report = runWatched(job);
        if (!report) {
            return explain(report.error());
        }
        for (const std::string& warning : report->warnings) {
            printMessage(fmt::format("{}: warning: {}", common_.file, warning));
        }
        printMessage(
            fmt::format("Exported to {}: {}", QDir::toNativeSeparators(job.folder).toStdString(), report->summary()));
        return ExitStatus::Done;
    }

private:
    ExportOutcome runWatched(ExportJob job) const {
        ProgressLine line;
        job.jobs = common_.jobs;
        job.cancelled = &interruption();
        job.onProgress = [&](std::size_t done, std::size_t count) { line.showExport(done, count); };
        return job.run();
    }

    ExportJob jobFor(const Project& project) const {
        const std::string& format = format_.empty() && !project.exports.empty() ? project.exports[0].format : format_;
        ExportJob job{.exporter = exporterNamed(format),
                      .folder = QString::fromStdString(output_),
                      .overwrite = force_,
                      .projectFile = QString::fromStdString(common_.file)};
        if (const ExportSettings* saved = savedSettings(project, format)) {
            job.options = saved->options;
            if (output_.empty()) {
                job.folder = QString::fromStdString(saved->folder);
            }
        } else if (output_.empty()) {
            throw Refusal(fmt::format("name a folder with -o; {} has none saved for {}", common_.file, format));
        }
        for (const std::string& text : options_) {
            const auto option = parseOption(job.exporter->info(), text);
            if (!option) {
                throw Refusal(option.error());
            }
            job.options[option->first] = option->second;
        }
        return job;
    }

    static ExitStatus explain(const ExportFailure& failure) {
        printMessage("warren: " + failure.message);
        for (const std::string& conflict : failure.conflicts) {
            printMessage("  " + conflict);
        }
        printMessage(failure.conflicts.empty() ? "Nothing was exported."
                                               : "Nothing was exported. Choose another folder, or give --force.");
        return failure.cause == ExportFailure::Cause::Project ? ExitStatus::Failed : ExitStatus::Refused;
    }

    CommonArguments common_;
    std::string format_;
    std::string output_;
    std::vector<std::string> options_;
    bool force_ = false;
};

} // namespace

Command addExport(CLI::App& app) {
    return commandOf<ExportCommand>(*app.add_subcommand("export", "Write a seed's floors for a game or a map editor"));
}

} // namespace warren::cli
