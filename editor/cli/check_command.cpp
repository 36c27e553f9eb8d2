#include "core/diagnose/condensing.h"
#include "core/diagnose/never_used.h"
#include "core/fixes/fixes.h"
#include "core/io/json_formatting.h"
#include "core/problems/wording.h"
#include "editor/cli/command.h"
#include "editor/cli/terminal.h"
#include "editor/pixels/sheet_files.h"

namespace warren::cli {
namespace {

std::string reportJson(const Outcome& outcome, const Problems& problems) {
    using Json = nlohmann::ordered_json;
    Json list = Json::array();
    for (const Problem& problem : problems) {
        Json subjects = Json::array();
        for (const Subject& subject : problem.subjects) {
            subjects.push_back(subject.id);
        }
        list.push_back({{"code", problem.code},
                        {"severity", keywordOf(problem.severity)},
                        {"message", problem.message},
                        {"subjects", std::move(subjects)}});
    }
    return formatJson({{"layout", keywordOf(outcome.status)},
                       {"verdict", outcome.reach ? Json(keywordOf(outcome.reach->verdict)) : Json()},
                       {"problems", std::move(list)}});
}

std::string conclusionOf(const Outcome& outcome, Seed seed, const Problems& problems) {
    const LayoutStatus status = outcome.status;
    const auto number = static_cast<std::uint64_t>(seed);
    const auto countOf = [&](Severity severity) {
        return counted(std::ranges::count(problems, severity, &Problem::severity), keywordOf(severity));
    };
    const std::string layout = status == LayoutStatus::Found ? fmt::format("Seed {} has a layout", number)
                               : status == LayoutStatus::NotFound
                                   ? fmt::format("No layout was found for seed {}", number)
                                   : "No layout is possible";
    const std::string verdict =
        outcome.reach ? fmt::format(", and its verdict is {}", keywordOf(outcome.reach->verdict)) : "";
    return fmt::format("{}{}: {}, {}.\n", layout, verdict, countOf(Severity::Error), countOf(Severity::Warning));
}

/// Each problem is printed before its fixes are tried, since that takes much longer than finding it.
void printWithFixes(const CommonArguments& common, Project project, Seed seed, const Problems& problems,
                    std::size_t mostProblemsTried) {
    const std::size_t tried = std::min(problems.size(), mostProblemsTried);
    project.seed = seed;
    ProgressLine line;
    for (std::size_t index = 0; index < problems.size(); ++index) {
        printResult(problemLines(common.file, {problems[index]}));
        if (index < tried) {
            flushResults();
            line.showFixTrials(index, tried);
            const std::vector<Fix> fixes = fixesFor(project, problems[index], installedRegistry(), common.control());
            line.wipe();
            for (const Fix& fix : fixes) {
                printResult(fmt::format("  fix: {}\n", fix.label));
            }
        }
    }
}

class CheckCommand {
public:
    explicit CheckCommand(CLI::App& command) {
        common_.addProject(command);
        common_.addSeed(command);
        command.add_flag("--json", json_, "Print the report as JSON");
    }

    ExitStatus run() const {
        const Generator generator = common_.generatorFor(common_.project());
        const Seed seed = common_.seed.value_or(generator.project().seed);
        const Outcome outcome = generateWatched(generator, seed, common_.control());
        if (outcome.status == LayoutStatus::Cancelled) {
            return ExitStatus::Interrupted;
        }
        Problems problems = outcome.allProblems();
        std::ranges::move(generator.warnings(), std::back_inserter(problems));
        std::ranges::move(imageProblems(generator.project()), std::back_inserter(problems));
        if (outcome.status == LayoutStatus::Impossible) {
            dropNeverUsedWarnings(problems);
        }
        // Each try at a fix finds all the problems again.
        const std::size_t mostProblemsTried = problems.size() > 1000 ? 2 : 10;
        problems = condensed(problems);
        if (json_) {
            printResult(reportJson(outcome, problems));
        } else {
            printWithFixes(common_, generator.project(), seed, problems, mostProblemsTried);
            printResult(conclusionOf(outcome, seed, problems));
        }
        const bool isSafe = !outcome.reach || outcome.reach->verdict == Verdict::Safe;
        return outcome.status == LayoutStatus::Found && isSafe && !hasErrors(problems) ? ExitStatus::Done
                                                                                       : ExitStatus::Failed;
    }

private:
    CommonArguments common_;
    bool json_ = false;
};

} // namespace

Command addCheck(CLI::App& app) {
    return commandOf<CheckCommand>(
        *app.add_subcommand("check", "List a project's errors and warnings, and give its verdict"));
}

} // namespace warren::cli
