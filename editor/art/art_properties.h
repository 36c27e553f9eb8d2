#pragma once

#include "editor/art/art_session.h"

namespace warren {

/// The properties of tilesets and themes, and the choice of a theme on floors and sets.
void addArtProperties(ArtSession& session);

} // namespace warren
