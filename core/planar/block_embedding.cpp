#include "core/planar/block_embedding.h"

#include "core/planar/tuning.h"

#include <algorithm>
#include <array>
#include <limits>
#include <queue>

namespace warren::planar {
namespace {

/// An edge, taken one way: twice its index, and one more if it runs backwards.
using Dart = std::uint32_t;
using Darts = boost::container::small_vector<Dart, 4>;

/// How many rooms fit inside a loop of this many. Never 0, and always more for a longer one.
float spaceWithin(std::size_t length) {
    const float clear = std::max(static_cast<float>(length) - tuning::emptyLoop, 0.F);
    return clear * clear / 12.6F + 0.01F * static_cast<float>(length);
}

/// The method of Demoucron, Malgrange and Pertuiset: paths are drawn one at a time, each across a face, and a piece
/// that fits only one face goes before any that has a choice. Every such choice is then safe, so it is made by space,
/// for the heaviest piece first.
class BlockEmbedder {
public:
    BlockEmbedder(const Block& block, Random& random)
        : graph_(block.graph), hanging_(block.hanging), random_(random), next_(2 * graph_.edges().size()),
          faceOf_(next_.size(), unreached), rooms_(graph_.roomCount()) {}

    Embedding embed() {
        const Dart first = 2 * random_.below(static_cast<std::uint32_t>(graph_.edges().size()));
        next_[first] = first ^ 1U;
        next_[first ^ 1U] = first;
        faceOf_[first] = faceOf_[first ^ 1U] = 0;
        faces_.emplace_back();
        markDrawn(tailOf(first));
        markDrawn(headOf(first));
        findPieces(std::array{first, first ^ 1U});
        faces_[0].pieces = std::exchange(unsorted_, {});
        forced_ = faces_[0].pieces;
        while (!forced_.empty() || !choices_.empty()) {
            if (!drawNext()) {
                return {};
            }
        }
        return rings();
    }

    /// How badly the rooms are crowded.
    float price() const { return price_; }

private:
    struct Face {
        /// In rooms.
        float space = 0;
        /// The rooms that hang into it.
        float load = 0;
        /// Those that fit it, and some that have since been drawn.
        std::vector<std::uint32_t> pieces;
    };
    /// Undrawn edges that are joined by undrawn rooms.
    struct Piece {
        /// Into it from drawn rooms. Empty once it is drawn.
        Darts feet;
        std::uint32_t weight = 0;
        std::uint32_t faceCount = 1;
    };
    struct RoomState {
        bool isDrawn = false;
        /// Leaves the corner that the room's hanging rooms are in.
        Dart corner = unreached;
        std::uint32_t search = 0;
        Dart reachedBy = 0;
    };
    /// A stretch of a face's border.
    struct Side {
        std::size_t length = 0;
        float load = 0;
        Dart last = 0;
    };

    std::uint32_t tailOf(Dart dart) const {
        return dart % 2 == 0 ? graph_.edges()[dart / 2].from : graph_.edges()[dart / 2].to;
    }
    std::uint32_t headOf(Dart dart) const { return tailOf(dart ^ 1U); }
    Dart dartTo(RoomGraph::Neighbour neighbour) const {
        return 2 * neighbour.edge + (graph_.edges()[neighbour.edge].to == neighbour.room ? 0 : 1);
    }
    Dart dartIn(std::uint32_t face, std::uint32_t room) const {
        for (const auto neighbour : graph_.neighbours(room)) {
            if (faceOf_[dartTo(neighbour)] == face) {
                return dartTo(neighbour);
            }
        }
        return unreached;
    }
    bool fits(const Piece& piece, std::uint32_t face) const {
        return std::ranges::all_of(piece.feet, [&](Dart foot) { return dartIn(face, tailOf(foot)) != unreached; });
    }
    float loadAt(Dart dart) const {
        return rooms_[tailOf(dart)].corner == dart ? static_cast<float>(hanging_[tailOf(dart)]) : 0;
    }

    void markDrawn(std::uint32_t room) {
        rooms_[room].isDrawn = true;
        if (hanging_[room] > 0) {
            // Ahead of pieces of like weight, which must see what they would shut in.
            choices_.emplace(2 * hanging_[room] + 8, false, room);
        }
    }

    bool drawNext() {
        if (!forced_.empty()) {
            const std::uint32_t piece = forced_.back();
            forced_.pop_back();
            return pieces_[piece].feet.empty() || draw(piece);
        }
        const auto [weight, isPiece, index] = choices_.top();
        choices_.pop();
        if (!isPiece) {
            hang(index);
        }
        return !isPiece || pieces_[index].feet.empty() || draw(index);
    }

    /// Adds the pieces that touch these newly drawn rooms.
    void findPieces(std::span<const Dart> leaving) {
        ++search_;
        for (const Dart dart : leaving) {
            for (const auto neighbour : graph_.neighbours(tailOf(dart))) {
                addPiece(dartTo(neighbour));
            }
            rooms_[tailOf(dart)].search = search_;
        }
    }

    void addPiece(Dart foot) {
        const std::uint32_t start = headOf(foot);
        if (faceOf_[foot] != unreached || rooms_[start].search == search_) {
            return;
        }
        Piece piece;
        queue_.clear();
        if (rooms_[start].isDrawn) {
            piece.feet = {foot, foot ^ 1U};
        } else {
            queue_.push_back(start);
            rooms_[start].search = search_;
        }
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            piece.weight += 1 + hanging_[queue_[next]];
            for (const auto neighbour : graph_.neighbours(queue_[next])) {
                if (rooms_[neighbour.room].isDrawn) {
                    piece.feet.push_back(dartTo(neighbour) ^ 1U);
                } else if (std::exchange(rooms_[neighbour.room].search, search_) != search_) {
                    queue_.push_back(neighbour.room);
                }
            }
        }
        unsorted_.push_back(static_cast<std::uint32_t>(pieces_.size()));
        choices_.emplace(piece.weight, true, unsorted_.back());
        pieces_.push_back(std::move(piece));
    }

    /// The shortest way through the piece from one foot to the farthest other, which tends to cut the piece in half.
    Darts pathThrough(const Piece& piece) {
        const Dart foot = random_.pick(piece.feet);
        if (rooms_[headOf(foot)].isDrawn) {
            return {foot};
        }
        Dart last = 0;
        queue_.assign(1, headOf(foot));
        rooms_[headOf(foot)].search = rooms_[tailOf(foot)].search = ++search_;
        rooms_[headOf(foot)].reachedBy = foot;
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            for (const auto neighbour : graph_.neighbours(queue_[next])) {
                RoomState& state = rooms_[neighbour.room];
                if (std::exchange(state.search, search_) == search_) {
                    continue;
                }
                if (state.isDrawn) {
                    last = dartTo(neighbour);
                } else {
                    state.reachedBy = dartTo(neighbour);
                    queue_.push_back(neighbour.room);
                }
            }
        }
        Darts path{last};
        while (path.back() != foot) {
            path.push_back(rooms_[tailOf(path.back())].reachedBy);
        }
        std::ranges::reverse(path);
        return path;
    }

    Side sideOf(std::uint32_t face, std::uint32_t from, std::uint32_t to) const {
        Side side{1, 0, dartIn(face, from)};
        for (; headOf(side.last) != to; ++side.length) {
            side.last = next_[side.last];
            side.load += loadAt(side.last);
        }
        return side;
    }

    float crowding(std::uint32_t face, float load, float space) {
        const float noise = 1 + tuning::choiceNoise * static_cast<float>(random_.fraction());
        return noise * (face == outer_ ? tuning::outerCrowding : load / space);
    }

    /// The piece bulges into the larger half of the face, and shuts in whatever hangs into the smaller.
    float priceOf(const Piece& piece, const Darts& path, std::uint32_t face) {
        Side small = sideOf(face, tailOf(path.front()), headOf(path.back()));
        Side large = sideOf(face, headOf(path.back()), tailOf(path.front()));
        if (small.load + spaceWithin(small.length) > large.load + spaceWithin(large.length)) {
            std::swap(small, large);
        }
        const float weight = static_cast<float>(piece.weight) + 1 - 0.75F * static_cast<float>(path.size());
        const float space = std::min(spaceWithin(large.length + path.size()), faces_[face].space);
        // A side that is longer than the path must fold up inside it.
        const std::size_t straight = std::min(small.length, path.size());
        const float shutIn = small.load + static_cast<float>(small.length - straight);
        return shutIn * shutIn / spaceWithin(straight + path.size()) +
               weight * crowding(face, large.load + weight, space);
    }

    bool draw(std::uint32_t index) {
        const Piece piece = std::exchange(pieces_[index], {});
        const Darts path = pathThrough(piece);
        std::pair best{std::numeric_limits<float>::max(), unreached};
        for (const auto neighbour : graph_.neighbours(tailOf(path.front()))) {
            if (const std::uint32_t face = faceOf_[dartTo(neighbour)]; face != unreached && fits(piece, face)) {
                best = std::min(best, {piece.faceCount == 1 ? 0 : priceOf(piece, path, face), face});
            }
        }
        if (best.second == unreached) {
            return false;
        }
        price_ += best.first;
        cut(best.second, path);
        findPieces({path.data() + 1, path.size() - 1});
        share(path);
        return true;
    }

    /// Draws the path across the face, which keeps the half that the path runs round forwards.
    void cut(std::uint32_t face, const Darts& path) {
        const std::uint32_t from = tailOf(path.front());
        const std::uint32_t to = headOf(path.back());
        const Dart intoTo = sideOf(face, from, to).last;
        const Dart intoFrom = sideOf(face, to, from).last;
        next_[path.back()] = std::exchange(next_[intoTo], path.back() ^ 1U);
        next_[path.front() ^ 1U] = std::exchange(next_[intoFrom], path.front());
        for (std::size_t step = 0; step < path.size(); ++step) {
            faceOf_[path[step]] = face;
            if (step > 0) {
                next_[path[step - 1]] = path[step];
                next_[path[step] ^ 1U] = path[step - 1] ^ 1U;
                markDrawn(tailOf(path[step]));
            }
        }
        const auto added = static_cast<std::uint32_t>(faces_.size());
        faces_.emplace_back();
        for (Dart dart = path.front() ^ 1U; faceOf_[dart] != added; dart = next_[dart]) {
            faceOf_[dart] = added;
        }
    }

    /// Shares the pieces and the space of a face that was cut between its halves.
    void share(const Darts& path) {
        const std::array borders{path.front(), path.front() ^ 1U};
        const std::uint32_t face = faceOf_[borders[0]];
        const std::uint32_t added = faceOf_[borders[1]];
        const std::array halves{face, added};
        std::array<float, 2> claims{};
        unsorted_.insert(unsorted_.end(), faces_[face].pieces.begin(), faces_[face].pieces.end());
        faces_[face].pieces.clear();
        for (const std::uint32_t index : std::exchange(unsorted_, {})) {
            Piece& piece = pieces_[index];
            if (piece.feet.empty()) {
                continue;
            }
            --piece.faceCount;
            for (std::size_t half = 0; half < 2; ++half) {
                if (fits(piece, halves[half])) {
                    ++piece.faceCount;
                    faces_[halves[half]].pieces.push_back(index);
                    claims[half] += static_cast<float>(piece.weight);
                }
            }
            if (piece.faceCount <= 1) {
                forced_.push_back(index);
            }
        }
        std::array<std::size_t, 2> lengths{};
        const float left = faces_[face].space - static_cast<float>(path.size() - 1);
        for (std::size_t half = 0; half < 2; ++half) {
            Face& part = faces_[halves[half]];
            part.load = 0;
            for (Dart dart = borders[half]; lengths[half] == 0 || dart != borders[half]; dart = next_[dart]) {
                ++lengths[half];
                part.load += loadAt(dart);
                claims[half] += static_cast<float>(hanging_[tailOf(dart)]);
            }
            part.space = spaceWithin(lengths[half]);
            claims[half] += part.space;
        }
        const std::size_t greater = claims[0] < claims[1] ? 1 : 0;
        if (face == outer_ || claims[greater] > outerClaim_) {
            outer_ = halves[greater];
            outerClaim_ = claims[greater];
        } else {
            // A border that grows by bulging inwards makes no more space.
            float& space = faces_[halves[greater]].space;
            space = std::min(space, std::max(left - faces_[halves[1 - greater]].space,
                                             tuning::leastSpace * static_cast<float>(lengths[greater])));
        }
    }

    /// Puts what hangs from the room in the least crowded of its corners, and returns the price.
    float hang(std::uint32_t room) {
        const auto weight = static_cast<float>(hanging_[room]);
        if (rooms_[room].corner != unreached) {
            faces_[faceOf_[rooms_[room].corner]].load -= weight;
        }
        std::pair best{std::numeric_limits<float>::max(), unreached};
        for (const auto neighbour : graph_.neighbours(room)) {
            if (const std::uint32_t face = faceOf_[dartTo(neighbour)]; face != unreached) {
                best =
                    std::min(best, {crowding(face, faces_[face].load + weight, faces_[face].space), dartTo(neighbour)});
            }
        }
        rooms_[room].corner = best.second;
        faces_[faceOf_[best.second]].load += weight;
        return best.first * weight;
    }

    Embedding rings() {
        Embedding rings(graph_.roomCount());
        for (std::uint32_t room = 0; room < graph_.roomCount(); ++room) {
            price_ += hang(room);
            Dart dart = rooms_[room].corner;
            for (; rings[room].size() < graph_.neighbours(room).size(); dart = next_[dart ^ 1U]) {
                rings[room].push_back(headOf(dart));
            }
        }
        return rings;
    }

    const RoomGraph& graph_;
    const std::vector<std::uint32_t>& hanging_;
    Random& random_;

    /// Round its face.
    std::vector<Dart> next_;
    std::vector<std::uint32_t> faceOf_;
    std::vector<RoomState> rooms_;
    std::vector<Face> faces_;
    /// The face with the most rooms in it and space within its border, which gains most by being the outside.
    std::uint32_t outer_ = 0;
    float outerClaim_ = 0;
    float price_ = 0;

    std::vector<Piece> pieces_;
    std::vector<std::uint32_t> unsorted_;
    std::vector<std::uint32_t> forced_;
    /// By weight: a piece, or else a room that others hang from.
    std::priority_queue<std::tuple<std::uint32_t, bool, std::uint32_t>> choices_;
    std::vector<std::uint32_t> queue_;
    std::uint32_t search_ = 0;
};

} // namespace

Embedding blockEmbedding(const Block& block, Random& random) {
    Embedding best;
    float bestPrice = std::numeric_limits<float>::max();
    for (int tries = block.graph.edges().size() > block.rooms.size() ? tuning::embeddingsTried : 1; tries > 0;
         --tries) {
        BlockEmbedder embedder(block, random);
        Embedding embedding = embedder.embed();
        if (embedding.empty()) {
            break;
        }
        if (embedder.price() < bestPrice) {
            bestPrice = embedder.price();
            best = std::move(embedding);
        }
    }
    return best;
}

} // namespace warren::planar
