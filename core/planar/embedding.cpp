#include "core/planar/embedding.h"

#include "core/graph/spanning_tree.h"
#include "core/graph/structure.h"
#include "core/planar/block_embedding.h"

namespace warren::planar {
namespace {

Block blockOf(const RoomGraph& graph, const std::vector<std::uint32_t>& edges, const SpanningTree& tree,
              const std::vector<std::uint32_t>& branchSizes) {
    std::vector<std::uint32_t> rooms;
    for (const std::uint32_t edge : edges) {
        rooms.insert(rooms.end(), {graph.edges()[edge].from, graph.edges()[edge].to});
    }
    std::ranges::sort(rooms);
    rooms.erase(std::unique(rooms.begin(), rooms.end()), rooms.end());
    const auto numberOf = [&](std::uint32_t room) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(rooms, room) - rooms.begin());
    };

    // All but the block's topmost room have their parents in it.
    const std::uint32_t top = std::ranges::max(rooms, {}, [&](std::uint32_t room) { return branchSizes[room]; });
    std::vector<std::uint32_t> hanging(rooms.size());
    for (const std::uint32_t room : rooms) {
        hanging[numberOf(room)] += (room == top ? graph.roomCount() : branchSizes[room]) - 1;
        if (room != top) {
            hanging[numberOf(tree.parents[room])] -= branchSizes[room];
        }
    }
    std::vector<RoomGraph::Edge> inner;
    inner.reserve(edges.size());
    for (const std::uint32_t edge : edges) {
        inner.push_back({numberOf(graph.edges()[edge].from), numberOf(graph.edges()[edge].to)});
    }
    return {RoomGraph(rooms.size(), std::move(inner)), std::move(rooms), std::move(hanging)};
}

} // namespace

Embedder::Embedder(const RoomGraph& graph) : bridges_(graph.roomCount()) {
    const SpanningTree tree(graph, {0});
    const std::vector<std::uint32_t> branchSizes = tree.branchSizes();
    std::vector<bool> isOnLoop(graph.edges().size());
    for (const std::vector<std::uint32_t>& edges : loopBlocks(graph)) {
        blocks_.push_back(blockOf(graph, edges, tree, branchSizes));
        for (const std::uint32_t edge : edges) {
            isOnLoop[edge] = true;
        }
    }
    // The order in which blocks are found is up to the library.
    std::ranges::sort(blocks_, {}, &Block::rooms);
    for (std::uint32_t room = 0; room < graph.roomCount(); ++room) {
        for (const auto neighbour : graph.neighbours(room)) {
            if (!isOnLoop[neighbour.edge]) {
                bridges_[room].push_back(neighbour.room);
            }
        }
    }
}

Embedding Embedder::embed(Random& random) const {
    Embedding embedding = bridges_;
    for (Ring& ring : embedding) {
        random.shuffle(ring);
    }
    for (const Block& block : blocks_) {
        const Embedding inner = blockEmbedding(block, random);
        if (inner.empty()) {
            return {};
        }
        for (std::size_t index = 0; index < inner.size(); ++index) {
            for (const std::uint32_t neighbour : inner[index]) {
                embedding[block.rooms[index]].push_back(block.rooms[neighbour]);
            }
        }
    }
    return embedding;
}

} // namespace warren::planar
