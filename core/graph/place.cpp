#include "core/graph/place.h"

namespace warren {

void squareUp(std::vector<Place>& places, const RoomGraph& graph) {
    // With their angles taken four times, the four ways that a door can face are one.
    Place mean{0.01F, 0};
    for (const auto edge : graph.edges()) {
        const float x = places[edge.from].x - places[edge.to].x;
        const float y = places[edge.from].y - places[edge.to].y;
        const float square = x * x + y * y + 1e-6F;
        const Place twice{(x * x - y * y) / square, 2 * x * y / square};
        mean = {mean.x + twice.x * twice.x - twice.y * twice.y, mean.y + 2 * twice.x * twice.y};
    }
    const auto length = [&] { return std::sqrt(mean.x * mean.x + mean.y * mean.y) + 1e-6F; };
    for (int halvings = 0; halvings < 2; ++halvings) {
        mean.x += length();
    }
    const Place turn{mean.x / length(), mean.y / length()};
    for (Place& place : places) {
        place = {place.x * turn.x + place.y * turn.y, place.y * turn.x - place.x * turn.y};
    }
}

} // namespace warren
