#include "core/proof/site.h"

#include <numeric>

namespace warren {

std::optional<std::uint32_t> ProofSite::edgeBetween(std::uint32_t a, std::uint32_t b) const {
    if (graph().neighbours(a).size() > graph().neighbours(b).size()) {
        std::swap(a, b);
    }
    const auto links = graph().neighbours(a);
    const auto link = std::ranges::find(links, b, &RoomGraph::Neighbour::room);
    return link == links.end() ? std::nullopt : std::optional(link->edge);
}

std::vector<std::uint32_t> ProofSite::positionsIn(const Part& part) const {
    std::vector<std::uint32_t> positions(graph().roomCount(), unreached);
    for (std::uint32_t position = 0; position < part.size(); ++position) {
        positions[part[position]] = position;
    }
    return positions;
}

std::vector<std::uint32_t> ProofSite::edgesWithin(const Part& part) const {
    const std::vector<std::uint32_t> positions = positionsIn(part);
    std::vector<std::uint32_t> edges;
    for (const std::uint32_t room : part) {
        for (const auto link : graph().neighbours(room)) {
            if (positions[link.room] < positions[room]) {
                edges.push_back(link.edge);
            }
        }
    }
    return edges;
}

int ProofSite::gapFor(std::uint32_t a, std::uint32_t b) const {
    const auto edge = edgeBetween(a, b);
    const bool mayShareDoor = edge ? puzzle_.ruleOf(*edge).isDirect() : isLoose(a) && isLoose(b);
    return mayShareDoor ? 0 : puzzle_.minDistance;
}

const std::vector<Join>& ProofSite::joins(std::uint32_t edge, std::uint32_t room, const Variant& near,
                                          const Variant& far, Effort& effort) const {
    const End end = puzzle_.endOf(edge, room);
    const auto [entry, isNew] = joins_.try_emplace({puzzle_.edgeRules[edge], end, &near, &far});
    std::vector<Join>& found = entry->second;
    if (isNew) {
        puzzle_.ruleOf(edge).forEachJoin(near, end, far, [&](const Join& join) { found.push_back(join); });
    }
    effort.spend((isNew ? 6 : 1) * (8 + found.size()));
    return found;
}

Part wholeFloor(const RoomGraph& graph) {
    Part rooms(graph.roomCount());
    std::iota(rooms.begin(), rooms.end(), 0U);
    return rooms;
}

std::vector<std::uint32_t> templatesOf(const Domain& domain) {
    std::vector<std::uint32_t> templates;
    for (const Variant* variant : domain) {
        templates.push_back(variant->templateIndex);
    }
    std::ranges::sort(templates);
    templates.erase(std::unique(templates.begin(), templates.end()), templates.end());
    return templates;
}

} // namespace warren
