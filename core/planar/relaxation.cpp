#include "core/planar/relaxation.h"

#include "core/planar/tuning.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace warren::planar {
namespace {

/// The point of a strand that is nearest to a node.
struct Approach {
    /// From 0 to 1.
    float along = 0;
    /// From there to the node.
    Place away;
};

Approach approachOf(Place node, Place from, Place to) {
    const Place span = to - from;
    const float along = std::min(std::max(dot(node - from, span) / (dot(span, span) + 1e-12F), 0.F), 1.F);
    return {along, node - from - span * along};
}

class Relaxation {
public:
    explicit Relaxation(Web& web)
        : nodes_(web.nodes), strands_(web.strands), motions_(nodes_.size()), tightenings_(strands_.size()) {
        for (const Web::Node& node : nodes_) {
            meanRadius_ += node.radius / static_cast<float>(nodes_.size());
            greatestRadius_ = std::max(greatestRadius_, node.radius);
        }
        range_ = meanRadius_ * tuning::range;
    }

    void run(int rounds) {
        for (int round = 0; round < rounds; ++round) {
            findContacts();
            for (int step = 0; step < tuning::steps; ++step) {
                addForces();
                move();
            }
        }
        addForces();
    }

private:
    struct Motion {
        Place force;
        float stiffness = 0;
        Place velocity;
        /// Where it was when contacts were last found.
        Place anchor;
    };
    struct Contact {
        std::uint32_t node;
        std::uint32_t from;
        std::uint32_t to;
    };

    /// Lists each node with the strands that it may come near while nothing strays more than `range_`.
    void findContacts() {
        Place least = nodes_[0].at;
        Place greatest = least;
        for (const Web::Node& node : nodes_) {
            least = {std::min(least.x, node.at.x), std::min(least.y, node.at.y)};
            greatest = {std::max(greatest.x, node.at.x), std::max(greatest.y, node.at.y)};
        }
        const Place size = greatest - least;
        const float perCell =
            1 / std::max(2 * meanRadius_, std::sqrt(size.x * size.y / static_cast<float>(16 * nodes_.size())));
        const auto columnOf = [&](float x) {
            return static_cast<std::size_t>(std::clamp(x - least.x, 0.F, size.x) * perCell);
        };
        const auto rowOf = [&](float y) {
            return static_cast<std::size_t>(std::clamp(y - least.y, 0.F, size.y) * perCell);
        };
        const std::size_t columns = columnOf(greatest.x) + 1;
        cellStarts_.assign(columns * (rowOf(greatest.y) + 1) + 1, 0);
        for (const Web::Node& node : nodes_) {
            ++cellStarts_[rowOf(node.at.y) * columns + columnOf(node.at.x)];
        }
        std::partial_sum(cellStarts_.begin(), cellStarts_.end(), cellStarts_.begin());
        byCell_.resize(nodes_.size());
        for (std::uint32_t index = 0; index < nodes_.size(); ++index) {
            const Place at = motions_[index].anchor = nodes_[index].at;
            byCell_[--cellStarts_[rowOf(at.y) * columns + columnOf(at.x)]] = index;
        }

        contactCount_ = 0;
        for (const Web::Strand& strand : strands_) {
            const Web::Node from = nodes_[strand.from];
            const Web::Node to = nodes_[strand.to];
            const float thickness = std::max(from.radius, to.radius);
            const float reach = std::max(thickness + greatestRadius_, 2.2F * range_);
            const std::size_t left = columnOf(std::min(from.at.x, to.at.x) - reach);
            const std::size_t right = columnOf(std::max(from.at.x, to.at.x) + reach);
            const std::size_t bottom = rowOf(std::max(from.at.y, to.at.y) + reach);
            contacts_.resize(std::max(contacts_.size(), contactCount_ + nodes_.size()));
            for (std::size_t row = rowOf(std::min(from.at.y, to.at.y) - reach); row <= bottom; ++row) {
                const std::uint32_t end = cellStarts_[row * columns + right + 1];
                for (std::uint32_t slot = cellStarts_[row * columns + left]; slot < end; ++slot) {
                    const std::uint32_t node = byCell_[slot];
                    const Place away = approachOf(nodes_[node].at, from.at, to.at).away;
                    const float near = std::max(thickness + nodes_[node].radius, 2.2F * range_);
                    contacts_[contactCount_] = {node, strand.from, strand.to};
                    const bool isEnd = node == strand.from || node == strand.to;
                    contactCount_ += dot(away, away) < (isEnd ? 0 : near * near) ? 1 : 0;
                }
            }
        }
    }

    void add(std::uint32_t node, Place force, float stiffness) {
        motions_[node].force = motions_[node].force + force;
        motions_[node].stiffness += stiffness;
    }

    void addForces() {
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            nodes_[index].leeway = range_;
            motions_[index].force = {};
            motions_[index].stiffness = 0;
        }
        for (std::size_t index = 0; index < strands_.size(); ++index) {
            const Web::Strand& strand = strands_[index];
            const Place span = nodes_[strand.to].at - nodes_[strand.from].at;
            const float length = lengthOf(span);
            float& tightened = tightenings_[index];
            tightened = std::clamp(tightened + tuning::tightening * (length - tuning::tolerance * strand.length), 0.F,
                                   strand.length);
            const Place pull = span * (tuning::spring * (1 - (strand.length - tightened) / length));
            add(strand.from, pull, tuning::spring);
            add(strand.to, pull * -1, tuning::spring);
        }
        for (std::size_t index = 0; index < contactCount_; ++index) {
            const Contact contact = contacts_[index];
            Web::Node& node = nodes_[contact.node];
            Web::Node& from = nodes_[contact.from];
            Web::Node& to = nodes_[contact.to];
            const auto [along, away] = approachOf(node.at, from.at, to.at);
            const float distance = lengthOf(away);
            const float wanted = node.radius + from.radius + (to.radius - from.radius) * along;
            // It stiffens as the gap closes, so that no pressure can shut it.
            const float stiffness = tuning::push * wanted / distance;
            const Place push = away * (stiffness * std::max(wanted / distance - 1, 0.F));
            add(contact.node, push, stiffness);
            add(contact.from, push * (along - 1), stiffness * (1 - along));
            add(contact.to, push * -along, stiffness * along);
            const float leeway = std::max(0.45F * distance, tuning::leastLeeway * wanted);
            node.leeway = std::min(node.leeway, leeway);
            from.leeway = std::min(from.leeway, leeway);
            to.leeway = std::min(to.leeway, leeway);
        }
    }

    static Place shortened(Place step, float most) { return step * std::min(most / lengthOf(step), 1.F); }

    void move() {
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            Web::Node& node = nodes_[index];
            Motion& motion = motions_[index];
            const Place step = shortened(
                motion.velocity * tuning::momentum + motion.force * (tuning::gain / motion.stiffness), node.leeway);
            const Place at = motion.anchor + shortened(node.at + step - motion.anchor, range_);
            motion.velocity = at - node.at;
            node.at = at;
        }
    }

    std::vector<Web::Node>& nodes_;
    const std::vector<Web::Strand>& strands_;
    std::vector<Motion> motions_;
    /// A strand that stays too long is wound in, or a trunk would be stretched by the weight of its branches.
    std::vector<float> tightenings_;
    float meanRadius_ = 0;
    float greatestRadius_ = 0;
    float range_ = 0;

    std::vector<std::uint32_t> cellStarts_;
    std::vector<std::uint32_t> byCell_;
    std::vector<Contact> contacts_;
    std::size_t contactCount_ = 0;
};

} // namespace

void relax(Web& web, int rounds) {
    Relaxation(web).run(rounds);
}

} // namespace warren::planar
