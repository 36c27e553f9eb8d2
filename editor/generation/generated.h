#pragma once

#include "core/pipeline/generator.h"
#include "editor/drawing/floor_scene.h"
#include "editor/drawing/overlays/overlay_scene.h"

namespace warren {

/// What the seeds of one project share.
struct PreparedProject {
    Generator generator;
    Problems warnings;
};

/// All that one run gives. It never changes, so views share it.
struct Generated {
    /// Null if the run ended before it was made.
    std::shared_ptr<const PreparedProject> prepared;
    Seed seed{};
    Outcome outcome;
    /// One for each of the outcome's floors, partial ones too.
    std::vector<FloorScene> scenes;
    /// Null unless the outcome has a dungeon.
    std::shared_ptr<const OverlayScene> overlays;
    /// Preparing, unless an earlier run's work was reused, and laying out.
    double milliseconds = 0;

    bool isFound() const { return outcome.status == LayoutStatus::Found; }
    /// Why there is no layout, then the project's warnings.
    Problems problems() const;
    /// Null when it has no such floor.
    const FloorScene* sceneOf(const FloorId& floor) const;
};

using LayOut = std::function<Outcome(const Generator&, Seed, const Control&)>;

/// A snapshot of all that a run needs, and nothing of the window.
struct GenerationJob {
    Project project;
    Registry registry;
    /// From an earlier run on the same input, or null.
    std::shared_ptr<const PreparedProject> prepared;
    LayOut layOut;

    /// Blocks. An exception becomes a problem, since the designer's unsaved work must outlive it.
    Generated run(const Control& control) const;
};

} // namespace warren
