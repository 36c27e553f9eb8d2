#include "core/graph/stress.h"

#include <cmath>
#include <numeric>

namespace warren {
namespace {

constexpr std::uint32_t mostRoomsForAllPairs = 200;
constexpr std::size_t pivotCount = 64;
constexpr std::size_t nearCount = 40;

} // namespace

StressModel::StressModel(const RoomGraph& graph)
    : roomCount_(graph.roomCount()), isComplete_(roomCount_ <= mostRoomsForAllPairs) {
    if (isComplete_) {
        for (std::uint32_t room = 1; room < roomCount_; ++room) {
            const std::vector<std::uint32_t> hops = hopsFrom(graph, room);
            for (std::uint32_t other = 0; other < room; ++other) {
                addSpring(room, other, hops[other], 1);
            }
        }
    } else {
        addFarSprings(graph);
        addNearSprings(graph);
    }
    Random(Seed{}).shuffle(springs_);
}

void StressModel::addSpring(std::uint32_t room, std::uint32_t other, std::uint32_t hops, std::uint32_t standsFor) {
    const auto length = static_cast<float>(hops);
    longest_ = std::max(longest_, length);
    springs_.push_back({room, other, length, static_cast<float>(standsFor) / (length * length)});
}

/// Pivots are spread as far apart as can be, and each stands for the rooms that are nearest to it.
void StressModel::addFarSprings(const RoomGraph& graph) {
    std::vector<std::uint32_t> pivots;
    std::vector<std::vector<std::uint32_t>> hops;
    std::vector<std::uint32_t> nearestHops(roomCount_, unreached);
    std::vector<std::size_t> nearest(roomCount_);
    while (pivots.size() < pivotCount) {
        pivots.push_back(static_cast<std::uint32_t>(std::ranges::max_element(nearestHops) - nearestHops.begin()));
        hops.push_back(hopsFrom(graph, pivots.back()));
        for (std::uint32_t room = 0; room < roomCount_; ++room) {
            if (hops.back()[room] < nearestHops[room]) {
                nearestHops[room] = hops.back()[room];
                nearest[room] = pivots.size() - 1;
            }
        }
    }
    for (std::size_t pivot = 0; pivot < pivots.size(); ++pivot) {
        std::vector<std::uint32_t> within(std::ranges::max(hops[pivot]) + 1);
        for (std::uint32_t room = 0; room < roomCount_; ++room) {
            within[hops[pivot][room]] += nearest[room] == pivot ? 1 : 0;
        }
        std::partial_sum(within.begin(), within.end(), within.begin());
        for (std::uint32_t room = 0; room < roomCount_; ++room) {
            if (hops[pivot][room] > 1) {
                addSpring(room, pivots[pivot], hops[pivot][room], within[hops[pivot][room] / 2]);
            }
        }
    }
}

void StressModel::addNearSprings(const RoomGraph& graph) {
    std::vector<std::uint32_t> seenBy(roomCount_, unreached);
    std::vector<std::uint32_t> found;
    for (std::uint32_t room = 0; room < roomCount_; ++room) {
        found.assign(1, room);
        seenBy[room] = room;
        std::size_t next = 0;
        for (std::uint32_t hops = 1; next < found.size() && found.size() <= nearCount; ++hops) {
            for (const std::size_t end = found.size(); next < end; ++next) {
                for (const auto neighbour : graph.neighbours(found[next])) {
                    if ((hops == 1 || found.size() <= 2 * nearCount) &&
                        std::exchange(seenBy[neighbour.room], room) != room) {
                        found.push_back(neighbour.room);
                        addSpring(room, neighbour.room, hops, 1);
                    }
                }
            }
        }
    }
}

std::vector<Place> StressModel::draw(Random& random) const {
    std::vector<Place> places(roomCount_);
    for (Place& place : places) {
        place.x = static_cast<float>(random.fraction()) * longest_;
        place.y = static_cast<float>(random.fraction()) * longest_;
    }
    // A large drawing must cool slowly to come untangled. Only operations that round alike everywhere are used.
    const float cooling = roomCount_ > 40 ? 0.6F : 0.4F;
    float rate = longest_ * longest_;
    while (rate > 0.08F) {
        for (const Spring& spring : springs_) {
            Place& place = places[spring.room];
            Place& other = places[spring.other];
            const float x = place.x - other.x;
            const float y = place.y - other.y;
            const float pull =
                std::min(rate * spring.stiffness, 1.F) * 0.5F * (1 - spring.length / std::sqrt(x * x + y * y + 1e-6F));
            place = {place.x - pull * x, place.y - pull * y};
            if (isComplete_) {
                other = {other.x + pull * x, other.y + pull * y};
            }
        }
        rate *= cooling;
    }
    return places;
}

} // namespace warren
