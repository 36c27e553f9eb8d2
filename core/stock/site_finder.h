#pragma once

#include "core/model/random.h"
#include "core/stock/ground.h"

#include <unordered_map>

namespace warren {

enum class Mount : std::uint8_t { Floor, Wall };

constexpr Mount mountOf(FixtureKind kind) {
    return hangsOnAWall(kind) ? Mount::Wall : Mount::Floor;
}

/// Hands out the free tiles and walls of one floor, on the map, each once.
/// A template's spots go first, and the tile before a door goes last. Doorways and keep-clear tiles never go.
class SiteFinder {
public:
    SiteFinder(const Dungeon& dungeon, std::uint32_t floor, const RoomDoors& doors)
        : dungeon_(dungeon), floor_(floor), doors_(doors), isSurveyed_(dungeon.layout.floors[floor].rooms.size()) {}

    std::optional<Site> takeAny(std::uint32_t region, Mount mount, Random& random);
    std::optional<Site> takeSpot(std::uint32_t region, Mount mount, Random& random);
    std::optional<Site> takeNearest(std::uint32_t region, Mount mount, Box target);
    /// For a start or stairs: near the middle of the room, leaving the spots for fixtures.
    std::optional<Site> takeMiddle(std::uint32_t region);
    /// A tile of the room's template, if it can be used from the region. It may be a keep-clear tile.
    std::optional<Site> takePinned(std::uint32_t region, Mount mount, Point asDrawn);

private:
    /// Each is a stronger reason than the one before to leave a tile alone.
    enum class Claim : std::uint8_t { Free, BeforeADoor, KeptClear, StoodOn, Taken };

    void survey(std::uint32_t room);
    Claim claimOn(Point tile) const;
    void claim(Point tile, Claim claim);
    const std::vector<Site>& sitesOf(std::uint32_t region, Mount mount);
    std::vector<Site> spotsOf(std::uint32_t region, Mount mount);
    bool isFree(const Site& site, Claim tolerated) const;
    std::optional<Site> take(std::optional<Site> site);
    std::optional<Site> firstFree(std::uint32_t region, const std::vector<Site>& sites, std::size_t from,
                                  Claim tolerated) const;
    std::optional<Site> nearestFree(std::uint32_t region, const std::vector<Site>& sites, Box target) const;

    const Dungeon& dungeon_;
    std::uint32_t floor_;
    const RoomDoors& doors_;
    std::vector<bool> isSurveyed_;
    std::unordered_map<std::uint64_t, Claim> claims_;
};

} // namespace warren
