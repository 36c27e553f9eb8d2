#include "plugins/tiers/tiers_plugin.h"

#include "plugins/tiers/tiers_rule.h"

namespace warren {

void TiersPlugin::addTo(Registry& registry) const {
    registry.add(tiersRule());
}

} // namespace warren
