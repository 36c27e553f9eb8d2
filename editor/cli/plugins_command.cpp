#include "core/extension/exporter.h"
#include "editor/cli/command.h"
#include "editor/cli/terminal.h"
#include "editor/host/plugins.h"

#include <QCoreApplication>
#include <QDir>

#include <fmt/format.h>

namespace warren::cli {
namespace {

/// No application object is kept, since drawing a picture needs one of another kind.
QStringList foldersToSearch() {
    int count = 0;
    std::optional<QCoreApplication> application;
    if (QCoreApplication::instance() == nullptr) {
        application.emplace(count, nullptr);
    }
    return pluginFolders();
}

ExitStatus listPlugins() {
    const QStringList folders = foldersToSearch();
    const Plugins plugins = loadPlugins(folders);
    std::string text;
    for (const auto& [heading, paths] : {std::pair("Folders", folders), std::pair("Plugins", plugins.files)}) {
        text += fmt::format("{}:\n", heading);
        for (const QString& path : paths) {
            text += fmt::format("  {}\n", QDir::toNativeSeparators(path).toStdString());
        }
    }
    text += "Socket rules:\n";
    for (const auto& [id, rule] : plugins.registry.socketRules) {
        text += fmt::format("  {}: {}\n", id, rule->description());
    }
    text += "Exporters:\n";
    for (const auto& [id, exporter] : plugins.registry.exporters) {
        text += fmt::format("  {}: {}\n", id, exporter->info().description);
    }
    printResult(text);
    printProblems("warren", plugins.failures);
    return plugins.failures.empty() ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

const Registry& installedRegistry() {
    static const Registry registry = [] {
        Plugins plugins = loadPlugins(foldersToSearch());
        printProblems("warren", plugins.failures);
        return std::move(plugins.registry);
    }();
    return registry;
}

Command addPlugins(CLI::App& app) {
    return {app.add_subcommand("plugins", "List the plugins, where they are looked for and what they add"),
            listPlugins};
}

} // namespace warren::cli
