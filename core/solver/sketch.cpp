#include "core/solver/sketch.h"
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

bool isTangled(const RoomGraph& graph, const PlacingOrder& order) {
    const std::uint64_t rooms = graph.roomCount();
    const std::uint64_t radius = std::ranges::max(hopsFrom(graph, order.rooms[0]));
    return graph.edges().size() + 1 >= rooms + tuning::loopsForSketch ||
           (rooms >= tuning::roomsForSketch && 8 * rooms > radius * radius);
}

} // namespace

Sketcher::Sketcher(const RoomGraph& graph, const PlacingOrder& order, int stride, bool isSteered)
    : roomCount_(graph.roomCount()), stride_(stride), skeleton_(skeletonOf(order)), model_(graphOn(graph, skeleton_)),
      isLikelyToHelp_(!isSteered && isTangled(graph, order)) {}

Sketch Sketcher::sketchFor(std::uint32_t attempt, Random& random) const {
    if (isLikelyToHelp_ ? attempt % 8 == 7 : attempt % 2 == 0 || attempt < 3) {
        return {};
    }
    const std::vector<Place> places = model_.draw(random);
    const auto scale = static_cast<float>(stride_ * tuning::guidanceFor(roomCount_).scale) / 16;
    Sketch sketch(roomCount_);
    for (std::size_t index = 0; index < places.size(); ++index) {
        sketch[skeleton_[index]] = Point{static_cast<int>((places[index].x - places[0].x) * scale) + stride_ / 2,
                                         static_cast<int>((places[index].y - places[0].y) * scale) + stride_ / 2};
    }
    return sketch;
}

} // namespace warren
