#pragma once

#include "core/first_person/scenery.h"

namespace warren::raycast {

/// In tiles from the floor under the camera: x to the right, y ahead and z up.
struct Spot {
    float x = 0;
    float y = 0;
    float z = 0;
};

/// A textured rectangle that lies along the grid.
struct Panel {
    /// Which of y, x and z is the same all over it.
    enum class Plane : std::uint8_t { Front, Side, Flat };
    /// `Masonry` darkens in corners. `Sprite` is lit alike from all sides, and `Bright` shows even in the dark.
    enum class Finish : std::uint8_t { Masonry, Sprite, Bright, Glowing };

    /// Upright, with its foot's middle at `foot`, and facing along `outwards`.
    static Panel upright(Spot foot, Point outwards, float width, float height, Recipe recipe, Finish finish);
    static Panel flat(Point cell, float z, float side, Recipe recipe, Finish finish);

    Plane plane = Plane::Front;
    Spot least;
    Spot most;
    /// The tile whose light falls on it, as the camera has it.
    Point cell;
    Recipe recipe;
    Finish finish = Finish::Masonry;
    /// A flat one's texture has north at its top. Otherwise its top is away from the camera.
    bool followsTheMap = false;
};

/// The tiles round one camera, turned to face its way.
class Stage {
public:
    struct Place {
        TileMap::Cell cell;
        /// Null where there is no room.
        const Decor* decor = nullptr;
        float floor = 0;
        float ceiling = 0;
        bool isOpen = false;
        /// Open and no secret door. Shading must not give one away, and so never changes with play.
        bool looksOpen = false;
    };

    /// A wall's torch, banner, niche or grate.
    struct Hanging {
        Figure figure = Figure::Torch;
        Point cell;
        /// From the wall to `cell`.
        Point outwards;
    };

    /// Lights behind the camera shine on what it sees.
    static constexpr Box extent{-viewRange, -5, viewRange, viewRange};

    Stage(const Scenery& source, const Camera& eye);

    /// Solid beyond the extent.
    const Place& at(Point cell) const { return extent.contains(cell) ? places_[cell - extent.topLeft()] : beyond_; }
    const std::vector<Hanging>& hangings() const { return hangings_; }

    Panel floorOf(Point cell) const;
    Panel ceilingOf(Point cell) const;
    /// The face of the next tile that looks at `cell` along `outwards`.
    Panel wallOf(Point cell, Point outwards) const;
    Panel pitWallOf(Point cell, Point outwards) const;
    /// Painted tiles that stand up: furniture, and any that are taller than a cell.
    std::vector<ArtTile> furnitureOn(Point cell) const;

    const Scenery& scenery;
    const Camera camera;

private:
    enum class Paint : std::uint8_t { Ground, Upright, Overhead };

    std::vector<Coat> paintOn(Point cell, Paint wanted) const;
    /// For the tile `wall`, as seen from `room`.
    std::vector<Coat> paintOnWall(Point wall, std::uint32_t room) const;
    Recipe masonry(Drawing drawing, std::optional<ArtTile> own, std::vector<Coat> paint) const;
    void hangOn(Point cell, Point outwards);

    Grid<Place> places_;
    Place beyond_;
    FloorArt art_;
    std::vector<Hanging> hangings_;
};

/// The middle of the foot of the wall that looks at `cell` along `outwards`, moved `off` tiles out from it.
constexpr Spot footOfWall(Point cell, Point outwards, float off = 0) {
    return {static_cast<float>(cell.x) + static_cast<float>(outwards.x) * (off - 0.5F),
            static_cast<float>(cell.y) + static_cast<float>(outwards.y) * (off - 0.5F), 0};
}

} // namespace warren::raycast
