#pragma once

#include "core/first_person/stage.h"

namespace warren::raycast {

/// A panel that is laid over the walls and floors: a sprite, a door or a mark.
struct Prop {
    Panel panel;
    /// Only for what play can change.
    std::optional<Thing> thing;
    Pose pose;
};

/// From the back to the front. Without a state, each thing is there in all its poses.
std::vector<Prop> propsOf(const Stage& stage, const ViewState* state);

} // namespace warren::raycast
