#include "editor/cli/command.h"

#include "core/problems/wording.h"
#include "editor/cli/terminal.h"
#include "editor/host/files.h"

#include <QGuiApplication>

#include <fmt/format.h>

#include <thread>

namespace warren::cli {
namespace {

constexpr unsigned mostJobs = 256;

template <class T, class Parse>
CLI::Option* addParsed(CLI::App& command, const std::string& name, std::optional<T>& value, Parse parse,
                       const std::string& wanted) {
    return command.add_option_function<std::string>(name, [=, &value](const std::string& text) {
        value = parse(text);
        if (!value) {
            throw CLI::ValidationError(name, fmt::format("must be {}, not '{}'", wanted, text));
        }
    });
}

std::optional<Steps> parseSteps(std::string_view text) {
    const auto number = static_cast<std::uint64_t>(parseSeed(text).value_or(Seed{0}));
    return number > 0 ? std::optional(Steps{number}) : std::nullopt;
}

void printSeeds(std::string_view fault, std::uint64_t count, const std::vector<Seed>& first,
                const SweepSummary& summary) {
    std::string seeds;
    for (const Seed seed : first) {
        seeds += fmt::format("{}{}", seeds.empty() ? "" : ", ", static_cast<std::uint64_t>(seed));
    }
    printMessage(fmt::format("warren: {} for {} of {}: {}{}", fault, count, counted(summary.seedCount(), "seed"), seeds,
                             count > first.size() ? ", ..." : ""));
}

} // namespace

void CommonArguments::addProject(CLI::App& command) {
    jobs = std::clamp(std::thread::hardware_concurrency(), 1U, mostJobs);
    command.add_option("FILE", file, "The project, a .warren file")->required()->type_name("");
    addParsed(command, "--budget", budget, parseSteps, "a whole number from 1 up")
        ->description("Give up on a floor after this many tries at placing a room")
        ->type_name("STEPS");
}

CLI::Option* CommonArguments::addSeed(CLI::App& command) {
    return addParsed(command, "--seed", seed, parseSeed, "a whole number from 0 to 2^64 - 1")
        ->description("The seed (default: the project's)")
        ->type_name("N");
}

CLI::Option* CommonArguments::addSeeds(CLI::App& command) {
    CLI::Option* option = addParsed(command, "--seeds", seeds, parseSeedRange, "a rising range such as 1..100")
                              ->description("Every seed from A to B")
                              ->type_name("A..B");
    addJobs(command, "the seeds");
    return option;
}

void CommonArguments::addJobs(CLI::App& command, const std::string& purpose) {
    command.add_option("-j,--jobs", jobs, "Threads for " + purpose + " (default: one for each core)")
        ->check(CLI::Range(1U, mostJobs).description(""))
        ->type_name("N");
}

Project CommonArguments::project() const {
    return orRefuse(loadProject(QString::fromStdString(file)));
}

Control CommonArguments::control() const {
    return {.cancelled = &interruption(), .budget = budget, .threads = seeds ? 1 : jobs};
}

Generator CommonArguments::generatorFor(Project project) const {
    return Generator(std::move(project), installedRegistry());
}

std::unique_ptr<QGuiApplication> applicationForPictures() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("DISPLAY");
    // Qt warns when the session has no runtime folder, as on most build servers; a picture needs none.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type != QtWarningMsg) {
            printMessage(message.toStdString());
        }
    });
#endif
    static int count = 1;
    static std::string name = "warren";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

ExitStatus reportFailures(const std::string& file, const SweepSummary& summary) {
    if (summary.failureCount() == 0) {
        return ExitStatus::Done;
    }
    printProblems(file, summary.firstProblems());
    printSeeds("no layout", summary.failureCount(), summary.firstFailures(), summary);
    return ExitStatus::Failed;
}

ExitStatus reportUnsafe(const std::string& file, const SweepSummary& summary) {
    if (summary.firstUnsafe().empty()) {
        return ExitStatus::Done;
    }
    printProblems(file, summary.firstUnsafeProblems());
    printSeeds("not safe", summary.unsafeCount(), summary.firstUnsafe(), summary);
    return ExitStatus::Failed;
}

} // namespace warren::cli
