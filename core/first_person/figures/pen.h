#pragma once

#include "core/first_person/picture.h"

#include <functional>
#include <initializer_list>

/// The parts of the view renderer.
namespace warren::raycast {

/// A tile is this many pixels across in every texture.
inline constexpr int texelsPerTile = 64;

/// From 0 up to 1.
float speckle(int x, int y, int key);
/// Smooth noise from 0 up to 1, with `cell` pixels between its peaks. Tiles with different keys meet without a seam.
float mottle(int x, int y, int cell, int key);
/// These take and give opaque colours.
Pixel shaded(Pixel colour, float times);
Pixel blended(Pixel from, Pixel to, float share);

struct Dot {
    float x = 0;
    float y = 0;
};

/// Draws bevelled shapes that are lit from the top left. It leaves hard edges, so that they stay crisp up close.
class Pen {
public:
    explicit Pen(Picture picture) : picture_(std::move(picture)) {}

    void slab(Dot topLeft, Dot bottomRight, Pixel colour, float rounding = 0);
    void rod(Dot from, Dot to, float radius, Pixel colour);
    void ball(Dot centre, float radius, Pixel colour) { rod(centre, centre, radius, colour); }
    void ring(Dot centre, float radius, float thickness, Pixel colour);
    /// Convex, and clockwise.
    void facet(std::initializer_list<Dot> corners, Pixel colour);
    /// A soft patch of light or shadow.
    void haze(Dot centre, Dot radii, Pixel colour, float strength);

    Picture finish() && { return std::move(picture_); }

private:
    /// `depthAt` is how far a point lies inside the shape.
    void fill(Dot topLeft, Dot bottomRight, float bevel, Pixel colour, const std::function<float(Dot)>& depthAt);

    Picture picture_;
};

} // namespace warren::raycast
