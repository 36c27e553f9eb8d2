#include "core/proof/proof.h"

#include "core/graph/structure.h"
#include "core/problems/minimal_subset.h"
#include "core/proof/arguments.h"
#include "core/proof/suspects.h"

#include <set>

namespace warren {
namespace {

constexpr std::int64_t glance = 15'000;
constexpr std::int64_t study = 1'200'000;

/// Each stage has an allowance of its own, so that a costly one cannot starve the next.
class ProofHunt {
public:
    ProofHunt(const ProofSite& site, const Control& control) : site_(site), control_(control) {}

    std::optional<Proof> run(const FailureSource& source) {
        if (tryWholeFloor(Argument::Repeats) || tryWholeFloor(Argument::Area) || tryPairsAndStars() ||
            tryWholeFloor(Argument::Extent) || tryLoops()) {
            return proof_;
        }
        const auto failures = source();
        return failures && (tryNeighbourhoods(*failures) || tryUndecided(*failures)) ? proof_ : std::nullopt;
    }

private:
    Effort allowance(std::int64_t units) const {
        return {units + 600 * std::int64_t{site_.graph().roomCount()}, control_};
    }

    Standing attempt(Argument argument, const Part& part, std::int64_t units, Effort& stage) {
        if (stage.isSpent()) {
            return Standing::Undecided;
        }
        Effort effort(units, stage);
        Finding finding = argue(argument, site_, part, effort);
        if (finding.isImpossible()) {
            proof_ = {argument, std::move(finding.rooms)};
        }
        return finding.standing;
    }

    /// A short search. What it leaves undecided is kept for a longer one.
    Standing glanceAt(const Part& part, Effort& stage) {
        const Standing standing = attempt(Argument::Search, part, glance + 1000 * std::ssize(part), stage);
        if (standing == Standing::Undecided && part.size() <= mostRoomsSearched) {
            undecided_.push_back(part);
        }
        return standing;
    }

    bool tryWholeFloor(Argument argument) {
        Effort stage = allowance(study / 3);
        return attempt(argument, wholeFloor(site_.graph()), INT32_MAX, stage) == Standing::Impossible;
    }

    bool tryPairsAndStars() {
        Effort stage = allowance(study / 3);
        for (const Part& pair : pairsOf(site_)) {
            if (attempt(Argument::Search, pair, study / 6, stage) == Standing::Impossible) {
                return true;
            }
        }
        Effort starStage = allowance(study / 3);
        Effort crowdStage = allowance(2 * study);
        std::vector<Part> stars = starsOf(site_);
        std::ranges::reverse(stars);
        for (const Part& star : stars) {
            if (glanceAt(star, starStage) == Standing::Undecided) {
                tryCrowding(star, crowdStage);
            }
            if (proof_) {
                return true;
            }
        }
        return false;
    }

    /// Small neighbours hide how little room the large ones have, so each kind is also tried alone.
    void tryCrowding(const Part& star, Effort& stage) {
        std::map<std::uint32_t, Part> kinds;
        for (const auto link : site_.graph().neighbours(star[0])) {
            kinds.try_emplace(site_.puzzle().roomDomains[link.room], Part{star[0]}).first->second.push_back(link.room);
        }
        attempt(Argument::Crowding, star, 2 * study, stage);
        for (const auto& kind : kinds) {
            if (!proof_ && kinds.size() > 1) {
                attempt(Argument::Crowding, kind.second, study, stage);
            }
        }
    }

    bool tryLoops() {
        Effort finding = allowance(study / 4);
        Effort searching = allowance(study / 3);
        Effort closing = allowance(study);
        constexpr std::size_t shortLoop = 8;
        for (const Part& loop : loopsOf(site_, finding)) {
            if (loop.size() > shortLoop || glanceAt(loop, searching) == Standing::Undecided) {
                attempt(Argument::Loop, loop, study / 2 + 1000 * std::ssize(loop), closing);
            }
            if (!proof_ && loop.size() > shortLoop) {
                glanceAt(loop, searching);
            }
            if (proof_) {
                return true;
            }
        }
        return false;
    }

    bool tryNeighbourhoods(const std::vector<std::uint32_t>& failures) {
        constexpr std::size_t mostCentres = 6;
        const RoomGraph& graph = site_.graph();
        Part worst = wholeFloor(graph);
        std::ranges::stable_sort(worst, std::greater{}, [&](std::uint32_t room) {
            return std::pair(failures.empty() ? 0 : failures[room], graph.neighbours(room).size());
        });
        std::vector<Part> centres(1);
        std::ranges::copy_if(worst, std::back_inserter(centres[0]), [&](auto room) { return site_.isPinned(room); });
        for (std::size_t rank = 0; rank < std::min(worst.size(), mostCentres); ++rank) {
            centres.push_back({worst[rank]});
        }
        std::vector<bool> isOnLoop(graph.edges().size());
        for (const auto& block : loopBlocks(graph)) {
            for (const std::uint32_t edge : block) {
                isOnLoop[edge] = true;
            }
        }
        Effort stage = allowance(study);
        return std::ranges::any_of(centres, [&](const Part& centre) {
            return tryGrowing(neighbourhoodOf(site_, centre, mostRoomsSearched, isOnLoop, stage), stage) ||
                   tryGrowing(neighbourhoodOf(site_, centre, mostRoomsSearched, {}, stage), stage);
        });
    }

    bool tryGrowing(const Part& rooms, Effort& stage) {
        Standing standing = Standing::Unproved;
        for (std::ptrdiff_t size = 0; size < std::ssize(rooms) && standing == Standing::Unproved;) {
            size = std::min(std::max<std::ptrdiff_t>(size * 3 / 2, 4), std::ssize(rooms));
            standing = glanceAt({rooms.begin(), rooms.begin() + size}, stage);
        }
        return standing == Standing::Impossible;
    }

    /// First the parts whose rooms failed the most, for their number.
    bool tryUndecided(const std::vector<std::uint32_t>& failures) {
        std::ranges::stable_sort(undecided_, std::greater{}, [&](const Part& part) {
            std::uint64_t sum = 1;
            for (const std::uint32_t room : part) {
                sum += failures.empty() ? 0 : failures[room];
            }
            return 1000 * sum / part.size();
        });
        Effort stage = allowance(2 * study);
        std::set<std::set<std::uint32_t>> tried;
        return std::ranges::any_of(undecided_, [&](const Part& part) {
            return tried.emplace(part.begin(), part.end()).second &&
                   attempt(Argument::Search, part, study, stage) == Standing::Impossible;
        });
    }

    const ProofSite& site_;
    const Control& control_;
    std::optional<Proof> proof_;
    std::vector<Part> undecided_;
};

/// The part's rooms in the order of the one loop that they form; empty if they form anything else.
Part asLoop(const ProofSite& site, const Part& part) {
    Part loop{*std::ranges::min_element(part)};
    while (loop.size() <= part.size()) {
        Part beside;
        std::ranges::copy_if(part, std::back_inserter(beside),
                             [&](auto room) { return site.edgeBetween(loop.back(), room).has_value(); });
        if (beside.size() != 2) {
            return {};
        }
        std::ranges::sort(beside);
        const std::uint32_t next = loop.size() > 1 && beside[0] == loop[loop.size() - 2] ? beside[1] : beside[0];
        if (next == loop[0]) {
            break;
        }
        loop.push_back(next);
    }
    return loop.size() == part.size() ? loop : Part{};
}

} // namespace

Finding argue(Argument argument, const ProofSite& site, const Part& part, Effort& effort) {
    switch (argument) {
    case Argument::Repeats:
        return argueRepeats(site, part, effort);
    case Argument::Area:
        return argueArea(site, part, effort);
    case Argument::Extent:
        return argueExtent(site, part, effort);
    case Argument::Loop:
        return argueLoop(site, part, effort);
    case Argument::Crowding:
        return argueCrowding(site, part, effort);
    case Argument::Search:
        break;
    }
    return searchExhaustively(site, part, effort);
}

std::optional<Proof> findProof(const ProofSite& site, const FailureSource& failures, const Control& control) {
    std::optional<Proof> proof = ProofHunt(site, control).run(failures);
    if (proof && proof->argument != Argument::Loop && proof->argument != Argument::Area) {
        Effort shrinking(study, control);
        proof->rooms = minimalSubset(proof->rooms, [&](const Part& rest) {
            Effort effort(study / 2, shrinking);
            return effort.spend(rest.size()) && argue(proof->argument, site, rest, effort).isImpossible();
        });
    }
    // Where both hold, that a loop's doors cannot meet says more than that no layout exists.
    if (const Part loop = proof && proof->argument == Argument::Search ? asLoop(site, proof->rooms) : Part{};
        !loop.empty()) {
        if (Effort effort(study / 4, control); argueLoop(site, loop, effort).isImpossible()) {
            proof = {Argument::Loop, loop};
        }
    }
    return proof;
}

} // namespace warren
