#include "core/proof/suspects.h"

#include "core/graph/structure.h"

#include <bit>
#include <set>

namespace warren {
namespace {

/// Lets through one part of each kind, since large floors repeat a few. Pinned rooms have domains of their own.
class KindFilter {
public:
    explicit KindFilter(const ProofSite& site) : site_(site) {}

    void offer(Part part) {
        std::map<std::uint32_t, std::size_t> positions;
        std::vector<std::tuple<std::size_t, std::size_t, ProofSite::LinkKey>> kind;
        for (const std::uint32_t room : part) {
            for (const auto& [earlier, position] : earlierNeighbours(room, positions)) {
                kind.emplace_back(positions.size(), position, site_.keyOf(room, earlier));
            }
            positions.emplace(room, positions.size());
        }
        std::ranges::sort(kind);
        if (kinds_.insert(std::move(kind)).second) {
            parts_.push_back(std::move(part));
        }
    }

    std::vector<Part> smallestFirst() && {
        std::ranges::stable_sort(parts_, {}, [](const Part& part) { return part.size(); });
        return std::move(parts_);
    }

private:
    std::vector<std::pair<RoomGraph::Neighbour, std::size_t>>
    earlierNeighbours(std::uint32_t room, const std::map<std::uint32_t, std::size_t>& positions) const {
        std::vector<std::pair<RoomGraph::Neighbour, std::size_t>> found;
        for (const auto link : site_.graph().neighbours(room)) {
            if (const auto earlier = positions.find(link.room); earlier != positions.end()) {
                found.emplace_back(link, earlier->second);
            }
        }
        return found;
    }

    const ProofSite& site_;
    std::set<std::vector<std::tuple<std::size_t, std::size_t, ProofSite::LinkKey>>> kinds_;
    std::vector<Part> parts_;
};

class LoopFinder {
public:
    LoopFinder(const ProofSite& site, Effort& effort)
        : graph_(site.graph()), effort_(effort), loops_(site), isFollowed_(graph_.edges().size()),
          cameBy_(graph_.roomCount(), {unreached, unreached}) {}

    std::vector<Part> run() && {
        const auto blocks = loopBlocks(graph_);
        for (const auto& block : blocks) {
            addShortestLoops(block);
        }
        // Shortest loops alone can miss the one round a hole. Closing a spanning tree one edge at a time cannot.
        for (const auto& block : blocks) {
            follow(block, true);
            const Part reached = spread(graph_.edges()[block[0]].from, unreached);
            std::set<std::uint32_t> tree;
            for (const std::uint32_t room : reached) {
                tree.insert(std::exchange(cameBy_[room], {unreached, unreached}).edge);
            }
            for (const std::uint32_t edge : block) {
                isFollowed_[edge] = tree.contains(edge);
            }
            for (const std::uint32_t edge : block) {
                if (!tree.contains(edge) && !effort_.isSpent()) {
                    addLoopThrough(edge);
                    isFollowed_[edge] = true;
                }
            }
            follow(block, false);
        }
        return std::move(loops_).smallestFirst();
    }

private:
    void follow(const std::vector<std::uint32_t>& edges, bool isFollowed) {
        for (const std::uint32_t edge : edges) {
            isFollowed_[edge] = isFollowed;
        }
    }

    void addShortestLoops(const std::vector<std::uint32_t>& block) {
        constexpr std::size_t longLoop = 6;
        follow(block, true);
        std::set<std::uint32_t> covered;
        for (const std::uint32_t edge : block) {
            if (!covered.contains(edge) && !effort_.isSpent()) {
                isFollowed_[edge] = false;
                if (const auto edges = addLoopThrough(edge); edges.size() > longLoop) {
                    covered.insert(edges.begin(), edges.end());
                }
                isFollowed_[edge] = true;
            }
        }
        follow(block, false);
    }

    /// Breadth first along followed edges, until `goal` is reached. The caller clears `cameBy_` for the rooms returned.
    Part spread(std::uint32_t start, std::uint32_t goal) {
        Part reached{start};
        cameBy_[start].room = start;
        for (std::size_t next = 0; next < reached.size() && reached[next] != goal; ++next) {
            for (const auto link : graph_.neighbours(reached[next])) {
                if (isFollowed_[link.edge] && cameBy_[link.room].room == unreached) {
                    cameBy_[link.room] = {reached[next], link.edge};
                    reached.push_back(link.room);
                }
            }
        }
        return reached;
    }

    std::vector<std::uint32_t> addLoopThrough(std::uint32_t edge) {
        const auto [from, to] = graph_.edges()[edge];
        const Part reached = spread(to, from);
        Part loop{from};
        std::vector<std::uint32_t> edges;
        while (loop.back() != to) {
            edges.push_back(cameBy_[loop.back()].edge);
            loop.push_back(cameBy_[loop.back()].room);
        }
        for (const std::uint32_t room : reached) {
            cameBy_[room] = {unreached, unreached};
        }
        effort_.spend(2 * reached.size() + 20 * loop.size());
        std::ranges::rotate(loop, std::ranges::min_element(loop));
        if (loop[1] > loop.back()) {
            std::reverse(loop.begin() + 1, loop.end());
        }
        loops_.offer(std::move(loop));
        return edges;
    }

    const RoomGraph& graph_;
    Effort& effort_;
    KindFilter loops_;
    std::vector<bool> isFollowed_;
    std::vector<RoomGraph::Neighbour> cameBy_;
};

/// Grows with the logarithm of the number of ways to place the neighbour.
std::size_t freedomOf(const ProofSite& site, std::uint32_t room, RoomGraph::Neighbour link, Effort& effort) {
    const Domain& far = site.puzzle().domainOf(link.room);
    std::size_t ways = 0;
    for (const Join& join : site.joins(link.edge, room, *site.puzzle().domainOf(room)[0], *far[0], effort)) {
        ways += static_cast<std::size_t>(join.offsets.area());
    }
    return static_cast<std::size_t>(std::bit_width(std::max<std::size_t>(ways, 1) * far.size()));
}

} // namespace

std::vector<Part> loopsOf(const ProofSite& site, Effort& effort) {
    return LoopFinder(site, effort).run();
}

std::vector<Part> pairsOf(const ProofSite& site) {
    KindFilter pairs(site);
    for (const auto edge : site.graph().edges()) {
        pairs.offer({edge.from, edge.to});
    }
    return std::move(pairs).smallestFirst();
}

std::vector<Part> starsOf(const ProofSite& site) {
    KindFilter stars(site);
    for (std::uint32_t hub = 0; hub < site.graph().roomCount(); ++hub) {
        std::vector<RoomGraph::Neighbour> links(site.graph().neighbours(hub).begin(),
                                                site.graph().neighbours(hub).end());
        std::ranges::stable_sort(links, {}, [&](RoomGraph::Neighbour link) { return site.keyOf(hub, link); });
        Part star{hub};
        std::ranges::transform(links, std::back_inserter(star), &RoomGraph::Neighbour::room);
        if (links.size() > 1) {
            stars.offer(std::move(star));
        }
    }
    return std::move(stars).smallestFirst();
}

Part neighbourhoodOf(const ProofSite& site, const Part& centres, std::size_t most, const std::vector<bool>& isOpen,
                     Effort& effort) {
    std::set<std::pair<std::size_t, std::uint32_t>> frontier;
    for (const std::uint32_t centre : centres) {
        frontier.emplace(0, centre);
    }
    Part part;
    while (!frontier.empty() && part.size() < most) {
        const auto [distance, room] = *frontier.begin();
        frontier.erase(frontier.begin());
        if (std::ranges::count(part, room) > 0) {
            continue;
        }
        part.push_back(room);
        for (const auto link : site.graph().neighbours(room)) {
            if (isOpen.empty() || isOpen[link.edge]) {
                frontier.emplace(distance + freedomOf(site, room, link, effort), link.room);
            }
        }
    }
    return part;
}

} // namespace warren
