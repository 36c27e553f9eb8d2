#pragma once

#include "core/model/project.h"

#include <QString>

namespace warren {

struct Sample {
    /// A Qt resource, which `loadProject` reads and nothing can overwrite.
    QString path;
    Project project;
};

/// The projects of resources/samples, the starter sample first.
std::vector<Sample> bundledSamples();

} // namespace warren
