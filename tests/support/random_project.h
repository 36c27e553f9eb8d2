#pragma once

#include "core/model/project.h"

namespace warren::test {

struct ProjectBounds {
    int mostRooms = 10;
    int mostTemplates = 4;
    int longestSide = 10;
    /// Bounds, directions, pins and spread.
    bool steers = true;
};

/// One floor with sound references, using every geometry feature at random. Many of these cannot be laid out.
Project randomProject(Seed seed, const ProjectBounds& bounds = {});

} // namespace warren::test
