#pragma once

#include "core/model/fields.h"

namespace warren {

/// How the project was last exported in one format.
struct ExportSettings {
    /// An exporter's id.
    std::string format;
    /// From the project file's folder, with `/` between the parts.
    std::string folder;
    Fields options;
    UnknownKeys unknown;

    friend bool operator==(const ExportSettings&, const ExportSettings&) = default;
};

} // namespace warren
