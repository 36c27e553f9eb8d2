#include "editor/host/plugins.h"

#include "plugins/api/plugin.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>
#include <QLibrary>
#include <QPluginLoader>
#include <QStandardPaths>

#include <fmt/format.h>

#include <expected>

namespace warren {
namespace {

/// Works on a copy, so that a plugin which fails halfway adds nothing.
std::expected<Registry, QString> withPlugin(Registry registry, const QString& file) {
    QPluginLoader loader(file);
    const QString given = loader.metaData().value("IID").toString();
    const QString wanted = WARREN_PLUGIN_IID;
    if (given.section('/', 0, 0) != wanted.section('/', 0, 0)) {
        return std::unexpected(given.isEmpty() ? loader.errorString() : "it is not a plugin for Warren");
    }
    if (given != wanted) {
        return std::unexpected(QString("it was built for version %1 of the plugin API, and this Warren has version %2")
                                   .arg(given.section('/', 1), wanted.section('/', 1)));
    }
    try {
        const auto* plugin = qobject_cast<Plugin*>(loader.instance());
        if (plugin == nullptr) {
            return std::unexpected(loader.isLoaded() ? "it lacks Q_INTERFACES(warren::Plugin)" : loader.errorString());
        }
        plugin->addTo(registry);
    } catch (const std::exception& error) {
        return std::unexpected(QString::fromUtf8(error.what()));
    }
    return registry;
}

} // namespace

QStringList pluginFolders() {
    QStringList folders = qEnvironmentVariable("WARREN_PLUGIN_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders << QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/warren/plugins"
            << QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" WARREN_PLUGIN_FOLDER);
    folders.removeDuplicates();
    return folders;
}

Plugins loadPlugins(const QStringList& folders) {
    Plugins plugins;
    for (const QString& folder : folders) {
        for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            const QString file = entry.absoluteFilePath();
            if (!QLibrary::isLibrary(file)) {
                continue;
            }
            if (auto added = withPlugin(plugins.registry, file)) {
                plugins.registry = std::move(*added);
                plugins.files << file;
            } else {
                plugins.failures.push_back(
                    {"plugin_not_loaded", Severity::Warning,
                     fmt::format("The plugin {} was not loaded: {}.", QDir::toNativeSeparators(file).toStdString(),
                                 added.error().toStdString())});
            }
        }
    }
    return plugins;
}

} // namespace warren
