#include "editor/cli/command.h"
#include "editor/cli/terminal.h"

#include <QCoreApplication>

#include <fmt/format.h>

namespace warren::cli {
namespace {

/// In UTF-8 on every platform, and last first, as CLI11 takes them.
std::vector<std::string> argumentsOf(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments().mid(1)) {
        arguments.insert(arguments.begin(), argument.toStdString());
    }
    return arguments;
}

ExitStatus runCommand(std::vector<std::string> arguments) {
    CLI::App app("Generates floors from a Warren project's room templates and graphs.", "warren");
    app.set_version_flag("--version", "warren " WARREN_VERSION);
    app.require_subcommand(0, 1);
    const std::array commands{addGenerate(app), addSweep(app),          addCheck(app),  addExport(app),
                              addImport(app),   addExportTemplate(app), addPlugins(app)};
    app.footer("Exit status: 0 done; 1 the project has errors or no layout was found;\n"
               "2 a wrong call, or a file that cannot be read or written.");
    try {
        app.parse(arguments);
    } catch (const CLI::Success& answered) {
        app.exit(answered);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        throw Refusal(fmt::format("{}\nRun with --help for more information.", error.what()));
    }
    for (const Command& command : commands) {
        if (command.arguments->parsed()) {
            return command.run();
        }
    }
    throw Refusal("name a command\n\n" + app.help());
}

} // namespace
} // namespace warren::cli

int main(int argc, char** argv) {
    using namespace warren::cli;
    try {
        const ExitStatus status = runCommand(argumentsOf(argc, argv));
        flushResults();
        if (interruption()) {
            printMessage("warren: interrupted");
        }
        return static_cast<int>(interruption() ? ExitStatus::Interrupted : status);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "warren: %s\n", error.what());
        return static_cast<int>(ExitStatus::Refused);
    }
}
