#include "core/solver/blueprint.h"

#include "core/planar/unfolding.h"
#include "core/solver/plan.h"
#include "core/solver/tuning.h"

#include <algorithm>

namespace warren {
namespace {

/// How far rooms lie, for each connection, from those some way nearer the middle, where the drawing is most taut.
float tautnessOf(const std::vector<Place>& places, const std::vector<std::uint32_t>& parents,
                 const std::vector<float>& sizes) {
    constexpr int run = 10;
    std::vector<float> stretches;
    stretches.reserve(places.size());
    for (std::uint32_t room = 0; room < places.size(); ++room) {
        std::uint32_t far = room;
        float length = 0;
        for (int step = 0; step < run; ++step, far = parents[far]) {
            length += (sizes[far] + sizes[parents[far]]) / 2;
        }
        stretches.push_back(lengthOf(places[room] - places[far]) / length);
    }
    const auto taut = stretches.end() - 1 - std::ssize(stretches) / 500;
    std::nth_element(stretches.begin(), taut, stretches.end());
    return *taut;
}

} // namespace

Blueprinter::Blueprinter(const Plan& plan)
    : plan_(plan), embedder_(plan.puzzle.graph), rooms_(plan.order.rooms), turns_(rooms_.size()),
      isLikelyToHelp_(isTangled(plan.puzzle.graph, plan.order) &&
                      (rooms_.size() >= tuning::roomsForTreeBlueprint ||
                       plan.puzzle.graph.edges().size() >= rooms_.size() + tuning::loopsForSketch)) {
    const RoomGraph& graph = plan.puzzle.graph;
    const std::vector<std::uint32_t> hops = hopsFrom(graph, rooms_[0]);
    std::ranges::stable_sort(rooms_, {}, [&](std::uint32_t room) { return hops[room]; });
    for (std::uint32_t room = 0; room < graph.roomCount(); ++room) {
        turns_[rooms_[room]] = room;
        parents_.push_back(room);
        int spans = 0;
        for (const auto neighbour : graph.neighbours(room)) {
            spans += plan.puzzle.ruleOf(neighbour.edge).span();
            parents_[room] = hops[neighbour.room] < hops[room] ? neighbour.room : parents_[room];
        }
        const int size = plan.poolOf(room).meanSide() + spans / static_cast<int>(graph.neighbours(room).size());
        sizes_.push_back(static_cast<float>(size) / static_cast<float>(plan.roomSide + plan.linkSpan));
    }
}

Sketch Blueprinter::blueprintFor(std::uint32_t attempt, Random& random) const {
    const std::uint32_t period = plan_.sketcher ? 8 : 2;
    if (isLikelyToHelp_ ? plan_.sketcher && attempt % 4 == 3 : attempt % period != period - 1) {
        return {};
    }
    const planar::Embedding embedding = embedder_.embed(random);
    if (embedding.empty()) {
        return {};
    }
    // Too wide a drawing pulls the trunks of its branches longer than rooms can span, so it is drawn again, narrower.
    std::vector<Place> places;
    float tautness = 0;
    for (int spread = tuning::widestSpread; spread >= tuning::narrowestSpread;) {
        places = planar::unfolded(embedding, sizes_, static_cast<float>(spread) / 100, random);
        tautness = tautnessOf(places, parents_, sizes_);
        const int excess = static_cast<int>(100 * tautness) - tuning::tautnessRedrawn;
        if (excess <= 0) {
            break;
        }
        spread -= std::min(5 + excess / 4, 14);
    }
    squareUp(places, plan_.puzzle.graph);
    const float scale =
        static_cast<float>(plan_.roomSide + plan_.linkSpan) / 100 *
        std::min(static_cast<float>(tuning::blueprintScale), static_cast<float>(tuning::mostTautness) / tautness);
    Sketch blueprint;
    blueprint.reserve(places.size());
    for (const Place place : places) {
        const Place at = (place - places[rooms_[0]]) * scale;
        blueprint.emplace_back(Point{static_cast<int>(at.x), static_cast<int>(at.y)});
    }
    return blueprint;
}

} // namespace warren
