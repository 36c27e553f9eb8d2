#pragma once

#include <QtPlugin>

/// The number is the API's version. It goes into each plugin's metadata, and Warren loads only plugins that have its
/// own. Raise it with any change to `Plugin`, to `Registry` or to a type that passes through them.
#define WARREN_PLUGIN_IID "warren.Plugin/2"

namespace warren {

struct Registry;

/// What a plugin's one QObject implements. A plugin is never unloaded.
class Plugin {
public:
    virtual ~Plugin() = default;

    /// Called at start-up, perhaps with no application object. Every command waits for it, so keep it quick.
    virtual void addTo(Registry& registry) const = 0;
};

} // namespace warren

Q_DECLARE_INTERFACE(warren::Plugin, WARREN_PLUGIN_IID)
