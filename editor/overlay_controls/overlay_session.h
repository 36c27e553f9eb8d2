#pragma once

#include "editor/drawing/overlays/overlay_layers.h"
#include "editor/generation/generation_controller.h"
#include "editor/generation/latest_job.h"
#include "editor/workbench/workbench.h"

namespace warren {

/// Which overlays are on, and how far the route has been stepped. The map and the preview share it.
class OverlaySession : public QObject {
    Q_OBJECT

public:
    OverlaySession(Workbench& workbench, GenerationController& controller);

    /// Its scene is null while there is no dungeon, and its route until one has been planned.
    const OverlayView& view() const { return view_; }
    /// Of the dungeon in view; null when there is none.
    const Reach* reach() const { return shown_ && shown_->outcome.reach ? &*shown_->outcome.reach : nullptr; }

    /// Remembered for the next start.
    void setShown(Overlay overlay, bool isShown);
    /// A losable dungeon has both routes.
    void showRoute(bool wantsFatal);
    bool canStep(int by) const;
    /// Turns to the floor where that step ends.
    void step(int by);

signals:
    void changed();
    /// Follows `step`, with the tile where it ends.
    void stepped(warren::Point end);

private:
    void followController();
    void planRouteAgain();
    void mapViewpointsAgain();

    Workbench& workbench_;
    GenerationController& controller_;
    std::shared_ptr<const Generated> shown_;
    OverlayView view_;
    bool wantsFatal_ = true;
    LatestJob routeJob_;
    LatestJob viewpointsJob_;
};

} // namespace warren
