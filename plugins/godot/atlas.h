#pragma once

#include "core/art/floor_art.h"
#include "core/art/sheet_file.h"
#include "core/export/godot_text.h"
#include "plugins/godot/godot_options.h"

#include <set>

namespace warren::godot {

/// A kit's sheets as one TileSet and as sprites. Source 0 is the unseen ground, which has the collision; sheets follow.
class Atlas {
public:
    static constexpr auto tileSetPath = "tile_set.tres";

    Atlas(std::vector<SheetFile> sheets, int cellPixels);

    int cellPixels() const { return cellPixels_; }
    /// The middle of some tiles, in pixels.
    Value centreOf(Box tiles) const;

    /// A TileMapLayer's cells. `origin` is the map tile of the grid's first cell.
    Value cellsOf(const Grid<ArtTile>& tiles, Point origin);
    static Value cellsOf(const Grid<Tile>& kinds, Point origin);
    /// Adds a Sprite2D for a scene in a subfolder. `shift` is in cells, from its parent to the middle of its cell.
    void addSprite(SceneText& scene, std::string_view name, std::string_view parent, ArtTile tile,
                   std::pair<double, double> shift = {}) const;

    /// The TileSet and its images. Ask after the last call of `cellsOf`.
    std::vector<ExportedFile> files(const Options& options) const;

private:
    /// From the middle of a cell to the middle of its tile, which hangs from the bottom-left corner.
    std::pair<double, double> overhangOf(ArtTile tile) const;
    bool fillsCell(std::uint16_t sheet) const;
    Value addSource(SceneText& text, std::uint16_t sheet) const;
    Value addGroundSource(SceneText& text) const;

    std::vector<SheetFile> sheets_;
    std::vector<std::string> imagePaths_;
    int cellPixels_;
    /// For each sheet, those that may not be declared anyway. A tile keeps its transform here only if it needs an
    /// alternative of its own.
    std::vector<std::set<ArtTile>> used_;
};

} // namespace warren::godot
