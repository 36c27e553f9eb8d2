#include "core/io/json_text.h"
#include "core/problems/wording.h"
#include "editor/cli/command.h"
#include "editor/cli/terminal.h"

namespace warren::cli {
namespace {

std::string reportJson(LayoutStatus status, const Problems& problems) {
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
    return formatJson({{"layout", keywordOf(status)}, {"verdict", nullptr}, {"problems", std::move(list)}});
}

std::string conclusionOf(LayoutStatus status, Seed seed, const Problems& problems) {
    const auto number = static_cast<std::uint64_t>(seed);
    const auto countOf = [&](Severity severity) {
        return counted(std::ranges::count(problems, severity, &Problem::severity), keywordOf(severity));
    };
    const std::string layout = status == LayoutStatus::Found ? fmt::format("Seed {} has a layout", number)
                               : status == LayoutStatus::NotFound
                                   ? fmt::format("No layout was found for seed {}", number)
                                   : "No layout is possible";
    return fmt::format("{}: {}, {}.\n", layout, countOf(Severity::Error), countOf(Severity::Warning));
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
        const Outcome outcome = layOutWatched(generator, seed, common_.control());
        if (outcome.status == LayoutStatus::Cancelled) {
            return ExitStatus::Interrupted;
        }
        Problems problems = outcome.problems;
        std::ranges::move(generator.warnings(), std::back_inserter(problems));
        printResult(json_ ? reportJson(outcome.status, problems)
                          : problemLines(common_.file, problems) + conclusionOf(outcome.status, seed, problems));
        return outcome.status == LayoutStatus::Found && !hasErrors(problems) ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    CommonArguments common_;
    bool json_ = false;
};

} // namespace

Command addCheck(CLI::App& app) {
    return commandOf<CheckCommand>(*app.add_subcommand("check", "List a project's errors and warnings"));
}

} // namespace warren::cli
