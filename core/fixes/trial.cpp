#include "core/fixes/trial.h"

#include "core/diagnose/condensing.h"
#include "core/diagnose/diagnosis.h"
#include "core/diagnose/validation.h"
#include "core/model/id_index.h"
#include "core/problems/wording.h"

#include <set>
#include <unordered_set>

namespace warren {
namespace {

std::string identityOf(const Problem& problem) {
    // Where a search gives up depends on its budget; only the floor, which is named last, stays the same.
    const std::span subjects(problem.subjects);
    std::string identity = problem.code + ' ';
    for (const Subject& subject : problem.code == "not_found" && !subjects.empty() ? subjects.last(1) : subjects) {
        identity += keyOf(subject);
    }
    return identity;
}

bool isAVerdict(const Problem& problem) {
    return problem.code == "losable" || problem.code == "unwinnable";
}

/// Enough for a floor that an edit has really mended, and little enough to try dozens.
Steps trialBudget(const Project& project) {
    std::size_t rooms = 0;
    for (const auto& floor : project.floors) {
        rooms = std::max(rooms, floor->rooms.size());
    }
    return Steps{20'000 + 200 * rooms};
}

/// After a search that gave up, most edits fail too, each at the cost of its whole budget. Only those that make the
/// floor easy are wanted, and why the others fail is of no interest.
Control trialControl(const Project& project, const Problem& problem, const Control& control) {
    if (isAVerdict(problem)) {
        // The seed has a layout, however hard it was to find, and few edits change it.
        return {control.cancelled, {}, control.budget, false};
    }
    const Steps usual = trialBudget(project);
    if (problem.code != "not_found") {
        return {control.cancelled, {}, control.budget.value_or(usual)};
    }
    const Steps brief{static_cast<std::uint64_t>(usual) / 4};
    return {control.cancelled, {}, std::min(control.budget.value_or(brief), brief), false};
}

} // namespace

Trial::Trial(const Project& project, const Problem& problem, const Registry& registry, const Control& control)
    : kit_(std::make_shared<const Catalogue>(project), registry), problem_(problem), registry_(registry),
      control_(trialControl(project, problem, control)), before_(outcomeOf(project)),
      known_(censusOf(before_.problems)), targets_(problemsBehind(problem, before_.problems)) {
    if (targets_.empty()) {
        targets_.push_back(problem);
    }
    // Each try lists all the project's problems again.
    constexpr std::ptrdiff_t mostProblemsListed = 100'000;
    triesLeft_ = std::min(triesLeft_, 3 + mostProblemsListed / (std::ssize(before_.problems) + 1));
    for (const Subject& subject : problem.subjects) {
        const FloorId id = subject.kind == SubjectKind::Floor ? FloorId(subject.id) : subject.floor;
        floor_ = floor_ != nullptr ? floor_ : findById(kit_.project().floors, id);
    }
    if (floor_ == nullptr) {
        return;
    }
    const IdIndex<RoomId> rooms(floor_->rooms);
    const IdIndex<ConnectionId> connections(floor_->connections);
    for (const Subject& subject : problem.subjects) {
        if (subject.floor != floor_->id) {
            continue;
        }
        if (const auto room = rooms.find(RoomId(subject.id)); room && subject.kind == SubjectKind::Room) {
            rooms_.push_back(&floor_->rooms[*room]);
        } else if (const auto link = connections.find(ConnectionId(subject.id));
                   link && subject.kind == SubjectKind::Connection) {
            connections_.push_back(&floor_->connections[*link]);
        }
    }
}

bool Trial::isProblemCurrent() const {
    return !problem_.subjects.empty() && known_.contains(identityOf(targets_[0]));
}

bool Trial::hadErrors() const {
    return hasErrors(before_.problems);
}

void Trial::run(void (*remedy)(Trial&)) {
    constexpr int mostTriesAfterGivingUp = 6;
    constexpr int mostTriesAtAVerdict = 4;
    if (!control_.seeksProof) {
        triesLeft_ = isAVerdict(problem_) ? mostTriesAtAVerdict : mostTriesAfterGivingUp;
    }
    remedy(*this);
}

std::vector<std::uint32_t> Trial::roomTemplates() const {
    Domain domain;
    for (const Room* room : rooms_) {
        if (indexOf(project().sets, room->set)) {
            std::ranges::copy_if(kit_.variantsOf(room->set), std::back_inserter(domain), [&](const Variant* variant) {
                return !room->pin || room->pin->templateId == project().templates[variant->templateIndex]->id;
            });
        }
    }
    return templatesOf(domain);
}

std::vector<std::uint32_t> Trial::corridorTemplates() const {
    Domain domain;
    for (const Connection* connection : connections_) {
        if (connection->corridor && indexOf(project().sets, *connection->corridor)) {
            std::ranges::copy(kit_.variantsOf(*connection->corridor), std::back_inserter(domain));
        }
    }
    return templatesOf(domain);
}

std::vector<std::uint32_t> Trial::namedTemplates() const {
    std::vector<std::uint32_t> templates;
    for (const Subject& subject : problem_.subjects) {
        if (const auto index = indexOf(project().templates, TemplateId(subject.id));
            index && subject.kind == SubjectKind::Template) {
            templates.push_back(static_cast<std::uint32_t>(*index));
        }
    }
    return templates;
}

std::string Trial::namesOf(const std::vector<std::uint32_t>& templates) const {
    std::vector<TemplateId> names;
    std::ranges::transform(templates, std::back_inserter(names),
                           [&](auto index) { return project().templates[index]->id; });
    return listed(names, "and", 2);
}

bool Trial::offer(std::string label, Project edited) {
    if (std::ranges::count(fixes_, edited, &Fix::project) > 0) {
        return true;
    }
    if (edited == project() || control_.isCancelled() || triesLeft_-- <= 0 || !mends(edited)) {
        return false;
    }
    fixes_.push_back({std::move(label), std::move(edited)});
    return true;
}

Trial::Census Trial::censusOf(const Problems& problems) {
    Census census(problems.size());
    for (const Problem& problem : problems) {
        ++census[identityOf(problem)];
    }
    return census;
}

Outcome Trial::outcomeOf(const Project& project) const {
    const Generator generator(project, registry_);
    Outcome outcome = generator.layOut(project.seed, control_);
    if (isAVerdict(problem_)) {
        outcome = generator.stockAndCheck(std::move(outcome), control_);
        outcome.problems = outcome.allProblems();
    } else if (problem_.severity == Severity::Warning) {
        std::ranges::move(generator.warnings(), std::back_inserter(outcome.problems));
    }
    return outcome;
}

bool Trial::mends(const Project& edited) const {
    const Outcome after = outcomeOf(edited);
    if (isAVerdict(problem_)) {
        return after.reach && after.reach->verdict == Verdict::Safe;
    }
    Census goneOrLeft = censusOf(targets_);
    for (const Problem& problem : after.problems) {
        if (const auto target = goneOrLeft.find(identityOf(problem)); target != goneOrLeft.end()) {
            // One template may have several faults of a kind, which differ only in their marks.
            if (problem == targets_[0] || ++target->second > known_.at(target->first)) {
                return false;
            }
        }
    }
    const auto leavesItIdle = [&](const Problem& each) {
        return each.code == "template_never_used" && each.subjects == problem_.subjects;
    };
    if (std::ranges::any_of(after.problems, leavesItIdle)) {
        return false;
    }
    const auto drawsAlike = [&] {
        const Catalogue catalogue(edited);
        const auto isSame = [](const Shape& a, const Shape& b) {
            return std::ranges::equal(a.doors, b.doors, {}, &DoorRun::tiles, &DoorRun::tiles);
        };
        return std::ranges::equal(catalogue.shapes, kit_.catalogue()->shapes, isSame) &&
               !hasErrors(validate(catalogue));
    };
    // A faulty door stops generation before any floor is looked at, and was no door to those floors either.
    const bool isFaultyDoor = !problem_.marks.empty() && floor_ == nullptr && problem_.severity == Severity::Error;
    if (isFaultyDoor && drawsAlike()) {
        return true;
    }
    Problems fresh;
    std::ranges::copy_if(after.problems, std::back_inserter(fresh), [&](const Problem& each) {
        return each.severity == Severity::Error && !known_.contains(identityOf(each));
    });
    // The fault that came to light may in its turn be hiding this one.
    return fresh.empty() || (std::ranges::all_of(fresh, [&](const Problem& each) { return wasHidden(each); }) &&
                             !failsAlone(Kit(std::make_shared<const Catalogue>(edited), registry_), problem_));
}

/// Diagnosis stops at its first proof, so mending one fault can uncover another that was there all along.
bool Trial::wasHidden(const Problem& error) const {
    std::unordered_set<std::string> named;
    std::ranges::transform(problem_.subjects, std::inserter(named, named.end()), keyOf);
    const auto isOfProblem = [&](const Subject& subject) { return named.contains(keyOf(subject)); };
    return std::ranges::none_of(error.subjects, isOfProblem) && failsAlone(kit_, error);
}

/// Whether the rooms that an error names are impossible even without the rest of their floor.
bool Trial::failsAlone(const Kit& kit, const Problem& error) const {
    const Floor* floor = error.subjects.empty() ? nullptr : findById(kit.project().floors, error.subjects[0].floor);
    if (floor == nullptr || hasErrors(validate(*kit.catalogue()))) {
        return false;
    }
    const RoomGraph graph(*floor);
    const IdIndex<RoomId> rooms(floor->rooms);
    const IdIndex<ConnectionId> connections(floor->connections);
    std::set<std::uint32_t> part;
    for (const Subject& subject : error.subjects) {
        if (const auto room = rooms.find(RoomId(subject.id)); room && subject.kind == SubjectKind::Room) {
            part.insert(static_cast<std::uint32_t>(*room));
        } else if (const auto edge = connections.find(ConnectionId(subject.id));
                   edge && subject.kind == SubjectKind::Connection) {
            part.insert({graph.edges()[*edge].from, graph.edges()[*edge].to});
        }
    }
    return !part.empty() && !diagnose({kit, registry_, partOf(*floor, {part.begin(), part.end()}), control_}).empty();
}

} // namespace warren
