#include "core/graph/stress.h"

#include <cmath>

namespace warren {

StressModel::StressModel(const RoomGraph& graph) : roomCount_(graph.roomCount()) {
    std::vector<std::uint32_t> pivots{0};
    std::vector<std::vector<std::uint32_t>> hops;
    std::vector<std::uint32_t> nearestHops(roomCount_, unreached);
    std::vector<std::uint32_t> nearest(roomCount_);
    for (;;) {
        hops.push_back(hopsFrom(graph, pivots.back()));
        for (std::uint32_t room = 0; room < roomCount_; ++room) {
            if (hops.back()[room] < nearestHops[room]) {
                nearestHops[room] = hops.back()[room];
                nearest[room] = static_cast<std::uint32_t>(pivots.size() - 1);
            }
        }
        if (pivots.size() == std::min<std::size_t>(24, roomCount_)) {
            break;
        }
        pivots.push_back(static_cast<std::uint32_t>(std::ranges::max_element(nearestHops) - nearestHops.begin()));
    }
    diameter_ = static_cast<float>(std::ranges::max(hops.back()));
    for (std::uint32_t pivot = 0; pivot < pivots.size(); ++pivot) {
        std::vector<float> within(std::ranges::max(hops[pivot]) + 1);
        for (std::uint32_t room = 0; room < roomCount_; ++room) {
            if (nearest[room] == pivot) {
                ++within[nearestHops[room]];
            }
        }
        for (std::size_t d = 1; d < within.size(); ++d) {
            within[d] += within[d - 1];
        }
        for (std::uint32_t room = 0; room < roomCount_; ++room) {
            const auto d = static_cast<float>(hops[pivot][room]);
            if (d > 1) {
                springs_.push_back({room, pivots[pivot], d, within[hops[pivot][room] / 2] / (d * d)});
            }
        }
    }
    std::vector<std::uint32_t> seenBy(roomCount_, unreached);
    std::vector<std::pair<std::uint32_t, float>> queue;
    for (std::uint32_t room = 0; room < roomCount_; ++room) {
        queue.assign(1, {room, 0});
        seenBy[room] = room;
        for (std::size_t next = 0;
             next < queue.size() && (queue.size() <= size_t(16) || queue[next].second == queue[next - 1].second);
             ++next) {
            for (const auto neighbour : graph.neighbours(queue[next].first)) {
                if (std::exchange(seenBy[neighbour.room], room) != room) {
                    const float d = queue[next].second + 1;
                    queue.emplace_back(neighbour.room, d);
                    springs_.push_back({room, neighbour.room, d, 1 / (d * d)});
                }
            }
        }
    }
    Random random(Seed{});
    random.shuffle(springs_);
}

std::vector<Place> StressModel::draw(Random& random) const {
    std::vector<Place> places(roomCount_);
    for (Place& place : places) {
        place.x = static_cast<float>(random.fraction()) * diameter_;
        place.y = static_cast<float>(random.fraction()) * diameter_;
    }
    float rate = diameter_ * diameter_ / 8;
    const float decay = std::pow(0.1f / rate, 1.f / (15 - 1));
    for (int round = 0; round < 15; ++round, rate *= decay) {
        for (const Spring& spring : springs_) {
            Place& place = places[spring.room];
            const float x = place.x - places[spring.other].x;
            const float y = place.y - places[spring.other].y;
            const float pull = std::min(rate * spring.stiffness, 1.f) * 0.5f *
                               (1 - spring.distance / std::sqrt(x * x + y * y + 1e-6f));
            place.x -= pull * x;
            place.y -= pull * y;
        }
    }
    return places;
}

} // namespace warren
