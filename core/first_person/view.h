#pragma once

#include "core/art/sheet_file.h"
#include "core/first_person/camera.h"
#include "core/first_person/picture.h"
#include "core/first_person/view_state.h"

/// First-person pictures of a dungeon.
namespace warren {

namespace raycast {
class Scenery;
}

/// A tileset's pixels. `viewSheetsOf` in editor/pixels loads them.
struct ViewSheet {
    SheetFile file;
    /// Empty if the image could not be read, and the theme's own stone then stands in.
    Picture picture;
};

/// A thing in one pose, cut out of a view. Walls and scenery in front of it are already allowed for.
struct Patch {
    Thing thing;
    Pose pose;
    /// Its top-left corner in the view.
    Point at;
    Picture picture;
};

/// A view for games made of still pictures.
struct LayeredView {
    /// Opaque. It has all that never changes, and monsters where they begin.
    Picture base;
    /// From the back to the front. Lay over the base each one whose thing is in its pose. A pose may have none, when
    /// there is nothing to see, or several, as for a wide door.
    std::vector<Patch> patches;
};

/// Any number of threads may share one, and the same call always gives the same bytes.
class ViewRenderer {
public:
    /// The dungeon must outlive it. `sheets` are in the order of `ArtKit::tilesets`.
    ViewRenderer(const Dungeon& dungeon, std::vector<ViewSheet> sheets);
    ~ViewRenderer();

    /// Opaque. Any size will do, though below 16:9 in height the nearest floor is cut off.
    Picture render(const Camera& camera, const ViewState& state, Size size) const;
    LayeredView renderLayers(const Camera& camera, Size size) const;
    /// A square, on a clear ground.
    Picture iconOf(std::uint32_t item, int side) const;

private:
    std::unique_ptr<const raycast::Scenery> scenery_;
};

} // namespace warren
