#include "core/first_person/hotspot_boxes.h"

#include "core/play/buckets.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>

namespace warren {
namespace {

/// How much of its tiles a hotspot fills, in tiles.
struct Bulk {
    float inset = 0;
    float bottom = 0;
    float top = 0;
};

Bulk bulkOf(const Dungeon& dungeon, const Hotspot& hotspot) {
    if (hotspot.door != none) {
        return {0, 0, doorHeight};
    }
    if (hotspot.face) {
        return {0.15F, 0.5F, 1.25F};
    }
    if (hotspot.fixture == none) {
        return {0.05F, 0, hotspot.kind == HotspotKind::Stairs ? 1.2F : 0.6F};
    }
    switch (dungeon.fixtures[hotspot.fixture].what.kind) {
    case FixtureKind::Monster:
        return {0.15F, 0, 1.3F};
    case FixtureKind::Plate:
    case FixtureKind::Trap:
        return {0.1F, 0, 0.2F};
    default:
        return {0.17F, 0, 0.7F};
    }
}

Box projected(const Dungeon& dungeon, const Hotspot& hotspot, const Camera& camera, Size size) {
    if (hotspot.tiles.contains(camera.at)) {
        return {size.width * 7 / 16, size.height * 13 / 16, size.width * 9 / 16, size.height - 1};
    }
    const Bulk bulk = bulkOf(dungeon, hotspot);
    const Box seen =
        Box::spanning(seenFrom(camera, hotspot.tiles.topLeft()), seenFrom(camera, hotspot.tiles.bottomRight()));
    const auto spanOf = [&](int least, int most, int outwards) {
        if (outwards != 0) {
            const float face = outwards > 0 ? static_cast<float>(most) + 0.5F : static_cast<float>(least) - 0.5F;
            return std::array{face, face};
        }
        return std::array{static_cast<float>(least) - 0.5F + bulk.inset, static_cast<float>(most) + 0.5F - bulk.inset};
    };
    const Point outwards = hotspot.face ? seenFrom(camera, camera.at + stepTowards(*hotspot.face)) : Point{};
    const Lens lens(size);
    Box box;
    for (const float right : spanOf(seen.left, seen.right, outwards.x)) {
        for (const float depth : spanOf(seen.top, seen.bottom, outwards.y)) {
            const float ahead = std::max(depth, 0.4F);
            const auto x = static_cast<int>(lens.x(right, ahead));
            box = united(
                box, {x, static_cast<int>(lens.y(bulk.top, ahead)), x, static_cast<int>(lens.y(bulk.bottom, ahead))});
        }
    }
    return box;
}

/// Whether enough of another side's door or fixture is in this view for a player to try a click on it.
bool spillsInto(const Hotspot& hotspot, const Camera& camera, Box seen, Box clickable, int least) {
    const bool isBehind =
        std::max(seenFrom(camera, hotspot.tiles.topLeft()).y, seenFrom(camera, hotspot.tiles.bottomRight()).y) < 0;
    if (isBehind || hotspot.kind == HotspotKind::Walk) {
        return false;
    }
    // The box of what stands on the floor is wider than its sprite.
    const int half = seen.width() / 2 + 1;
    const Box shown = intersection(seen, clickable);
    return !shown.empty() && shown.width() >= (hotspot.face ? std::min(least, half) : half);
}

/// Cut to `room`, then grown to `least` pixels each way without leaving it.
Box fittedInto(Box box, Box room, int least) {
    const auto fit = [least](int& low, int& high, int floor, int ceiling) {
        low = std::clamp(low, floor, ceiling);
        high = std::clamp(high, floor, ceiling);
        if (high - low + 1 < least) {
            low = std::max(floor, std::min((low + high + 1 - least) / 2, ceiling + 1 - least));
            high = std::min(ceiling, low + least - 1);
        }
    };
    fit(box.left, box.right, room.left, room.right);
    fit(box.top, box.bottom, room.top, room.bottom);
    return box;
}

Point middlePixelOf(Box box) {
    return {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

/// The square within `room` that is nearest to `wanted` and that no box touches.
std::optional<Box> freeSquare(Box room, Point wanted, int side, const std::vector<HotspotBox>& taken) {
    // The nearest one lies where it is wanted, or against the edge of a box.
    std::vector<int> lefts{std::min(std::max(wanted.x - side / 2, room.left), room.right + 1 - side)};
    std::vector<int> tops{std::min(std::max(wanted.y - side / 2, room.top), room.bottom + 1 - side)};
    for (const HotspotBox& other : taken) {
        lefts.insert(lefts.end(), {other.box.left - side, other.box.right + 1});
        tops.insert(tops.end(), {other.box.top - side, other.box.bottom + 1});
    }
    const auto distanceTo = [wanted](Box square) {
        const Point off = middlePixelOf(square) - wanted;
        return std::abs(off.x) + std::abs(off.y);
    };
    std::optional<Box> nearest;
    for (const int left : lefts) {
        for (const int top : tops) {
            const Box square = Box::of({side, side}) + Point{left, top};
            const auto touches = [square](const HotspotBox& other) { return gapBetween(square, other.box) <= 0; };
            if (room.contains(square) && (!nearest || distanceTo(square) < distanceTo(*nearest)) &&
                std::ranges::none_of(taken, touches)) {
                nearest = square;
            }
        }
    }
    return nearest;
}

} // namespace

std::vector<HotspotBox> hotspotBoxes(const Dungeon& dungeon, const Scene& scene, Facing side, Size size,
                                     std::optional<Box> clickable) {
    const Box allowed = clickable.value_or(clearPartOf(size));
    const Box clear = allowed.empty() ? Box::at({}) : allowed;
    const Camera camera = cameraOf(scene, side);
    const int least = std::max(1, size.width / 32);
    std::vector<HotspotBox> wanted;
    for (const std::uint32_t index : indexesOf(scene.hotspots)) {
        const Hotspot& hotspot = scene.hotspots[index];
        const Box seen = projected(dungeon, hotspot, camera, size);
        if (hotspot.side == side || spillsInto(hotspot, camera, seen, clear, least)) {
            // Bare floor shows nothing to click, so a walk leaves the turn strips alone.
            const bool keepsClear = hotspot.kind == HotspotKind::Walk && !clearPartOf(size).empty();
            wanted.push_back({index, fittedInto(seen, keepsClear ? clearPartOf(size) : clear, least)});
        }
    }
    // From the top down: small things lie on large ones, a walk hides nothing, and another side's things come last.
    std::ranges::stable_sort(wanted, {}, [&](const HotspotBox& each) {
        const Hotspot& hotspot = scene.hotspots[each.hotspot];
        return std::tuple(hotspot.side != side, hotspot.kind == HotspotKind::Walk, each.box.area());
    });
    std::vector<HotspotBox> placed;
    const int gripSide = std::max(1, least / 2);
    for (HotspotBox each : wanted) {
        const Point middle = middlePixelOf(each.box);
        auto square = freeSquare(each.box, middle, gripSide, placed);
        if (!square && scene.hotspots[each.hotspot].side != side) {
            continue;
        }
        if (!square) {
            square = freeSquare(clear, middle, gripSide, placed);
            each.box = united(each.box, square.value_or(each.box));
        }
        each.grip = middlePixelOf(square.value_or(each.box));
        placed.push_back(each);
    }
    std::ranges::reverse(placed);
    return placed;
}

} // namespace warren
