#include "core/graph/structure.h"

#include "core/problems/minimal_subset.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <boost/graph/connected_components.hpp>

#include <numeric>
#include <unordered_map>

namespace warren {
namespace {

using BoostGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                         boost::property<boost::edge_index_t, std::size_t>>;
using EdgeList = std::vector<std::uint32_t>;

BoostGraph boostGraphOf(const RoomGraph& graph) {
    BoostGraph result(graph.roomCount());
    for (std::size_t index = 0; index < graph.edges().size(); ++index) {
        boost::add_edge(graph.edges()[index].from, graph.edges()[index].to, index, result);
    }
    return result;
}

bool isPlanar(const RoomGraph& graph, std::span<const std::uint32_t> edges) {
    BoostGraph part;
    std::unordered_map<std::uint32_t, std::size_t> vertices;
    for (const std::uint32_t edge : edges) {
        const std::size_t from = vertices.try_emplace(graph.edges()[edge].from, vertices.size()).first->second;
        const std::size_t to = vertices.try_emplace(graph.edges()[edge].to, vertices.size()).first->second;
        boost::add_edge(from, to, boost::num_edges(part), part);
    }
    return boost::boyer_myrvold_planarity_test(part);
}

/// The block's edges within the smallest radius of some room that still must cross, so that a local fault stays local.
EdgeList nearestCrossing(const RoomGraph& graph, EdgeList edges, std::uint32_t centre) {
    const std::vector<std::uint32_t> hops = hopsFrom(graph, centre);
    std::ranges::stable_sort(
        edges, {}, [&](std::uint32_t edge) { return hops[graph.edges()[edge].from] + hops[graph.edges()[edge].to]; });
    std::size_t planar = 0;
    while (edges.size() - planar > 1) {
        const std::size_t middle = std::midpoint(planar, edges.size());
        if (isPlanar(graph, std::span(edges).first(middle))) {
            planar = middle;
        } else {
            edges.resize(middle);
        }
    }
    return edges;
}

} // namespace

std::vector<std::vector<std::uint32_t>> connectedParts(const RoomGraph& graph) {
    std::vector<std::size_t> partOf(graph.roomCount());
    std::vector<std::vector<std::uint32_t>> parts(boost::connected_components(boostGraphOf(graph), partOf.data()));
    for (std::uint32_t room = 0; room < graph.roomCount(); ++room) {
        parts[partOf[room]].push_back(room);
    }
    std::ranges::stable_sort(parts, std::greater{}, [](const auto& part) { return part.size(); });
    return parts;
}

std::vector<std::vector<std::uint32_t>> loopBlocks(const RoomGraph& graph) {
    const BoostGraph whole = boostGraphOf(graph);
    std::vector<std::size_t> blockOf(graph.edges().size());
    std::vector<EdgeList> blocks(boost::biconnected_components(
        whole, boost::make_iterator_property_map(blockOf.begin(), boost::get(boost::edge_index, whole))));
    for (std::uint32_t edge = 0; edge < blockOf.size(); ++edge) {
        blocks[blockOf[edge]].push_back(edge);
    }
    std::erase_if(blocks, [](const EdgeList& block) { return block.size() < 3; });
    return blocks;
}

std::vector<std::uint32_t> edgesThatMustCross(const RoomGraph& graph) {
    constexpr std::size_t fewestEdgesThatCanCross = 9;
    for (EdgeList& block : loopBlocks(graph)) {
        if (block.size() >= fewestEdgesThatCanCross && !isPlanar(graph, block)) {
            // The last edge of the first pass is part of a crossing, so the second pass starts beside one.
            const std::uint32_t culprit = nearestCrossing(graph, block, graph.edges()[block[0]].from).back();
            EdgeList edges = minimalSubset(nearestCrossing(graph, std::move(block), graph.edges()[culprit].from),
                                           [&](const EdgeList& rest) { return !isPlanar(graph, rest); });
            std::ranges::sort(edges);
            return edges;
        }
    }
    return {};
}

} // namespace warren
