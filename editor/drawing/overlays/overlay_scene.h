#pragma once

#include "core/pipeline/generator.h"
#include "editor/drawing/overlays/glyphs.h"
#include "editor/drawing/viewport.h"

namespace warren {

/// What lies over one floor, in map tiles.
struct FloorOverlay {
    struct Token {
        Glyph glyph;
        Point at;
        /// Into the dungeon's fixtures; `none` for stairs.
        std::uint32_t fixture = none;
    };
    struct Area {
        /// Into the floor's rooms.
        std::uint32_t room = 0;
        /// When it opens up; `none` is never.
        std::uint32_t stage = none;
        /// Empty when it is the whole of the room's floor.
        std::vector<QRectF> tiles;
        /// Where its number goes. Corridors and plates have none.
        std::optional<Point> corner;
    };
    struct Badge {
        /// Into `OverlayScene::problems`.
        std::size_t problem = 0;
        QPointF anchor;
        /// Badges with one anchor stand in a row.
        int place = 0;

        QPointF centreIn(const Viewport& viewport) const;
    };

    std::vector<Token> tokens;
    /// Into the dungeon's gates: all but plain two-way doors.
    std::vector<std::uint32_t> gates;
    std::vector<Area> areas;
    std::vector<Badge> badges;
};

inline constexpr double badgePixels = 17;

/// A dungeon's fixtures, locks and verdict, made ready to paint. It never changes, so threads may share it.
struct OverlayScene {
    /// The outcome must have a dungeon.
    OverlayScene(const Outcome& outcome, Problems badged);

    /// `none` when it has no such floor.
    std::uint32_t indexOfFloor(const FloorId& floor) const;

    std::shared_ptr<const Dungeon> dungeon;
    Problems problems;
    std::vector<FloorOverlay> floors;
    /// Of the last area to open.
    std::uint32_t lastStage = 0;
};

} // namespace warren
