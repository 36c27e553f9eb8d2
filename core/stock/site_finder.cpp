#include "core/stock/site_finder.h"

namespace warren {

void SiteFinder::survey(std::uint32_t room) {
    if (isSurveyed_[room]) {
        return;
    }
    isSurveyed_[room] = true;
    const Layout& layout = dungeon_.layout;
    const FloorLayout& floor = layout.floors[floor_];
    doors_.forEach(room, [&](const PlacedDoor& door) {
        for (const Point tile : doorwayTiles(*layout.catalogue, floor, door, room)) {
            claim(tile, Claim::Taken);
            claim(tile + stepInto(door, room), Claim::BeforeADoor);
        }
    });
    for (const Point tile : layout.templateOf(floor.rooms[room]).keepClear) {
        claim(onMap(layout, floor.rooms[room], tile), Claim::KeptClear);
    }
}

SiteFinder::Claim SiteFinder::claimOn(Point tile) const {
    const auto found = claims_.find(tileKey(tile));
    return found == claims_.end() ? Claim::Free : found->second;
}

void SiteFinder::claim(Point tile, Claim claim) {
    Claim& held = claims_[tileKey(tile)];
    held = std::max(held, claim);
}

const std::vector<Site>& SiteFinder::sitesOf(std::uint32_t region, Mount mount) {
    survey(dungeon_.regions[region].room);
    const Terrain::Part& part = dungeon_.partOf(region);
    return mount == Mount::Wall ? part.walls : part.floor;
}

std::vector<Site> SiteFinder::spotsOf(std::uint32_t region, Mount mount) {
    const std::vector<Site>& sites = sitesOf(region, mount);
    std::vector<Site> spots;
    for (const Point spot : dungeon_.layout.templateOf(dungeon_.roomOf(region)).spots) {
        std::ranges::copy_if(sites, std::back_inserter(spots), [&](const Site& site) { return site.at == spot; });
    }
    return spots;
}

bool SiteFinder::isFree(const Site& site, Claim tolerated) const {
    return claimOn(site.at) <= tolerated && (!site.facing || claimOn(site.stand()) < Claim::Taken);
}

std::optional<Site> SiteFinder::take(std::optional<Site> site) {
    if (site) {
        claim(site->at, Claim::Taken);
        claim(site->stand(), Claim::StoodOn);
    }
    return site;
}

std::optional<Site> SiteFinder::firstFree(std::uint32_t region, const std::vector<Site>& sites, std::size_t from,
                                          Claim tolerated) const {
    for (std::size_t offset = 0; offset < sites.size(); ++offset) {
        const Site site = onMap(dungeon_.layout, dungeon_.roomOf(region), sites[(from + offset) % sites.size()]);
        if (isFree(site, tolerated)) {
            return site;
        }
    }
    return std::nullopt;
}

std::optional<Site> SiteFinder::nearestFree(std::uint32_t region, const std::vector<Site>& sites, Box target) const {
    const Layout& layout = dungeon_.layout;
    const PlacedRoom& room = dungeon_.roomOf(region);
    const Box drawn =
        Box::spanning(asDrawn(layout, room, target.topLeft()), asDrawn(layout, room, target.bottomRight()));
    for (const Claim tolerated : {Claim::Free, Claim::BeforeADoor}) {
        std::optional<Site> best;
        int least = INT32_MAX;
        for (const Site& site : sites) {
            const Point at = site.at;
            const int distance = std::max({drawn.left - at.x, at.x - drawn.right, 0}) +
                                 std::max({drawn.top - at.y, at.y - drawn.bottom, 0});
            if (distance < least && isFree(onMap(layout, room, site), tolerated)) {
                least = distance;
                best = onMap(layout, room, site);
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

std::optional<Site> SiteFinder::takeSpot(std::uint32_t region, Mount mount, Random& random) {
    const std::vector<Site> spots = spotsOf(region, mount);
    return spots.empty() ? std::nullopt
                         : take(firstFree(region, spots, random.below(spots.size()), Claim::BeforeADoor));
}

std::optional<Site> SiteFinder::takeAny(std::uint32_t region, Mount mount, Random& random) {
    const std::vector<Site>& sites = sitesOf(region, mount);
    if (const auto spot = takeSpot(region, mount, random); spot || sites.empty()) {
        return spot;
    }
    const std::size_t from = random.below(sites.size());
    const auto site = firstFree(region, sites, from, Claim::Free);
    return take(site ? site : firstFree(region, sites, from, Claim::BeforeADoor));
}

std::optional<Site> SiteFinder::takeNearest(std::uint32_t region, Mount mount, Box target) {
    const auto spot = nearestFree(region, spotsOf(region, mount), target);
    return take(spot ? spot : nearestFree(region, sitesOf(region, mount), target));
}

std::optional<Site> SiteFinder::takeMiddle(std::uint32_t region) {
    const PlacedRoom& room = dungeon_.roomOf(region);
    const RoomTemplate& drawn = dungeon_.layout.templateOf(room);
    const Box middle = Box::at(onMap(dungeon_.layout, room, Point{drawn.tiles.width() / 2, drawn.tiles.height() / 2}));
    std::vector<Site> sites = sitesOf(region, Mount::Floor);
    std::erase_if(sites, [&](const Site& site) { return std::ranges::count(drawn.spots, site.at) > 0; });
    const auto site = nearestFree(region, sites, middle);
    return take(site ? site : nearestFree(region, sitesOf(region, Mount::Floor), middle));
}

std::optional<Site> SiteFinder::takePinned(std::uint32_t region, Mount mount, Point asDrawn) {
    std::vector<Site> sides = sitesOf(region, mount);
    std::erase_if(sides, [&](const Site& site) { return site.at != asDrawn; });
    return take(firstFree(region, sides, 0, Claim::KeptClear));
}

} // namespace warren
