#include "editor/drawing/overlays/overlay_scene.h"

#include "core/play/buckets.h"

#include <unordered_map>

namespace warren {
namespace {

FloorOverlay::Area areaOfRegion(const Dungeon& dungeon, std::uint32_t index, std::uint32_t stage) {
    const Region& region = dungeon.regions[index];
    const PlacedRoom& room = dungeon.roomOf(index);
    FloorOverlay::Area area{region.room, stage};
    if (dungeon.floors[region.floor].rooms[region.room].terrain->parts().size() > 1) {
        for (const Point tile : dungeon.tilesOf(index)) {
            area.tiles.push_back(areaOf(Box::at(tile)));
        }
    }
    if (const auto& sites = dungeon.partOf(index).floor; !sites.empty() && !room.isCorridor && region.plate == none) {
        area.corner = onMap(dungeon.layout, room, sites.front().at);
    }
    return area;
}

/// Where a badge goes for each room and each connection of a floor.
class BadgeAnchors {
public:
    BadgeAnchors(const Dungeon& dungeon, std::uint32_t floor) : floor_(dungeon.graphOf(floor).id) {
        const FloorLayout& layout = dungeon.layout.floors[floor];
        for (const PlacedRoom& room : layout.rooms) {
            if (!room.isCorridor) {
                const QRectF bounds = areaOf(boundsOf(*dungeon.layout.catalogue, room));
                rooms_[layout.graph->rooms[room.source].id.text()].anchor = {bounds.center().x(), bounds.top() + 1.5};
            }
        }
        for (const PlacedDoor& door : layout.doors) {
            if (door.isGate) {
                doors_[layout.graph->connections[door.connection].id.text()].anchor = areaOf(door.tiles).center();
            }
        }
    }

    /// At the first of the problem's subjects that is on this floor.
    std::optional<FloorOverlay::Badge> badgeFor(const Problems& problems, std::size_t index) {
        constexpr int mostInARow = 4;
        for (const Subject& subject : problems[index].subjects) {
            auto& anchors = subject.kind == SubjectKind::Room ? rooms_ : doors_;
            const auto found = subject.floor == floor_ ? anchors.find(subject.id) : anchors.end();
            if (found != anchors.end() && found->second.place < mostInARow) {
                return FloorOverlay::Badge{index, found->second.anchor, found->second.place++};
            }
        }
        return std::nullopt;
    }

private:
    FloorId floor_;
    std::unordered_map<std::string_view, FloorOverlay::Badge> rooms_;
    std::unordered_map<std::string_view, FloorOverlay::Badge> doors_;
};

} // namespace

QPointF FloorOverlay::Badge::centreIn(const Viewport& viewport) const {
    // Off to one side, which leaves a door's lock in view.
    const double aside = std::max(13.0, viewport.scale * 0.6);
    return viewport.origin + anchor * viewport.scale + QPointF(aside + place * badgePixels, -aside);
}

OverlayScene::OverlayScene(const Outcome& outcome, Problems badged)
    : dungeon(outcome.dungeon), problems(std::move(badged)), floors(dungeon->floors.size()) {
    for (const std::uint32_t index : indexesOf(dungeon->fixtures)) {
        const PlacedFixture& fixture = dungeon->fixtures[index];
        floors[dungeon->regions[fixture.region].floor].tokens.push_back(
            {fixtureGlyph(fixture.what, dungeon->items), fixture.site.at, index});
    }
    for (const std::uint32_t index : indexesOf(dungeon->gates)) {
        if (const Gate& gate = dungeon->gates[index]; gate.kind != DoorKind::Plain || gate.oneWay) {
            floors[gate.floor].gates.push_back(index);
        }
    }
    for (std::uint32_t region = 0; outcome.reach && region < outcome.reach->stages.size(); ++region) {
        const std::uint32_t stage = outcome.reach->stages[region];
        floors[dungeon->regions[region].floor].areas.push_back(areaOfRegion(*dungeon, region, stage));
        lastStage = stage == none ? lastStage : std::max(lastStage, stage);
    }
    for (const std::uint32_t floor : indexesOf(floors)) {
        const DungeonFloor& ground = dungeon->floors[floor];
        if (ground.entry && floor > 0) {
            floors[floor].tokens.push_back({{Emblem::StairsUp}, ground.entry->at});
        }
        if (ground.stairs) {
            floors[floor].tokens.push_back({{Emblem::StairsDown}, ground.stairs->at});
        }
        if (problems.empty()) {
            continue;
        }
        BadgeAnchors anchors(*dungeon, floor);
        for (const std::uint32_t problem : indexesOf(problems)) {
            if (const auto badge = anchors.badgeFor(problems, problem)) {
                floors[floor].badges.push_back(*badge);
            }
        }
    }
}

std::uint32_t OverlayScene::indexOfFloor(const FloorId& floor) const {
    for (const std::uint32_t index : indexesOf(floors)) {
        if (dungeon->graphOf(index).id == floor) {
            return index;
        }
    }
    return none;
}

} // namespace warren
