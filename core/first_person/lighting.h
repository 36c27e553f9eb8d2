#pragma once

#include "core/first_person/stage.h"

namespace warren::raycast {

/// The party's lantern, torches, lava, dark corners and distance. Play changes none of them, which lets a thing be
/// cut out of a view.
class Lighting {
public:
    Lighting(const Stage& stage, Size size);

    /// A panel's texture with the light on it, and no finer than the view can show. An upright one is as the camera
    /// sees it, and a flat one has its far edge at the top. Lighting texels and not pixels is most of the speed.
    Picture lit(const Panel& panel);

private:
    /// Blue, green and red.
    using Tint = std::array<float, 3>;

    struct Shine {
        Spot from;
        /// Whether it reaches each corner of the tile: near left, near right, far left, far right.
        std::array<float, 4> corners{};
    };
    /// The light of one tile.
    struct Surround {
        std::vector<Shine> shines;
        std::array<float, 4> lava{};
    };

    const Surround& surroundOf(Point cell);
    bool reaches(Spot from, Spot to) const;
    float cornerShade(const Panel& panel, Spot at) const;
    Tint tintAt(const Panel& panel, const Surround& surround, Spot at) const;
    const Picture& texelsOf(const Panel& panel, bool isTurned) const;

    const Stage& stage_;
    Lens lens_;
    /// From 0 to 1. Torches hang only on walls, so in a vast room the lantern carries further and the dark holds off.
    float vastness_;
    std::vector<Spot> torches_;
    Grid<std::optional<Surround>> surrounds_;
};

} // namespace warren::raycast
