#pragma once

#include "plugins/api/plugin.h"

#include <QObject>

namespace warren {

class EgoVenturePlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WARREN_PLUGIN_IID)
    Q_INTERFACES(warren::Plugin)

public:
    void addTo(Registry& registry) const override;
};

} // namespace warren
