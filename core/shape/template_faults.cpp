#include "core/shape/template_faults.h"

#include "core/problems/wording.h"

#include <utility>

namespace warren {
namespace {

class FaultFinder {
public:
    FaultFinder(const RoomTemplate& drawn, const Shape& shape) : drawn_(drawn), shape_(shape) {}

    Problems find() && {
        if (std::ranges::all_of(drawn_.tiles.cells(), [](Tile tile) { return tile == Tile::Nothing; })) {
            report("empty_template", "has no tiles. Paint some floor.", {});
            return std::move(faults_);
        }
        if (drawn_.transforms.empty()) {
            report("no_transforms", "allows no transform, so it cannot be placed. Allow at least one.", {});
        }
        checkBody();
        checkRing();
        checkDoors();
        return std::move(faults_);
    }

private:
    void report(const char* code, const std::string& predicate, std::vector<Point> tiles,
                Severity severity = Severity::Error) {
        faults_.push_back({code,
                           severity,
                           fmt::format("Template {} {}", drawn_.id, predicate),
                           {Subject::of(drawn_.id)},
                           {{drawn_.id, std::move(tiles)}}});
    }

    static std::string place(Point tile) { return fmt::format("({}, {})", tile.x, tile.y); }

    void checkBody() {
        const Grid<Tile>& tiles = drawn_.tiles;
        if (shape_.outline.solid.size() == 1 && std::ranges::count(tiles.cells(), Tile::Nothing) == 0) {
            return;
        }
        std::vector<Point> thin;
        std::vector<Point> pinched;
        for (const Point tile : tiles.box().points()) {
            const bool upLeft = isBlock(tiles, tile - Point{1, 1});
            const bool upRight = isBlock(tiles, tile - Point{0, 1});
            const bool downLeft = isBlock(tiles, tile - Point{1, 0});
            const bool downRight = isBlock(tiles, tile);
            if (tiles[tile] != Tile::Nothing && !upLeft && !upRight && !downLeft && !downRight) {
                thin.push_back(tile);
            } else if (((upLeft == downRight && upRight == downLeft && upLeft != upRight) || touchesDiagonally(tile)) &&
                       shape_.outline.contains(tile)) {
                pinched.push_back(tile);
            }
        }
        if (!thin.empty()) {
            report("thin_part",
                   fmt::format("has a part only one tile wide at {}. Widen it or erase it.", place(thin[0])), thin);
        }
        if (!pinched.empty()) {
            report("corner_touch",
                   fmt::format("has parts that touch only at a corner, at {}. Join them along a side or part them.",
                               place(pinched[0])),
                   pinched);
        }
        if (const auto apart = islandTiles(); !apart.empty()) {
            report("island", fmt::format("has an island at {}. Join it to the room or erase it.", place(apart[0])),
                   apart);
        }
    }

    bool touchesDiagonally(Point tile) const {
        const auto isBody = [&](int x, int y) { return drawn_.tiles.at(tile + Point{x, y}) != Tile::Nothing; };
        const auto only = [&](int x, int y) { return isBody(x, y) && !isBody(x, 0) && !isBody(0, y); };
        return isBody(0, 0) && (only(1, 1) || only(1, -1) || only(-1, 1) || only(-1, -1));
    }

    /// The parts that do not touch the largest one, even at a corner. Those that do are thin or pinched instead.
    std::vector<Point> islandTiles() const {
        const Grid<Tile>& tiles = drawn_.tiles;
        Grid<std::uint8_t> seen(tiles.size());
        std::vector<Point> largest;
        std::vector<Point> others;
        for (const Point start : tiles.box().points()) {
            std::vector<Point> part;
            const auto enter = [&](Point tile) {
                if (tiles.at(tile) != Tile::Nothing && std::exchange(seen[tile], 1) == 0) {
                    part.push_back(tile);
                }
            };
            enter(start);
            for (std::size_t next = 0; next < part.size();) {
                const Point here = part[next++];
                std::ranges::for_each(stepsAround, [&](Point step) { enter(here + step); });
            }
            if (part.size() > largest.size()) {
                std::swap(part, largest);
            }
            others.insert(others.end(), part.begin(), part.end());
        }
        return others;
    }

    void checkRing() {
        std::vector<Point> gaps;
        for (const Side& side : shape_.outline.sides) {
            for (Point tile = side.tiles.topLeft(); side.tiles.contains(tile);
                 tile = tile + stepAlongWall(side.facing)) {
                if (drawn_.tiles[tile] != Tile::Wall) {
                    gaps.push_back(tile);
                }
            }
        }
        std::ranges::sort(gaps);
        gaps.erase(std::unique(gaps.begin(), gaps.end()), gaps.end());
        if (!gaps.empty()) {
            report(
                "open_outline",
                fmt::format("has no wall on its outline at {}. The outline is built as wall wherever no door is used.",
                            place(gaps[0])),
                gaps, Severity::Warning);
        }
    }

    void checkDoors() {
        const Doors& doors = drawn_.doors;
        for (const std::size_t index : unusableLines(doors, shape_)) {
            reportUnusable(doors.lines[index]);
        }
        if (shape_.doors.empty() && doors.lines.empty()) {
            const char* advice = doors.mode == DoorMode::Simple
                                     ? "Lower the door length or the margins, or paint floor behind the walls."
                                     : "Draw one on its outline.";
            report("no_doors", fmt::format("has no place for a door, so nothing can join it. {}", advice), {},
                   Severity::Warning);
        }
    }

    void reportUnusable(const DoorLine& line) {
        const Box tiles = line.tiles();
        const bool slides = drawn_.doors.mode == DoorMode::Hybrid;
        const auto side = std::ranges::find_if(shape_.outline.sides, [&](const Side& candidate) {
            return (slides ? candidate.tiles : candidate.withoutCorners()).contains(tiles);
        });
        const std::vector<Point> marked = intersection(tiles, drawn_.tiles.box().grown(1)).points();
        const std::string where = place(line.from);
        if (side == shape_.outline.sides.end()) {
            report(
                "door_off_outline",
                fmt::format(
                    "has a door at {} that is off the outline. A door lies along one straight side, never on a corner.",
                    where),
                marked);
        } else if (std::cmp_less(intersection(tiles, side->withoutCorners()).points().size(),
                                 drawn_.doors.lengthOn(line))) {
            report("door_longer_than_line",
                   fmt::format("has a door line at {} that is too short for its door of {}.", where,
                               counted(line.length, "tile")),
                   marked);
        } else {
            report("door_leads_nowhere",
                   fmt::format("has a door at {} that leads nowhere: there is no floor behind it.", where), marked);
        }
    }

    const RoomTemplate& drawn_;
    const Shape& shape_;
    Problems faults_;
};

} // namespace

Problems templateFaults(const RoomTemplate& drawn, const Shape& shape) {
    return FaultFinder(drawn, shape).find();
}

} // namespace warren
