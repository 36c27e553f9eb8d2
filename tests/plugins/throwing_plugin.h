#pragma once

#include "plugins/api/plugin.h"

#include <QObject>

#include <stdexcept>

class ThrowingPlugin : public QObject, public warren::Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WARREN_PLUGIN_IID)
    Q_INTERFACES(warren::Plugin)

public:
    void addTo(warren::Registry& /*registry*/) const override { throw std::runtime_error("its table is missing"); }
};
