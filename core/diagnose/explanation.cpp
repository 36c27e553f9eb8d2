#include "core/diagnose/explanation.h"

#include "core/constraints/narrowing.h"
#include "core/diagnose/causes.h"
#include "core/diagnose/door_faults.h"
#include "core/problems/wording.h"
#include "core/proof/arguments.h"

#include <set>

namespace warren {
namespace {

class Explainer {
public:
    Explainer(const Inquiry& inquiry, const ProofSite& site, const Proof& proof)
        : inquiry_(inquiry), floor_(inquiry.floor), site_(site), proof_(proof), rooms_(proof.rooms),
          edges_(site.edgesWithin(rooms_)), effort_(1'500'000, inquiry.control) {
        if (proof.argument != Argument::Loop && proof.argument != Argument::Crowding) {
            std::ranges::sort(rooms_);
        }
    }

    Problem run() {
        if (proof_.argument == Argument::Area) {
            return {"bounds_too_tight",
                    Severity::Error,
                    fmt::format("The {} of floor {} cover more than {}, even with their smallest templates.",
                                counted(rooms_.size(), "room"), floor_.id, bounds()),
                    {Subject::of(floor_.id)}};
        }
        if (proof_.argument == Argument::Repeats) {
            return repeats();
        }
        const Causes causes =
            causesOf(inquiry_, rooms_, [&](const Kit& kit, const Floor& floor) { return isGone(kit, floor); });
        if (auto problem = steeringFault(causes)) {
            return *problem;
        }
        if (rooms_.size() == 2 && edges_.size() == 1 && floor_.connections[edges_[0]].corridor &&
            causes.has(Cause::Distance) && !causes.areAllNeeded) {
            return corridorTooShort(inquiry_, edges_[0],
                                    [&](const Floor& floor) { return isGone(inquiry_.kit, floor); });
        }
        Problem problem = proof_.argument != Argument::Crowding && edges_.size() >= rooms_.size() ? loop() : overlap();
        problem.message += causes.remedy();
        return problem;
    }

private:
    bool isGone(const Kit& kit, const Floor& floor) {
        Puzzle puzzle(kit, floor);
        Effort effort(400'000, effort_);
        if (narrowDomains(puzzle)) {
            return false;
        }
        const ProofSite site(puzzle, inquiry_.loose);
        Effort glance(40'000, effort);
        const Standing searched = searchExhaustively(site, proof_.rooms, glance).standing;
        return searched == Standing::Undecided
                   ? argue(proof_.argument, site, proof_.rooms, effort).standing == Standing::Unproved
                   : searched == Standing::Unproved;
    }

    std::string names() const { return listed(inquiry_.namesOf(rooms_)); }
    Problem error(const char* code, std::string message) const {
        return inquiry_.errorAbout(code, std::move(message), rooms_, edges_);
    }

    std::string bounds() const {
        if (floor_.maxWidth && floor_.maxHeight) {
            return fmt::format("the floor's {} by {} tiles", *floor_.maxWidth, *floor_.maxHeight);
        }
        return floor_.maxWidth ? fmt::format("the floor's width of {} tiles", *floor_.maxWidth)
                               : fmt::format("the floor's height of {} tiles", floor_.maxHeight.value_or(0));
    }

    Problem repeats() const {
        std::set<std::uint32_t> usable;
        std::set<std::uint32_t> offered;
        std::set<SetId> sets;
        for (const std::uint32_t room : rooms_) {
            std::ranges::copy(templatesOf(site_.puzzle().domainOf(room)), std::inserter(usable, usable.end()));
            std::ranges::copy(templatesOf(inquiry_.kit, floor_.rooms[room]), std::inserter(offered, offered.end()));
            sets.insert(floor_.rooms[room].set);
        }
        std::vector<TemplateId> templates;
        std::ranges::transform(usable, std::back_inserter(templates),
                               [&](std::uint32_t index) { return inquiry_.kit.project().templates[index]->id; });
        const bool isNone = floor_.repeat == RepeatMode::None;
        Problem problem = inquiry_.errorAbout(
            "too_few_templates",
            fmt::format("{} rooms ({}) share {} ({}){}, {}. Add a template to set {}, or allow repeats.", rooms_.size(),
                        names(), counted(usable.size(), "template"), listed(templates),
                        usable.size() < offered.size() ? " with the doors that they need" : "",
                        isNone ? "and on this floor no template may repeat"
                               : "which is too few for connected rooms always to differ",
                        listed(sets, "or")),
            rooms_, isNone ? std::vector<std::uint32_t>{} : edges_);
        problem.marks.clear();
        std::ranges::transform(sets, std::back_inserter(problem.subjects),
                               [](const SetId& set) { return Subject::of(set); });
        return problem;
    }

    /// What the designer has asked of these rooms comes before what their shapes allow.
    std::optional<Problem> steeringFault(const Causes& causes) const {
        const auto isCause = [&](Cause cause) { return causes.has(cause) && !causes.areAllNeeded; };
        Part pinned;
        std::ranges::copy_if(rooms_, std::back_inserter(pinned), [&](auto room) { return site_.isPinned(room); });
        if (isCause(Cause::Bounds)) {
            return error("bounds_too_tight", fmt::format("Rooms {} cannot be laid out within {}.{}", names(), bounds(),
                                                         causes.remedy(Cause::Bounds)));
        }
        if (pinned.size() > 1 && isCause(Cause::Pins)) {
            return pins(pinned, causes);
        }
        if (isCause(Cause::Directions)) {
            std::vector<std::string> wishes;
            for (const std::uint32_t edge : edges_) {
                if (const Connection& link = floor_.connections[edge]; link.direction) {
                    wishes.push_back(fmt::format("{} {} of {}", link.to, keywordOf(*link.direction), link.from));
                }
            }
            return error("directions_conflict", fmt::format("Rooms {} cannot be laid out with {}.{}", names(),
                                                            listed(wishes), causes.remedy(Cause::Directions)));
        }
        return std::nullopt;
    }

    Problem pins(const Part& pinned, const Causes& causes) const {
        std::vector<std::string> places;
        for (const std::uint32_t room : pinned) {
            const Point at = *site_.puzzle().places[room];
            places.push_back(fmt::format("{} at ({}, {})", floor_.rooms[room].id, at.x, at.y));
        }
        Part between;
        std::ranges::set_difference(std::set(rooms_.begin(), rooms_.end()), std::set(pinned.begin(), pinned.end()),
                                    std::back_inserter(between));
        const std::string fault = !between.empty()
                                      ? fmt::format("leave no way to place {}", listed(inquiry_.namesOf(between)))
                                  : edges_.empty() ? "are too near each other"
                                                   : "cannot be joined where they are";
        return error("pins_conflict",
                     fmt::format("The pinned rooms {} {}.{}", listed(places), fault, causes.remedy(Cause::Pins)));
    }

    Problem loop() {
        if (edges_.size() > rooms_.size() && proof_.argument != Argument::Loop) {
            return error("loop_cannot_close",
                         fmt::format("The loops through {} cannot all close at once with these templates.", names()));
        }
        if (proof_.argument != Argument::Search) {
            return error(
                "loop_cannot_close",
                fmt::format("The loop of {} rooms through {} cannot close with these doors: whichever are used, "
                            "the last room misses the first.",
                            rooms_.size(), names()));
        }
        const bool isRing = std::ranges::all_of(rooms_, [&](std::uint32_t room) { return connectionsOf(room) == 2; });
        return error("loop_cannot_close",
                     fmt::format("{} {} cannot close{} without {}.", isRing ? "The loop through" : "The loop among",
                                 names(), isRing ? "" : " and hold the rooms beside it", collision()));
    }

    std::size_t connectionsOf(std::uint32_t room) const {
        return static_cast<std::size_t>(std::ranges::count_if(edges_, [&](std::uint32_t edge) {
            return site_.graph().edges()[edge].from == room || site_.graph().edges()[edge].to == room;
        }));
    }

    std::string collision() const {
        return floor_.minDistance == 0
                   ? "rooms overlapping"
                   : fmt::format("rooms overlapping or coming nearer than the minimum distance of {}",
                                 floor_.minDistance);
    }

    Problem overlap() {
        const auto hub =
            std::ranges::find_if(rooms_, [&](auto room) { return connectionsOf(room) + 1 == rooms_.size(); });
        if (rooms_.size() > 3 && hub != rooms_.end()) {
            std::rotate(rooms_.begin(), hub, hub + 1);
            return error("neighbours_cannot_fit",
                         fmt::format("Room {} has the doors, but not the space: {} of its neighbours ({}) cannot lie "
                                     "around it without {}. It needs a larger template, or they need smaller ones.",
                                     floor_.rooms[rooms_[0]].id, rooms_.size() - 1,
                                     listed(inquiry_.namesOf({rooms_.begin() + 1, rooms_.end()})), collision()));
        }
        Effort effort(400'000, inquiry_.control);
        const auto clash = searchExhaustively(site_, proof_.rooms, effort).clash;
        if (!clash || searchExhaustively(site_, proof_.rooms, effort, clash).standing != Standing::Unproved) {
            return error("rooms_overlap", fmt::format("Rooms {} cannot be joined without {}.", names(), collision()));
        }
        const std::string all = names();
        std::ranges::stable_partition(rooms_, [&](auto room) { return room == clash->first || room == clash->second; });
        const bool mayBeNear = site_.gapFor(clash->first, clash->second) > 0;
        return error(
            "rooms_overlap",
            fmt::format("Room {} always lands on {}{}: the doors of {} allow nothing else.",
                        floor_.rooms[clash->second].id, floor_.rooms[clash->first].id,
                        mayBeNear ? fmt::format(", or nearer to it than the minimum distance of {}", floor_.minDistance)
                                  : "",
                        all));
    }

    const Inquiry& inquiry_;
    const Floor& floor_;
    const ProofSite& site_;
    const Proof& proof_;
    /// In the order in which the problem names them.
    Part rooms_;
    std::vector<std::uint32_t> edges_;
    Effort effort_;
};

} // namespace

Problem explained(const Inquiry& inquiry, const ProofSite& site, const Proof& proof) {
    return Explainer(inquiry, site, proof).run();
}

} // namespace warren
