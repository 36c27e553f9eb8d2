#include "core/planar/unfolding.h"
#include "tests/support/grown_graph.h"

#include <gtest/gtest.h>

#include <set>

namespace warren::test {
namespace {

std::size_t faceCountOf(const planar::Embedding& rings) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> walked;
    std::size_t faces = 0;
    for (std::uint32_t room = 0; room < rings.size(); ++room) {
        for (const std::uint32_t neighbour : rings[room]) {
            faces += walked.contains({room, neighbour}) ? 0 : 1;
            for (std::pair step{room, neighbour}; walked.insert(step).second;) {
                const planar::Ring& ring = rings[step.second];
                const auto index = static_cast<std::size_t>(std::ranges::find(ring, step.first) - ring.begin());
                step = {step.second, ring[(index + 1) % ring.size()]};
            }
        }
    }
    return faces;
}

int crossingsOf(const RoomGraph& graph, const std::vector<Place>& places) {
    const auto parts = [&](RoomGraph::Edge line, RoomGraph::Edge other) {
        const Place along = places[line.to] - places[line.from];
        const Place across{-along.y, along.x};
        return dot(across, places[other.from] - places[line.from]) * dot(across, places[other.to] - places[line.from]) <
               0;
    };
    int crossings = 0;
    for (std::size_t first = 0; first < graph.edges().size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            const RoomGraph::Edge a = graph.edges()[first];
            const RoomGraph::Edge b = graph.edges()[second];
            crossings += parts(a, b) && parts(b, a) ? 1 : 0;
        }
    }
    return crossings;
}

TEST(Blueprint, EmbeddingsHaveAsManyFacesAsAPlaneAllows) {
    for (std::uint32_t loops = 0; loops < 120; loops += 3) {
        const RoomGraph graph = grownGraph(150, loops, Seed{loops});
        Random random(Seed{loops});
        EXPECT_EQ(faceCountOf(planar::Embedder(graph).embed(random)), graph.edges().size() + 2 - 150) << loops;
    }
}

TEST(Blueprint, AGraphThatMustCrossHasNoEmbedding) {
    const RoomGraph graph(6, {{0, 3}, {0, 4}, {0, 5}, {1, 3}, {1, 4}, {1, 5}, {2, 3}, {2, 4}, {2, 5}});
    Random random(Seed{1});
    EXPECT_TRUE(planar::Embedder(graph).embed(random).empty());
}

TEST(Blueprint, UnfoldsWithNoCrossingsAndShortConnections) {
    const std::vector<RoomGraph> graphs{
        {2, {{0, 1}}},
        {3, {{0, 1}, {1, 2}, {2, 0}}},
        {5, {{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 4}, {4, 2}}},
        grownGraph(200, 0, Seed{1}),
        grownGraph(200, 20, Seed{2}),
        grownGraph(200, 200, Seed{3}),
    };
    Random random(Seed{1});
    for (const RoomGraph& graph : graphs) {
        const planar::Embedding embedding = planar::Embedder(graph).embed(random);
        const std::vector<Place> places =
            planar::unfolded(embedding, std::vector(graph.roomCount(), 1.F), 0.55F, random);
        EXPECT_EQ(crossingsOf(graph, places), 0) << graph.edges().size();
        for (const auto edge : graph.edges()) {
            EXPECT_NEAR(lengthOf(places[edge.from] - places[edge.to]), 1.1, 0.5) << graph.edges().size();
        }
    }
}

} // namespace
} // namespace warren::test
