#include "core/diagnose/diagnosis.h"

#include "core/constraints/narrowing.h"
#include "core/diagnose/door_faults.h"
#include "core/diagnose/explanation.h"
#include "core/diagnose/graph_faults.h"
#include "core/problems/wording.h"
#include "core/proof/arguments.h"
#include "core/solver/search.h"

namespace warren {
namespace {

/// From a search with a seed of its own, so that the diagnosis is the same whichever seed first asked for it.
std::optional<std::vector<std::uint32_t>> failuresOfTrial(const Inquiry& inquiry) {
    Puzzle puzzle(inquiry.kit, inquiry.floor);
    if (std::ranges::count(hopsFrom(puzzle.graph, 0), unreached) > 0 || narrowDomains(puzzle)) {
        return std::vector<std::uint32_t>{};
    }
    const Plan plan(std::move(puzzle), Spread::Balanced);
    const Control unreported{inquiry.control.cancelled};
    Search trial(plan, Seed{}, 0, unreported);
    return trial.run(quickBudget(plan)) != nullptr ? std::nullopt : std::optional(trial.defeat().failures);
}

} // namespace

bool isPlainlyImpossible(Puzzle& puzzle) {
    if (narrowDomains(puzzle)) {
        return true;
    }
    if (puzzle.repeat != RepeatMode::None) {
        return false;
    }
    const Control unwatched;
    Effort effort(100'000, unwatched);
    return argueRepeats(ProofSite(puzzle), wholeFloor(puzzle.graph), effort).isImpossible();
}

Problems diagnose(const Inquiry& inquiry) {
    Puzzle puzzle(inquiry.kit, inquiry.floor);
    Problems faults = crossingFaults(inquiry.floor, puzzle.graph);
    if (const auto emptied = narrowDomains(puzzle)) {
        std::ranges::move(doorFaults(inquiry, *emptied), std::back_inserter(faults));
    }
    if (faults.empty()) {
        const ProofSite site(puzzle, inquiry.loose);
        if (const auto proof = findProof(site, [&] { return failuresOfTrial(inquiry); }, inquiry.control)) {
            faults.push_back(explained(inquiry, site, *proof));
        }
    }
    return faults;
}

Problem notFound(const FloorLayout& partial, const std::vector<std::uint32_t>& failures) {
    constexpr std::size_t mostNamed = 5;
    const Floor& floor = *partial.graph;
    Part worst;
    for (std::uint32_t room = 0; room < failures.size(); ++room) {
        if (failures[room] > 0) {
            worst.push_back(room);
        }
    }
    std::ranges::stable_sort(worst, std::greater{}, [&](std::uint32_t room) { return failures[room]; });
    Problem problem{"not_found"};
    std::vector<RoomId> names;
    for (const std::uint32_t room : worst) {
        if (names.size() < mostNamed && failures[room] >= failures[worst[0]] / 4) {
            names.push_back(floor.rooms[room].id);
            problem.subjects.push_back(Subject::of(floor.id, names.back()));
        }
    }
    problem.subjects.push_back(Subject::of(floor.id));
    problem.message = fmt::format(
        "No layout of floor {} was found, though none was proved impossible. The best try "
        "placed {} of {}{}. Try another "
        "seed, {}or allow more templates, doors or transforms{}.",
        floor.id, std::ranges::count(partial.rooms, false, &PlacedRoom::isCorridor),
        counted(floor.rooms.size(), "room"), names.empty() ? "" : ", and the search kept failing at " + listed(names),
        floor.maxWidth || floor.maxHeight ? "widen the floor's bounds, " : "", names.empty() ? "" : " there");
    return problem;
}

} // namespace warren
