#include "core/io/json_text.h"
#include "core/problems/wording.h"
#include "editor/cli/command.h"
#include "editor/cli/terminal.h"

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
        printResult(json_ ? reportJson(outcome, problems)
                          : problemLines(common_.file, problems) + conclusionOf(outcome, seed, problems));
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
