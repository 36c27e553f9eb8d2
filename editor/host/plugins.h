#pragma once

#include "core/extension/registry.h"
#include "core/problems/problem.h"

#include <QStringList>

namespace warren {

struct Plugins {
    Registry registry;
    /// The files that were loaded.
    QStringList files;
    /// A warning for each that was not.
    Problems failures;
};

/// Those in WARREN_PLUGIN_PATH, the user's own, then the program's. It needs an application object.
QStringList pluginFolders();

/// Loads every library in these folders. When two plugins add the same id, the one in the earlier folder keeps it.
Plugins loadPlugins(const QStringList& folders);

} // namespace warren
