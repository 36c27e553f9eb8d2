#include "core/solver/sketcher.h"
#include "core/solver/tuning.h"

namespace warren {
namespace {

std::vector<std::uint32_t> skeletonOf(const PlacingOrder& order) {
    std::vector<std::uint32_t> skeleton = order.rooms;
    std::erase_if(skeleton, [&](std::uint32_t room) {
        return order.ranks[room] >= order.coreSize && order.loads[room] < tuning::branchSketched;
    });
    return skeleton;
}

RoomGraph graphOn(const RoomGraph& graph, const std::vector<std::uint32_t>& rooms) {
    std::vector<std::uint32_t> numbers(graph.roomCount(), unreached);
    for (std::uint32_t number = 0; number < rooms.size(); ++number) {
        numbers[rooms[number]] = number;
    }
    std::vector<RoomGraph::Edge> edges;
    for (const auto edge : graph.edges()) {
        if (numbers[edge.from] != unreached && numbers[edge.to] != unreached) {
            edges.push_back({numbers[edge.from], numbers[edge.to]});
        }
    }
    return {rooms.size(), std::move(edges)};
}

} // namespace

bool isTangled(const RoomGraph& graph, const PlacingOrder& order) {
    const std::uint64_t rooms = graph.roomCount();
    const std::uint64_t radius = std::ranges::max(hopsFrom(graph, order.rooms[0]));
    return graph.edges().size() + 1 >= rooms + tuning::loopsForSketch ||
           (rooms >= tuning::largeFloor && 8 * rooms > radius * radius);
}

Sketcher::Skeleton::Skeleton(const RoomGraph& whole, std::vector<std::uint32_t> members)
    : rooms(std::move(members)), graph(graphOn(whole, rooms)), model(graph) {}

Sketcher::Sketcher(const RoomGraph& graph, const PlacingOrder& order, int stride, bool isSteered)
    : roomCount_(graph.roomCount()), stride_(stride), isLikelyToHelp_(!isSteered && isTangled(graph, order)) {
    skeletons_.emplace_back(graph, skeletonOf(order));
    if (roomCount_ >= tuning::largeFloor) {
        skeletons_.emplace_back(graph, order.rooms);
    }
}

Sketch Sketcher::sketchFor(std::uint32_t attempt, Random& random) const {
    if (isLikelyToHelp_ ? attempt % 8 == 7 : attempt % 2 == 0 || attempt < 3) {
        return {};
    }
    const Skeleton& skeleton = attempt % 3 == 2 ? skeletons_.back() : skeletons_.front();
    std::vector<Place> places = skeleton.model.draw(random);
    squareUp(places, skeleton.graph);
    const auto scale = static_cast<float>(stride_ * tuning::guidanceFor(roomCount_).scale) / 16;
    Sketch sketch(roomCount_);
    for (std::size_t index = 0; index < places.size(); ++index) {
        sketch[skeleton.rooms[index]] = Point{static_cast<int>((places[index].x - places[0].x) * scale) + stride_ / 2,
                                              static_cast<int>((places[index].y - places[0].y) * scale) + stride_ / 2};
    }
    return sketch;
}

} // namespace warren
