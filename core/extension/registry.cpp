#include "core/extension/registry.h"

#include "core/extension/exporter.h"

namespace warren {

void Registry::add(const std::shared_ptr<const Exporter>& exporter) {
    exporters.emplace(exporter->info().id, exporter);
}

} // namespace warren
