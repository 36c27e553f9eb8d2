#pragma once

#include "core/art/floor_art.h"

namespace warren {

/// Works out any part of a floor's art, so that a view of a huge floor pays only for what it shows.
/// The kit must outlive it.
class Tiler {
public:
    Tiler(const ArtKit& kit, const Catalogue& catalogue, const FloorLayout& floor);
    Tiler(const ArtKit& kit, const RoomTemplate& drawn, const std::optional<ThemeId>& theme);

    Box bounds() const { return bounds_; }
    /// A cell gets the same tiles whichever window holds it.
    FloorArt artOf(Box window) const;

private:
    /// A template under one transform.
    struct Stamp {
        struct Layer {
            /// Into `layers_`.
            std::size_t target = 0;
            bool replaces = false;
            Grid<ArtTile> tiles;
        };
        Grid<Tile> tiles;
        std::vector<Layer> art;
        Box used;

        bool hasArtAt(Point tile, bool onlyReplacing) const;
    };
    struct Piece {
        std::size_t stamp = 0;
        Point origin;
        const Look* look = nullptr;
    };
    /// A tile that a door opens.
    struct Cut {
        Point at;
        std::size_t piece = 0;
        /// Towards the floor of the room that it was cut from.
        Facing inwards = Facing::North;
        bool isDoor = false;
    };
    struct Sheet;

    void listLayers(const std::vector<const RoomTemplate*>& templates);
    Stamp stampOf(const RoomTemplate& drawn, Grid<Tile> tiles, Transform transform) const;
    void cutDoors(const Catalogue& catalogue, const FloorLayout& floor, const std::vector<std::size_t>& pieceOfRoom);
    Sheet claimCells(Box area) const;
    void tileCell(const Sheet& sheet, Point at, FloorArt& art) const;
    bool carryFloorInto(const Cut& cut, FloorArt& art) const;

    const ArtKit* kit_;
    std::vector<ArtLayer> layers_;
    std::vector<Stamp> stamps_;
    /// Where rooms share a wall, the later one draws it.
    std::vector<Piece> pieces_;
    std::vector<Cut> cuts_;
    Box bounds_;
};

} // namespace warren
