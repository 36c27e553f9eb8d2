#include "core/solver/plan.h"

#include "core/solver/tuning.h"

namespace warren {
namespace {

std::vector<std::uint32_t> pinnedRooms(const Puzzle& puzzle) {
    std::vector<std::uint32_t> pinned;
    for (std::uint32_t room = 0; room < puzzle.graph.roomCount(); ++room) {
        if (puzzle.places[room]) {
            pinned.push_back(room);
        }
    }
    return pinned;
}

} // namespace

Pool::Pool(const Project& project, const Domain& domain) : domain_(&domain) {
    std::map<std::uint32_t, double> transformCounts;
    for (const Variant* variant : domain) {
        transformCounts[variant->templateIndex] += static_cast<double>(variant->transforms.size());
    }
    double totalWeight = 0;
    for (const auto& entry : transformCounts) {
        totalWeight += project.templates[entry.first]->weight;
    }
    double sides = 0;
    for (const Variant* variant : domain) {
        const double share = project.templates[variant->templateIndex]->weight / totalWeight *
                             static_cast<double>(variant->transforms.size()) / transformCounts[variant->templateIndex];
        ends_.push_back((ends_.empty() ? 0 : ends_.back()) + std::max(static_cast<std::uint32_t>(share * 0x1p30), 1U));
        sides += share * (variant->bounds.width() + variant->bounds.height() - 2) / 2;
        reach_ = std::max({reach_, variant->bounds.width(), variant->bounds.height()});
        for (const Port& port : variant->ports) {
            leastMargin_ = std::min(leastMargin_, port.margin);
            slides_ = slides_ || port.starts.size() != Size{1, 1};
        }
        guide_.resize(((ends_.back() - 1) >> guideShift) + 1, static_cast<std::uint32_t>(ends_.size() - 1));
        for (std::size_t span = 0; span < doorSpans_.size(); ++span) {
            doorSpans_[span] = united(doorSpans_[span], variant->doorSpans[span]);
        }
    }
    meanSide_ = std::max(static_cast<int>(sides), 1);
}

Plan::Plan(Puzzle narrowed, Spread wantedSpread)
    : puzzle(std::move(narrowed)), spread(wantedSpread), order(placingOrder(puzzle.graph, pinnedRooms(puzzle))),
      pools(puzzle.domains.size()) {
    std::int64_t sides = 0;
    for (const std::uint32_t domain : puzzle.roomDomains) {
        if (!pools[domain]) {
            pools[domain].emplace(puzzle.kit->project(), puzzle.domains[domain]);
        }
        sides += pools[domain]->meanSide();
    }
    roomSide = static_cast<int>(sides / puzzle.graph.roomCount());

    std::int64_t spans = 0;
    for (const std::uint32_t rule : puzzle.edgeRules) {
        spans += puzzle.rules[rule].span();
        corridorReach = std::max(corridorReach, puzzle.rules[rule].reach());
    }
    linkSpan = static_cast<int>(spans / std::max<std::int64_t>(std::ssize(puzzle.edgeRules), 1));

    const bool isSteered = puzzle.limit != Size{unbounded, unbounded} || puzzle.places[order.rooms[0]] ||
                           std::ranges::any_of(puzzle.rules, &LinkRule::hasDirection);
    if (!isSteered && puzzle.graph.roomCount() >= tuning::roomsForBlueprint) {
        blueprinter.emplace(*this);
    }
    if (!blueprinter || puzzle.graph.roomCount() <= tuning::mostRoomsSketched) {
        sketcher.emplace(puzzle.graph, order, roomSide + linkSpan, isSteered);
    }
}

} // namespace warren
