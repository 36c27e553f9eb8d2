#include "core/solver/sketch.h"

namespace warren {

std::vector<Point> sketchOf(const Plan& plan, Random& random) {
    const std::vector<Place> places = plan.stress->draw(random);
    const Place first = places[plan.order.rooms[0]];
    const float scale = static_cast<float>((plan.roomSide + plan.linkSpan) * 14) / 16;
    std::vector<Point> sketch;
    sketch.reserve(places.size());
    for (const Place place : places) {
        sketch.push_back({static_cast<int>((place.x - first.x) * scale) + plan.roomSide / 2,
                          static_cast<int>((place.y - first.y) * scale) + plan.roomSide / 2});
    }
    return sketch;
}

} // namespace warren
