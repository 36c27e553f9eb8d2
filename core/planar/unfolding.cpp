#include "core/planar/unfolding.h"

#include "core/planar/relaxation.h"
#include "core/planar/tuning.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace warren::planar {
namespace {

struct Spoke {
    std::uint32_t to = 0;
    float length = 1;
    /// Whether the face that leaves by it is the outside.
    bool isOuter = false;
};
using Spokes = boost::container::small_vector<Spoke, 4>;

/// Rooms that are drawn as one, under the number of one of them.
struct Cluster {
    Spokes spokes;
    float mass = 1;
    Place at;
    float leeway = 1;
};

std::size_t indexOf(const Spokes& spokes, std::uint32_t to) {
    return static_cast<std::size_t>(std::ranges::find(spokes, to, &Spoke::to) - spokes.begin());
}

Place unit(Place step) {
    return step * (1 / lengthOf(step));
}

/// The direction half way round from one to another.
Place between(Place first, Place second) {
    const Place chord = second - first;
    return dot(chord, chord) < 1e-10F ? first * -1 : unit({chord.y, -chord.x});
}

/// Merges neighbours in pairs, level by level, until one cluster is left; then parts them again, relaxing each level.
/// A pair can always be parted by a small step that crosses nothing, and relaxing crosses nothing either.
class Unfolding {
public:
    Unfolding(const Embedding& embedding, const std::vector<float>& sizes, float spread, Random& random)
        : random_(random), spread_(spread), clusters_(embedding.size()) {
        for (std::size_t room = 0; room < embedding.size(); ++room) {
            for (const std::uint32_t neighbour : embedding[room]) {
                clusters_[room].spokes.push_back({neighbour, (sizes[room] + sizes[neighbour]) / 2});
            }
            clusters_[room].mass = sizes[room] * sizes[room];
        }
        markOutside();
    }

    std::vector<Place> draw() {
        std::vector<std::uint32_t> alive(clusters_.size());
        std::iota(alive.begin(), alive.end(), 0U);
        std::vector<Level> levels;
        for (float cap = 2; alive.size() > 1;) {
            levels.push_back({alive, {}});
            mergePairs(levels.back(), cap);
            std::erase_if(alive, [&](std::uint32_t index) { return clusters_[index].mass == 0; });
            cap = std::max(cap * 1.2F,
                           tuning::massCap * static_cast<float>(clusters_.size()) / static_cast<float>(alive.size()));
        }
        clusters_[alive[0]].leeway = std::sqrt(clusters_[alive[0]].mass);
        for (; !levels.empty(); levels.pop_back()) {
            for (auto& merges = levels.back().merges; !merges.empty(); merges.pop_back()) {
                part(merges.back());
            }
            relaxLevel(levels.back().alive);
        }
        std::vector<Place> places;
        places.reserve(clusters_.size());
        for (const Cluster& cluster : clusters_) {
            places.push_back(cluster.at);
        }
        return places;
    }

private:
    /// How two clusters were before the second went into the first. The spokes of each start with the one to the other.
    struct Merge {
        std::array<std::uint32_t, 2> pair;
        std::array<Spokes, 2> spokes;
        std::array<float, 2> masses;
        /// The spokes of the clusters round them.
        boost::container::small_vector<std::pair<std::uint32_t, Spokes>, 4> neighbours;
    };
    struct Level {
        std::vector<std::uint32_t> alive;
        std::vector<Merge> merges;
    };

    /// The face with the longest border is the outside.
    void markOutside() {
        const auto flipFace = [&](std::uint32_t room, std::size_t index) {
            std::size_t length = 0;
            for (const bool was = clusters_[room].spokes[index].isOuter; clusters_[room].spokes[index].isOuter == was;
                 ++length) {
                Spoke& spoke = clusters_[room].spokes[index];
                spoke.isOuter = !was;
                index = (indexOf(clusters_[spoke.to].spokes, room) + 1) % clusters_[spoke.to].spokes.size();
                room = spoke.to;
            }
            return length;
        };
        std::tuple<std::size_t, std::uint32_t, std::size_t> longest;
        for (std::uint32_t room = 0; room < clusters_.size(); ++room) {
            for (std::size_t index = 0; index < clusters_[room].spokes.size(); ++index) {
                if (!clusters_[room].spokes[index].isOuter) {
                    longest = std::max(longest, {flipFace(room, index), room, index});
                }
            }
        }
        for (Cluster& cluster : clusters_) {
            for (Spoke& spoke : cluster.spokes) {
                spoke.isOuter = false;
            }
        }
        if (std::get<0>(longest) > 0) {
            flipFace(std::get<1>(longest), std::get<2>(longest));
        }
    }

    /// Where the face that runs from `from` to `to` goes next.
    const Spoke& onward(std::uint32_t from, std::uint32_t to) const {
        const Spokes& spokes = clusters_[to].spokes;
        return spokes[(indexOf(spokes, from) + 1) % spokes.size()];
    }

    bool isOnEmptyTriangle(std::uint32_t from, std::uint32_t to) const {
        const Spoke& second = onward(from, to);
        return !second.isOuter && second.to != from && onward(to, second.to).to == from &&
               onward(second.to, from).to == to;
    }

    /// Merging must not squash a triangle that has anything inside it.
    bool canMerge(std::uint32_t a, std::uint32_t b) const {
        const auto shared = std::ranges::count_if(clusters_[a].spokes, [&](const Spoke& spoke) {
            return indexOf(clusters_[b].spokes, spoke.to) < clusters_[b].spokes.size();
        });
        return shared == 0 || shared == (isOnEmptyTriangle(a, b) ? 1 : 0) + (isOnEmptyTriangle(b, a) ? 1 : 0);
    }

    void mergePairs(Level& level, float cap) {
        std::vector<std::uint32_t> turns = level.alive;
        random_.shuffle(turns);
        std::ranges::stable_sort(turns, {}, [&](std::uint32_t index) {
            return std::pair(clusters_[index].spokes.size() > 1, clusters_[index].mass);
        });
        isMerged_.assign(clusters_.size(), false);
        for (const std::uint32_t index : turns) {
            if (isMerged_[index]) {
                continue;
            }
            std::pair best{std::numeric_limits<float>::max(), unreached};
            for (const Spoke& spoke : clusters_[index].spokes) {
                if (!isMerged_[spoke.to] && clusters_[index].mass + clusters_[spoke.to].mass <= cap &&
                    canMerge(index, spoke.to)) {
                    best = std::min(best, {spoke.length, spoke.to});
                }
            }
            if (best.second != unreached) {
                isMerged_[index] = isMerged_[best.second] = true;
                level.merges.push_back(merge(index, best.second));
            }
        }
    }

    Merge merge(std::uint32_t kept, std::uint32_t gone) {
        Merge merge{{kept, gone}, {}, {clusters_[kept].mass, clusters_[gone].mass}, {}};
        const std::array closes{isOnEmptyTriangle(gone, kept), isOnEmptyTriangle(kept, gone)};
        for (std::size_t side = 0; side < 2; ++side) {
            Spokes& spokes = merge.spokes[side] = clusters_[merge.pair[side]].spokes;
            std::rotate(spokes.begin(),
                        spokes.begin() + static_cast<std::ptrdiff_t>(indexOf(spokes, merge.pair[1 - side])),
                        spokes.end());
            for (std::size_t index = closes[side] ? 2 : 1; index < spokes.size(); ++index) {
                merge.neighbours.emplace_back(spokes[index].to, clusters_[spokes[index].to].spokes);
            }
        }
        const float mass = merge.masses[0] + merge.masses[1];
        Spokes joined;
        for (std::size_t side = 0; side < 2; ++side) {
            const Spokes& spokes = merge.spokes[side];
            // Where three ways meet, moving along one does not lengthen the way between the other two.
            const float straightness = spokes.size() > 2 ? spread_ : tuning::straightness;
            const float toMiddle = spokes[0].length * merge.masses[1 - side] / mass * straightness;
            // Of two spokes to one cluster, the one that the triangle leaves by goes, at either end.
            for (std::size_t index = closes[side] ? 2 : 1; index < spokes.size(); ++index) {
                Spoke spoke = spokes[index];
                Spokes& theirs = clusters_[spoke.to].spokes;
                std::uint32_t backTo = merge.pair[side];
                if (closes[1 - side] && index + 1 == spokes.size()) {
                    spoke.length = std::min(spoke.length, merge.spokes[1 - side][1].length);
                    theirs.erase(theirs.begin() + static_cast<std::ptrdiff_t>(indexOf(theirs, backTo)));
                    backTo = merge.pair[1 - side];
                } else {
                    spoke.length += toMiddle;
                }
                Spoke& back = theirs[indexOf(theirs, backTo)];
                back = {kept, spoke.length, back.isOuter};
                joined.push_back(spoke);
            }
        }
        clusters_[kept].spokes = std::move(joined);
        clusters_[kept].mass = mass;
        clusters_[gone].mass = 0;
        return merge;
    }

    /// The way for the second of the pair to go: into the middle of the angle that its own spokes take up.
    Place partingOf(const Merge& merge) {
        const Place at = clusters_[merge.pair[0]].at;
        const auto towards = [&](const Spoke& spoke) { return unit(clusters_[spoke.to].at - at); };
        const Spokes& first = merge.spokes[0];
        const Spokes& second = merge.spokes[1];
        if (first.size() == 1 && second.size() == 1) {
            const float x = static_cast<float>(random_.fraction()) - 0.5F;
            return unit({x, static_cast<float>(random_.fraction()) - 0.5F});
        }
        if (second.size() == 1) {
            return between(towards(first.back()), towards(first[1]));
        }
        if (first.size() == 1) {
            return between(towards(second.back()), towards(second[1])) * -1;
        }
        const auto border = [&](const Spokes& before, const Spokes& after) {
            const bool isShared =
                before.back().to == after[1].to && (first.size() + second.size() > 4 || !after[1].isOuter);
            return isShared ? towards(after[1]) : between(towards(before.back()), towards(after[1]));
        };
        return between(border(first, second), border(second, first));
    }

    void part(Merge& merge) {
        const Place way = partingOf(merge);
        const Place at = clusters_[merge.pair[0]].at;
        const float leeway = clusters_[merge.pair[0]].leeway;
        for (std::size_t side = 0; side < 2; ++side) {
            clusters_[merge.pair[side]] = {std::move(merge.spokes[side]), merge.masses[side],
                                           at + way * (side == 0 ? -leeway : leeway) * tuning::parting};
        }
        for (auto& [index, spokes] : merge.neighbours) {
            clusters_[index].spokes = std::move(spokes);
        }
    }

    void relaxLevel(const std::vector<std::uint32_t>& alive) {
        Web web;
        numbers_.resize(clusters_.size());
        for (const std::uint32_t index : alive) {
            const Cluster& cluster = clusters_[index];
            numbers_[index] = static_cast<std::uint32_t>(web.nodes.size());
            web.nodes.push_back({cluster.at, tuning::radius + tuning::coarseRadius * (std::sqrt(cluster.mass) - 1)});
            for (const Spoke& spoke : cluster.spokes) {
                if (spoke.to < index) {
                    web.strands.push_back({numbers_[spoke.to], numbers_[index], spoke.length});
                }
            }
        }
        const float coarseness = std::sqrt(static_cast<float>(clusters_.size()) / static_cast<float>(alive.size()));
        relax(web,
              std::min<int>(static_cast<int>(static_cast<float>(tuning::rounds) * coarseness), tuning::mostRounds));
        for (const std::uint32_t index : alive) {
            clusters_[index].at = web.nodes[numbers_[index]].at;
            clusters_[index].leeway = web.nodes[numbers_[index]].leeway;
        }
    }

    Random& random_;
    float spread_;
    std::vector<Cluster> clusters_;
    std::vector<bool> isMerged_;
    std::vector<std::uint32_t> numbers_;
};

} // namespace

std::vector<Place> unfolded(const Embedding& embedding, const std::vector<float>& sizes, float spread, Random& random) {
    return Unfolding(embedding, sizes, spread, random).draw();
}

} // namespace warren::planar
