#pragma once

#include "core/first_person/camera.h"
#include "core/scenes/scenes.h"

namespace warren {

/// Where a hotspot is in a view, in pixels.
struct HotspotBox {
    /// Into the scene's hotspots.
    std::uint32_t hotspot = 0;
    /// Never too small to click.
    Box box;
    /// A pixel of `box` that none of the later boxes covers.
    Point grip;

    friend bool operator==(const HotspotBox&, const HotspotBox&) = default;
};

inline Camera cameraOf(const Scene& scene, Facing side) {
    return {scene.floor, scene.viewpoint, side};
}

/// One for each hotspot of that side, and for each of a side next to it whose thing shows here too. All lie within
/// `clickable`, which is `clearPartOf` the view unless a larger box is given. From the bottom up: where two overlap,
/// the later one takes the click.
std::vector<HotspotBox> hotspotBoxes(const Dungeon& dungeon, const Scene& scene, Facing side, Size size,
                                     std::optional<Box> clickable = {});

} // namespace warren
