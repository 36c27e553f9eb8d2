#pragma once

#include "editor/art/art_session.h"

namespace warren {

/// The current template's art layers, top first, with the settings of the one being painted.
QWidget* makeLayerList(ArtSession& session);

} // namespace warren
