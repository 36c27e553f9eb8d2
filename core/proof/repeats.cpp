#include "core/constraints/matching.h"
#include "core/proof/arguments.h"

namespace warren {
namespace {

/// The templates of each domain that the part uses.
class TemplateLists {
public:
    TemplateLists(const Puzzle& puzzle, const Part& part) : puzzle_(puzzle), lists_(puzzle.domains.size()) {
        for (const std::uint32_t room : part) {
            if (auto& list = lists_[puzzle.roomDomains[room]]; list.empty()) {
                list = templatesOf(puzzle.domainOf(room));
            }
        }
    }
    const std::vector<std::uint32_t>& of(std::uint32_t room) const { return lists_[puzzle_.roomDomains[room]]; }

private:
    const Puzzle& puzzle_;
    std::vector<std::vector<std::uint32_t>> lists_;
};

Finding shareOutTemplates(const ProofSite& site, const Part& part, Effort& effort) {
    const TemplateLists lists(site.puzzle(), part);
    const auto suits = [&](std::size_t room, std::size_t drawn) {
        return effort.spend(1) && std::ranges::binary_search(lists.of(static_cast<std::uint32_t>(room)), drawn);
    };
    Matching matching(site.puzzle().kit->project().templates.size());
    for (const std::uint32_t room : part) {
        if (matching.add(room, suits)) {
            continue;
        }
        if (effort.isSpent()) {
            return {Standing::Undecided};
        }
        Part rivals{room};
        for (const std::size_t rival : matching.contested()) {
            rivals.push_back(static_cast<std::uint32_t>(rival));
        }
        std::ranges::sort(rivals);
        return {Standing::Impossible, rivals};
    }
    return {};
}

/// Gives connected rooms different templates.
class Colouring {
public:
    Colouring(const ProofSite& site, const Part& part, Effort& effort)
        : graph_(site.graph()), part_(part), lists_(site.puzzle(), part), effort_(effort), isOpen_(graph_.roomCount()),
          taken_(graph_.roomCount(), unreached) {}

    Finding run() {
        effort_.spend(8 * part_.size());
        for (const std::uint32_t room : part_) {
            isOpen_[room] = true;
        }
        setAsideEasyRooms();
        for (const std::uint32_t room : part_) {
            if (Part group = takeGroupOf(room); !group.empty() && !colour(group)) {
                return effort_.isSpent() ? Finding{Standing::Undecided} : Finding{Standing::Impossible, group};
            }
        }
        return {};
    }

private:
    /// A room with more templates than neighbours can always choose last.
    void setAsideEasyRooms() {
        for (Part waiting = part_; !waiting.empty();) {
            const std::uint32_t room = waiting.back();
            waiting.pop_back();
            const auto isRival = [&](RoomGraph::Neighbour link) { return static_cast<bool>(isOpen_[link.room]); };
            if (isOpen_[room] &&
                std::ranges::count_if(graph_.neighbours(room), isRival) < std::ssize(lists_.of(room))) {
                isOpen_[room] = false;
                for (const auto link : graph_.neighbours(room)) {
                    waiting.push_back(link.room);
                }
            }
        }
    }

    Part takeGroupOf(std::uint32_t first) {
        Part group;
        const auto take = [&](std::uint32_t room) {
            if (isOpen_[room]) {
                isOpen_[room] = false;
                group.push_back(room);
            }
        };
        take(first);
        for (std::size_t next = 0; next < group.size();) {
            for (const auto link : graph_.neighbours(group[next++])) {
                take(link.room);
            }
        }
        return group;
    }

    bool isFree(std::uint32_t room, std::uint32_t drawn) const {
        return std::ranges::none_of(graph_.neighbours(room), [&](auto link) { return taken_[link.room] == drawn; });
    }

    bool colour(const Part& group) {
        std::optional<std::uint32_t> tightest;
        std::ptrdiff_t fewest = PTRDIFF_MAX;
        for (auto room = group.begin(); room != group.end() && fewest > 1; ++room) {
            if (taken_[*room] == unreached && effort_.spend(lists_.of(*room).size())) {
                const auto left =
                    std::ranges::count_if(lists_.of(*room), [&](auto each) { return isFree(*room, each); });
                tightest = left < fewest ? *room : tightest;
                fewest = std::min(fewest, left);
            }
        }
        if (!effort_.spend(group.size() / 4 + 1) || !tightest) {
            return !effort_.isSpent();
        }
        for (const std::uint32_t drawn : lists_.of(*tightest)) {
            if (isFree(*tightest, drawn) && !effort_.isSpent()) {
                taken_[*tightest] = drawn;
                if (colour(group)) {
                    return true;
                }
            }
        }
        taken_[*tightest] = unreached;
        return false;
    }

    const RoomGraph& graph_;
    const Part& part_;
    TemplateLists lists_;
    Effort& effort_;
    std::vector<bool> isOpen_;
    std::vector<std::uint32_t> taken_;
};

} // namespace

Finding argueRepeats(const ProofSite& site, const Part& part, Effort& effort) {
    if (site.puzzle().repeat == RepeatMode::None) {
        return shareOutTemplates(site, part, effort);
    }
    return site.puzzle().repeat == RepeatMode::NoImmediate ? Colouring(site, part, effort).run() : Finding{};
}

} // namespace warren
