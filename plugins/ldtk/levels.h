#pragma once

#include "core/art/floor_art.h"
#include "plugins/ldtk/entities.h"

namespace warren::ldtk {

/// A level for each floor. LDtk gives every level the same layers, so these are those of all the floors together.
class Levels {
public:
    /// All three must outlive it. `imagePaths` is in the order of the tilesets' uids.
    Levels(World& world, const std::vector<FloorArt>& art, const Entities& entities,
           std::vector<std::string> imagePaths);

    Json layerDefinitions() const;
    /// Adds them as a JSON list.
    void write(std::string& text);
    /// Roughly, in bytes.
    std::size_t length() const;
    /// Whether any layer takes its tiles straight from this sheet.
    bool uses(std::size_t sheet) const;

private:
    struct Layer {
        std::string identifier;
        std::string type;
        int uid = 0;
        /// For a layer of tiles: what it has on each floor, or null.
        std::vector<const TileLayer*> floors;
        const TileLayer* first = nullptr;
        int tilesetUid = 0;
    };

    void addTileLayers(bool above, UniqueNames& identifiers);
    int tilesetFor(const Layer& layer) const;
    void writeTiles(std::string& text, const TileLayer& layer, int tilesetUid);
    void writeInstance(std::string& text, const Layer& layer, std::uint32_t floor, int levelUid, Point corner);

    World& world_;
    const std::vector<FloorArt>& art_;
    const Entities& entities_;
    std::vector<std::string> imagePaths_;
    /// From the top down, as LDtk lists them.
    std::vector<Layer> layers_;
};

} // namespace warren::ldtk
