#pragma once

#include "core/scenes/scenes.h"
#include "editor/drawing/overlays/legend.h"

namespace warren {

/// A dungeon's scenes, ready to be painted over its floors.
struct ViewpointMap {
    enum class Loading : std::uint8_t { Preloaded, OutsideWindow, OtherLocation };
    struct Trail {
        /// From one viewpoint to the other, through the doors between them.
        std::vector<Point> corners;
        Box bounds;
        Loading loading = Loading::Preloaded;
    };
    struct FloorMoves {
        std::vector<Trail> trails;
        /// For each way of loading. A door that is walked both ways is two moves.
        std::array<int, 3> counts{};
    };

    ViewpointMap(const Dungeon& dungeon, const Control& control = {});

    Scenes scenes;
    std::vector<FloorMoves> floors;
};

void paintViewpointMap(QPainter& painter, const MapFrame& frame, const ViewpointMap& map, std::uint32_t floor);
/// What the numbers of one room's scenes cover.
std::vector<QRectF> numberAreasIn(const ViewpointMap& map, std::uint32_t floor, std::uint32_t room,
                                  const Viewport& viewport);
/// With the counts of one floor, or of them all.
void addSceneEntries(Legend& legend, const ViewpointMap& map, std::optional<std::size_t> floor);
/// "Scene 3, in 'room_4'". Its name alone, "room3", could be taken for another room's.
QString titleOf(const Dungeon& dungeon, const Scene& scene);
/// The scene whose mark is at this point, in tiles, with its file and the moves from it that wait. Empty if none is.
QString describeViewpoint(const Dungeon& dungeon, const ViewpointMap& map, std::uint32_t floor, QPointF at,
                          double scale);

} // namespace warren
