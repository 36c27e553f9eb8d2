#pragma once

#include "editor/drawing/floor_scene.h"

#include <functional>

namespace warren {

/// What a layer is given to paint one view of a floor.
struct MapFrame {
    const FloorScene& scene;
    const MapPalette& palette;
    Viewport viewport;
    /// The rooms in or near the viewport. A layer that paints only these stays fast on any floor.
    std::vector<std::uint32_t> rooms;
};

/// Layers are painted in order, alike in the editor and in pictures. An overlay is one more entry in the list.
using MapLayer = std::function<void(QPainter&, const MapFrame&)>;
using MapLayers = std::vector<MapLayer>;

/// Tinted for a corridor, a biome, the start or the goal.
QColor floorColourOf(const MapFrame& frame, std::uint32_t index);

void paintTileLayer(QPainter& painter, const MapFrame& frame);
void paintDoorLayer(QPainter& painter, const MapFrame& frame);
/// Room names and the marks of the start and the goal. A name is drawn only where it fits inside its room.
void paintLabelLayer(QPainter& painter, const MapFrame& frame);

/// Tiles, doors and labels.
MapLayers schematicLayers(MapLayer labels = paintLabelLayer);
/// Tints and rings the rooms whose entry in `marked`, which is in the scene's order, is true.
MapLayer highlightLayer(std::vector<bool> marked, QColor MapPalette::* colour);

/// Leaves the background to the caller.
void paintFloor(QPainter& painter, const FloorScene& scene, const Viewport& viewport, const MapPalette& palette,
                const MapLayers& layers);

} // namespace warren
