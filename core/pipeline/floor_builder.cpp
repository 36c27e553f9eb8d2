#include "core/pipeline/floor_builder.h"

#include "core/diagnose/diagnosis.h"
#include "core/diagnose/graph_faults.h"
#include "core/model/id_index.h"
#include "core/model/random.h"
#include "core/problems/wording.h"
#include "core/solver/floor_layout.h"
#include "core/solver/rerolls.h"
#include "core/steer/extra_rooms.h"
#include "core/steer/held_map.h"

namespace warren {
namespace {

/// Rooms that this seed lacks are passed over.
std::vector<std::vector<std::uint32_t>> rerollsFor(const Floor& floor, Seed seed) {
    std::vector<std::vector<std::uint32_t>> rerolls;
    if (std::ranges::count(floor.rerolls, seed, &Reroll::seed) == 0) {
        return rerolls;
    }
    const IdIndex<RoomId> index(floor.rooms);
    for (const Reroll& reroll : floor.rerolls) {
        Part rooms;
        for (const RoomId& id : reroll.rooms) {
            if (const auto room = reroll.seed == seed ? index.find(id) : std::nullopt) {
                rooms.push_back(static_cast<std::uint32_t>(*room));
            }
        }
        std::ranges::sort(rooms);
        rooms.erase(std::unique(rooms.begin(), rooms.end()), rooms.end());
        if (!rooms.empty()) {
            rerolls.push_back(std::move(rooms));
        }
    }
    return rerolls;
}

void planUnlessImpossible(std::optional<Plan>& plan, Puzzle puzzle, Spread spread) {
    if (!isPlainlyImpossible(puzzle)) {
        plan.emplace(std::move(puzzle), spread);
    }
}

Steps budgetFor(const Plan& plan, bool isThorough, const Control& control) {
    const Steps whole = control.budget.value_or(fullBudget(plan));
    return isThorough ? whole : std::min(whole, quickBudget(plan));
}

FloorOutcome outcomeOf(std::optional<Problems> proofs) {
    return proofs ? FloorOutcome{LayoutStatus::Impossible, std::nullopt, std::move(*proofs)} : FloorOutcome{};
}

/// What a seed's floor has had to give up of what the seed drew.
Problems concessions(const Floor& drawn, const std::vector<RoomId>& kept, bool lacksExtraRooms) {
    Problems warnings;
    for (const RoomId& room : kept) {
        warnings.push_back(
            {"chance_not_honoured",
             Severity::Warning,
             fmt::format("Room {} stays for this seed in spite of its chance: no layout joins the rooms on "
                         "either side of it.",
                         room),
             {Subject::of(drawn.id, room)}});
    }
    if (lacksExtraRooms) {
        warnings.push_back(
            {"extra_rooms_left_out",
             Severity::Warning,
             fmt::format("Floor {} has no extra rooms for this seed: no layout with them was found.", drawn.id),
             {Subject::of(drawn.id)}});
    }
    return warnings;
}

} // namespace

FloorBuilder::FloorBuilder(const Kit& kit, const Registry& registry, const Project& project, std::size_t index)
    : kit_(kit), registry_(registry), index_(index), floor_(project.floors[index]) {
    Puzzle puzzle(kit, *floor_);
    strayParts_ = strayPartFaults(*floor_, puzzle.graph);
    if (!strayParts_.empty()) {
        return;
    }
    if (OptionalRooms::areOn(*floor_) || !floor_->extraRooms.empty()) {
        optionalRooms_.emplace(project, index);
    } else {
        planUnlessImpossible(plan_, std::move(puzzle), floor_->spread);
    }
}

FloorOutcome FloorBuilder::layOut(Seed seed, const Control& control) const {
    if (!hasPinsTakenFrom(*floor_, seed)) {
        return layOutWithEveryPin(seed, control);
    }
    Project earlier = kit_.project();
    liftPinsTakenFrom(earlier.floors[index_].edit(), seed);
    FloorOutcome outcome = FloorBuilder(kit_, registry_, earlier, index_).layOutWithEveryPin(seed, control);
    if (outcome.status == LayoutStatus::Found && restorePins(*outcome.layout, *floor_, kit_.project())) {
        return outcome;
    }
    outcome = layOutWithEveryPin(seed, control);
    if (outcome.layout) {
        forgetPinSources(outcome.layout->graph.edit(), seed);
    }
    return outcome;
}

FloorOutcome FloorBuilder::layOutWithEveryPin(Seed seed, const Control& control) const {
    if (!strayParts_.empty()) {
        return outcomeOf(strayParts_);
    }
    if (isProvedImpossible_ || (!plan_ && !optionalRooms_)) {
        return outcomeOf(proofs(control));
    }
    return plan_ ? layOutFixed(seed, control) : layOutVarying(seed, control);
}

FloorOutcome FloorBuilder::outcomeOfSearch(Search& search, const Board* whole, const Shared<Floor>& graph, Seed seed,
                                           const Control& control) const {
    const auto layoutOf = [&](const Board& board) {
        return floorLayoutOf(board, search.plan().puzzle, graph, search.seed());
    };
    if (whole != nullptr) {
        Rerolls rerolls{rerollsFor(*graph, seed)};
        if (rerolls.rooms.empty()) {
            return {LayoutStatus::Found, layoutOf(*whole)};
        }
        rerolls.mayTake = pinsOnRerolls(kit_.project(), index_, *graph, seed);
        return {LayoutStatus::Found, layoutOf(rerolled(*whole, search.plan(), search.seed(), rerolls, control))};
    }
    if (control.isCancelled()) {
        return {};
    }
    const Search::Defeat defeat = search.defeat();
    FloorLayout partial = layoutOf(defeat.fullest);
    Problems problems{notFound(partial, defeat.failures)};
    return {LayoutStatus::NotFound, std::move(partial), std::move(problems)};
}

FloorOutcome FloorBuilder::layOutFixed(Seed seed, const Control& control) const {
    Search search(*plan_, derivedSeed(seed, index_), index_, control);
    const Board* whole = search.run(budgetFor(*plan_, false, control));
    if (whole == nullptr) {
        if (auto errors = control.seeksProof ? proofs(control) : Problems{}; !errors || !errors->empty()) {
            return outcomeOf(std::move(errors));
        }
        whole = search.run(budgetFor(*plan_, true, control));
    }
    return outcomeOfSearch(search, whole, floor_, seed, control);
}

FloorOutcome FloorBuilder::layOutVarying(Seed seed, const Control& control) const {
    constexpr int mostChoicesOfHosts = 4;
    const Seed floorSeed = derivedSeed(seed, index_);
    const auto attempt = [&](Floor drawn, bool isThorough) -> FloorOutcome {
        const Shared<Floor> graph(std::move(drawn));
        Problems errors = isThorough && control.seeksProof ? diagnose({kit_, registry_, *graph, control}) : Problems{};
        std::optional<Plan> plan;
        if (errors.empty()) {
            planUnlessImpossible(plan, Puzzle(kit_, *graph), graph->spread);
        }
        for (Problem& error : errors) {
            error.message = "With the optional rooms that this seed has: " + error.message;
        }
        if (!plan && errors.empty()) {
            errors = {{"not_found",
                       Severity::Error,
                       fmt::format("No layout of floor {} was found.", graph->id),
                       {Subject::of(graph->id)}}};
        }
        if (!plan) {
            return control.isCancelled() ? FloorOutcome{}
                                         : FloorOutcome{LayoutStatus::NotFound, FloorLayout{graph}, errors};
        }
        Search search(*plan, floorSeed, index_, control);
        return outcomeOfSearch(search, search.run(budgetFor(*plan, isThorough, control)), graph, seed, control);
    };
    const auto withExtras = [&](const Floor& floor, int choice) {
        return floor.extraRooms.empty() ? floor : withExtraRooms(kit_, floor, floorSeed, choice);
    };

    const auto [thinned, bypassed] = optionalRooms_->thinned(floorSeed, true);
    FloorOutcome outcome{LayoutStatus::NotFound};
    const int choices = thinned.extraRooms.empty() ? 1 : mostChoicesOfHosts;
    for (int choice = 0; choice < choices && outcome.status == LayoutStatus::NotFound; ++choice) {
        outcome = attempt(withExtras(thinned, choice), false);
    }
    if (outcome.status != LayoutStatus::NotFound) {
        return outcome;
    }
    if (auto errors = control.seeksProof ? proofs(control) : Problems{}; !errors || !errors->empty()) {
        return outcomeOf(std::move(errors));
    }

    // Gives up the bypasses, then the extra rooms, then both.
    const Floor unbypassed = optionalRooms_->thinned(floorSeed, false).floor;
    for (const bool lacksExtras : {false, true}) {
        for (const bool keepsRooms : {false, true}) {
            const Floor& base = keepsRooms ? unbypassed : thinned;
            const Floor full = withExtras(base, 0);
            if (outcome.status != LayoutStatus::NotFound || (keepsRooms && bypassed.empty()) ||
                (lacksExtras && full.rooms.size() == base.rooms.size())) {
                continue;
            }
            outcome = attempt(lacksExtras ? base : full, true);
            if (outcome.status == LayoutStatus::Found) {
                std::vector<RoomId> kept = bypassed;
                const IdIndex<RoomId> present(base.rooms);
                std::erase_if(kept, [&](const RoomId& room) { return !present.contains(room); });
                outcome.problems = concessions(base, kept, lacksExtras);
            }
        }
    }
    return outcome;
}

std::optional<Problems> FloorBuilder::proofs(const Control& control) const {
    if (const std::scoped_lock lock(proofsMutex_); proofs_) {
        return proofs_;
    }
    // Threads that arrive together each work out the same answer; waiting for one another could not be cancelled.
    Problems errors = optionalRooms_ ? diagnosePermanentRooms(control) : diagnose({kit_, registry_, *floor_, control});
    if (control.isCancelled()) {
        return std::nullopt;
    }
    const std::scoped_lock lock(proofsMutex_);
    proofs_ = std::move(errors);
    isProvedImpossible_ = !proofs_->empty();
    return proofs_;
}

Problems FloorBuilder::diagnosePermanentRooms(const Control& control) const {
    const Part rooms = optionalRooms_->permanentRooms();
    std::vector<bool> loose;
    for (const std::uint32_t room : rooms) {
        loose.push_back(std::ranges::any_of(optionalRooms_->graph().neighbours(room),
                                            [&](auto link) { return !std::ranges::binary_search(rooms, link.room); }));
    }
    return diagnose({kit_, registry_, partOf(*floor_, rooms), control, loose});
}

Problems FloorBuilder::warnings() const {
    if (!optionalRooms_) {
        return {};
    }
    Problems warnings = optionalRooms_->warnings();
    std::ranges::move(extraRoomWarnings(kit_, *floor_), std::back_inserter(warnings));
    const Control unwatched;
    if (Puzzle whole(kit_, *floor_);
        OptionalRooms::areOn(*floor_) && isPlainlyImpossible(whole) && proofs(unwatched)->empty()) {
        for (Problem& error : diagnose({kit_, registry_, *floor_, unwatched})) {
            warnings.push_back({"some_seeds_impossible", Severity::Warning,
                                "A seed that has all the optional rooms gives no layout. " + error.message,
                                std::move(error.subjects), std::move(error.marks)});
        }
    }
    return warnings;
}

} // namespace warren
