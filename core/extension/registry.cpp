#include "core/extension/registry.h"

#include "core/extension/exporter.h"

namespace warren {

void Registry::add(const std::shared_ptr<const Exporter>& exporter) {
    exporters.emplace(exporter->info().id, exporter);
}

bool lacksItsPlugin(const Socket& socket, const Registry& registry) {
    return socket.rule && !socket.rule->plugin.empty() && !registry.socketRules.contains(socket.rule->plugin);
}

} // namespace warren
