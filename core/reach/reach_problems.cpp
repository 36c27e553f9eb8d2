#include "core/reach/reach_problems.h"

#include "core/play/play_wording.h"
#include "core/problems/wording.h"

#include <functional>

namespace warren {
namespace {

class ReachReporter {
public:
    ReachReporter(const Maze& maze, const std::vector<std::uint32_t>& stages)
        : maze_(maze), dungeon_(maze.dungeon), stages_(stages), supply_(dungeon_.items.size()),
          supplyInReach_(supply_) {
        for (const PlacedFixture& fixture : dungeon_.fixtures) {
            if (fixture.what.kind == FixtureKind::Item && fixture.item != none) {
                ++supply_[fixture.item];
                supplyInReach_[fixture.item] += isInReach(fixture.region) && !dungeon_.isGoal(fixture.region) ? 1 : 0;
            }
        }
    }

    Problems run(const Reach& reach, const std::vector<std::uint32_t>& hiddenSwitches) && {
        if (reach.verdict == Verdict::Unwinnable) {
            explainUnwinnable();
        } else if (reach.verdict == Verdict::Losable) {
            explainLosable(reach.fatal);
        } else if (reach.verdict == Verdict::Unknown) {
            warn("reach_unknown",
                 "There are too many ways to play this dungeon to check them all. Use fewer keys that fit "
                 "several doors, or fewer doors that cut the party off.",
                 {Subject::of(dungeon_.graphOf(0).id)});
        }
        for (const std::uint32_t floor : indexesOf(dungeon_.floors)) {
            checkRooms(floor);
        }
        checkItems();
        checkGates();
        for (const std::uint32_t index : hiddenSwitches) {
            const PlacedFixture& fixture = dungeon_.fixtures[index];
            warn("hidden_switch_required",
                 fmt::format(
                     "The way to the goal needs the {} in '{}', which opens {}. A player who misses it is stuck.",
                     nameOf(fixture.what), dungeon_.nameOf(fixture.region), doorId(fixture.gate)),
                 {subjectOfGate(dungeon_, fixture.gate), subjectOfRegion(dungeon_, fixture.region)});
        }
        return std::move(problems_);
    }

private:
    bool isInReach(std::uint32_t region) const { return stages_[maze_.areaOf[region]] != none; }
    const ConnectionId& doorId(std::uint32_t gate) const { return dungeon_.connectionOf(gate).id; }
    Subject itemSubject(std::uint32_t item) const { return Subject::of(dungeon_.items[item].id); }

    void warn(std::string code, std::string message, std::vector<Subject> subjects) {
        problems_.push_back({std::move(code), Severity::Warning, std::move(message), std::move(subjects)});
    }

    static void addOnce(std::vector<Subject>& subjects, Subject subject) {
        if (std::ranges::find(subjects, subject) == subjects.end()) {
            subjects.push_back(std::move(subject));
        }
    }

    static bool opens(const PlacedFixture& fixture, std::uint32_t gate) {
        return fixture.gate == gate && fixture.what.effect != FixtureEffect::Lock;
    }

    std::string whyItemFails(std::uint32_t item) const {
        const ItemId& id = dungeon_.items[item].id;
        if (supplyInReach_[item] == 0) {
            return fmt::format("it needs {}, which is {}", id,
                               supply_[item] == 0 ? "nowhere in the dungeon" : "out of reach");
        }
        return fmt::format("it needs {}, and the party cannot arrive with one to spare", id);
    }

    std::string whyShut(std::uint32_t gate, std::vector<Subject>& subjects) const {
        std::vector<std::string> causes;
        const auto blameItem = [&](std::uint32_t item) {
            causes.push_back(whyItemFails(item));
            addOnce(subjects, itemSubject(item));
        };
        if (dungeon_.gates[gate].key != none) {
            blameItem(dungeon_.gates[gate].key);
        }
        for (const PlacedFixture& fixture : dungeon_.fixtures) {
            if (!opens(fixture, gate)) {
                continue;
            }
            const std::string name =
                fmt::format("its {} in '{}'", nameOf(fixture.what), dungeon_.nameOf(fixture.region));
            if (!isInReach(fixture.region)) {
                causes.push_back(name + " is out of reach");
            } else if (fixture.item != none) {
                blameItem(fixture.item);
            } else if (fixture.isPlate(PlateMode::Hold)) {
                causes.push_back(name + " needs a heavy item left on it, and there is none to spare");
            } else {
                causes.push_back("there is no way back from " + name);
            }
            addOnce(subjects, subjectOfRegion(dungeon_, fixture.region));
        }
        return fmt::format(" Door {} stays shut: {}.", doorId(gate),
                           causes.empty() ? "nothing opens it" : listed(causes));
    }

    /// No door, open or not, leads from where the party can get to the goal.
    std::string whyCutOff(std::vector<Subject>& subjects) const {
        const Flags ahead = maze_.reachedFrom(maze_.start, [](const Maze::Link&) { return true; });
        const auto isAhead = [&](std::uint32_t region) { return ahead[maze_.areaOf[region]] != 0; };
        std::string text;
        for (const auto [from, to, gate] : dungeon_.crossings) {
            if (isAhead(from) || subjects.size() >= mostCulprits) {
                continue;
            }
            const RoomGround& ground = dungeon_.floors[dungeon_.regions[from].floor].rooms[dungeon_.regions[from].room];
            const std::size_t known = subjects.size();
            if (gate != none && isAhead(to) && !dungeon_.isGoal(to)) {
                addOnce(subjects, subjectOfGate(dungeon_, gate));
                text += subjects.size() > known ? fmt::format(" The one-way door {} faces the other way.", doorId(gate))
                                                : "";
            } else if (std::ranges::any_of(indexesOf(ground.terrain->parts()),
                                           [&](std::uint32_t part) { return isAhead(ground.firstRegion + part); })) {
                addOnce(subjects, subjectOfRegion(dungeon_, from));
                text += subjects.size() > known
                            ? fmt::format(" A pit or a wall parts the doors of '{}', whose template is {}.",
                                          dungeon_.nameOf(from), dungeon_.layout.templateOf(dungeon_.roomOf(from)).id)
                            : "";
            }
        }
        if (text.empty()) {
            text = " No way leads to it from the start.";
            subjects.push_back(Subject::of(dungeon_.layout.floors.back().graph->id,
                                           dungeon_.layout.floors.back().graph->rooms[dungeon_.goalRoom].id));
        }
        return text;
    }

    /// Those out of reach that hold the gate's openers, or an item that it or they need and that is nowhere in reach.
    void addAreasWantedFor(std::uint32_t gate, std::vector<std::uint32_t>& areas) const {
        std::vector<std::uint32_t> needs{dungeon_.gates[gate].key};
        for (const PlacedFixture& fixture : dungeon_.fixtures) {
            if (opens(fixture, gate)) {
                needs.push_back(fixture.item);
            }
        }
        for (const PlacedFixture& fixture : dungeon_.fixtures) {
            const bool isNeeded = fixture.what.kind == FixtureKind::Item && fixture.item != none &&
                                  supplyInReach_[fixture.item] == 0 && std::ranges::count(needs, fixture.item) > 0;
            const std::uint32_t area = maze_.areaOf[fixture.region];
            if ((opens(fixture, gate) || isNeeded) && !isInReach(fixture.region) &&
                std::ranges::count(areas, area) == 0) {
                areas.push_back(area);
            }
        }
    }

    void explainUnwinnable() {
        Problem problem{"unwinnable", Severity::Error, "The goal cannot be reached."};
        // What would open a door may itself lie behind another, which is then the one to mend.
        std::vector<std::uint32_t> wanted{maze_.goal};
        for (std::size_t next = 0; next < wanted.size() && next < mostCulprits; ++next) {
            const Flags leadsOn = maze_.reachedFrom(
                wanted[next], [&](const Maze::Link& link) { return stages_[link.from] == none; }, true);
            for (const Maze::Link& link : maze_.links) {
                const std::size_t known = problem.subjects.size();
                if (stages_[link.from] == none || leadsOn[link.to] == 0 || link.gate == none || known >= mostCulprits) {
                    continue;
                }
                addOnce(problem.subjects, subjectOfGate(dungeon_, link.gate));
                if (problem.subjects.size() > known) {
                    problem.message += whyShut(link.gate, problem.subjects);
                    addAreasWantedFor(link.gate, wanted);
                }
            }
        }
        if (problem.subjects.empty()) {
            problem.message += whyCutOff(problem.subjects);
        }
        problems_.push_back(std::move(problem));
    }

    /// For a last step that uses a key up: the doors that are left wanting it, or just those that bar the way.
    std::string whatIsSpent(const Route& fatal, std::vector<Subject>& subjects) const {
        const Action last = fatal.back().action;
        if (last.verb != Verb::Unlock || !maze_.rules.spends(last)) {
            return {};
        }
        const std::uint32_t key = maze_.rules.needOf(last);
        std::vector<std::uint32_t> wanting;
        for (const Action demand : maze_.demands[key]) {
            if (std::ranges::find(fatal, demand, &RouteStep::action) == fatal.end() &&
                maze_.rules.gateOf(demand) != none) {
                wanting.push_back(maze_.rules.gateOf(demand));
            }
        }
        const auto barsTheWay = [&](std::uint32_t gate) { return isTheOnlyWay(gate); };
        if (wanting.size() <= mostCulprits && std::ranges::any_of(wanting, barsTheWay)) {
            std::erase_if(wanting, std::not_fn(barsTheWay));
        }
        std::vector<ConnectionId> doors;
        for (const std::uint32_t gate : wanting) {
            doors.push_back(doorId(gate));
            if (doors.size() <= mostCulprits) {
                addOnce(subjects, subjectOfGate(dungeon_, gate));
            }
        }
        return doors.empty() ? " That uses the key up."
                             : fmt::format(" That uses the key up, and {} still {} it.", listed(doors),
                                           doors.size() == 1 ? "needs" : "need");
    }

    void explainLosable(const Route& fatal) {
        const Action last = fatal.back().action;
        std::vector<Subject> subjects;
        for (const RouteStep& step : fatal | std::views::reverse | std::views::take(mostCulprits)) {
            if (const std::uint32_t gate = maze_.rules.gateOf(step.action); gate != none) {
                addOnce(subjects, subjectOfGate(dungeon_, gate));
            }
            if (const std::uint32_t item = maze_.rules.needOf(step.action); item != none) {
                addOnce(subjects, itemSubject(item));
            }
        }
        addOnce(subjects, subjectOfRegion(dungeon_, fatal.back().region));
        const std::string spent = whatIsSpent(fatal, subjects);
        problems_.push_back(
            {"losable", Severity::Error,
             fmt::format("The party can {}{}.{} After that the goal cannot be reached.", phraseOf(dungeon_, last),
                         last.verb == Verb::Cross ? " without what it needs beyond" : "", spent),
             std::move(subjects)});
    }

    void checkRooms(std::uint32_t floor) {
        const Floor& graph = dungeon_.graphOf(floor);
        std::vector<RoomId> rooms;
        std::vector<Subject> subjects;
        for (const std::uint32_t room : indexesOf(graph.rooms)) {
            const RoomGround& ground = dungeon_.floors[floor].rooms[room];
            if (std::ranges::none_of(indexesOf(ground.terrain->parts()),
                                     [&](std::uint32_t part) { return isInReach(ground.firstRegion + part); })) {
                rooms.push_back(graph.rooms[room].id);
                subjects.push_back(Subject::of(graph.id, rooms.back()));
            }
        }
        if (!rooms.empty()) {
            warn("room_out_of_reach",
                 fmt::format("The party can never enter {} on floor {}.", listed(rooms, "or"), graph.id),
                 std::move(subjects));
        }
    }

    void checkItems() {
        for (const PlacedFixture& fixture : dungeon_.fixtures) {
            if (fixture.item == none) {
                continue;
            }
            const std::string& room = dungeon_.nameOf(fixture.region);
            if (fixture.what.kind == FixtureKind::Item && !isInReach(fixture.region)) {
                warn("item_out_of_reach",
                     fmt::format("The party can never get to the {} in '{}'.", nameOf(fixture.what), room),
                     {itemSubject(fixture.item), subjectOfRegion(dungeon_, fixture.region)});
            } else if (supply_[fixture.item] == 0) {
                warn("socket_item_missing",
                     fmt::format("The socket in '{}' needs {}, which is nowhere in the dungeon. Put one in a room.",
                                 room, *fixture.what.item),
                     {itemSubject(fixture.item), subjectOfRegion(dungeon_, fixture.region)});
            }
        }
    }

    void checkGates() {
        const Buckets linksOf(dungeon_.gates.size(), maze_.links, [](const Maze::Link& link) { return link.gate; });
        const Flags walksToGoal =
            maze_.reachedFrom(maze_.goal, [&](const Maze::Link& link) { return beginsOpen(link); }, true);
        // Play ends in the goal, so a loop that passes through it is never walked all the way round.
        const auto isOnALoopThroughGoal = [&](std::uint32_t index) {
            const Maze::Link& link = maze_.links[index];
            return stages_[link.from] != none && walksToGoal[link.from] != 0 && walksToGoal[link.to] != 0;
        };
        for (const std::uint32_t index : indexesOf(dungeon_.gates)) {
            const Gate& gate = dungeon_.gates[index];
            if (gate.beginsOpen()) {
                continue;
            }
            if (gate.key != none && supply_[gate.key] == 0) {
                warn("key_missing",
                     fmt::format("Door {} needs {}, which is nowhere in the dungeon. Put one in a room.", doorId(index),
                                 dungeon_.items[gate.key].id),
                     {itemSubject(gate.key), subjectOfGate(dungeon_, index)});
            }
            if (maze_.isHeld[index] != 0 && maze_.hasOpener[index] == 0 && gate.key == none && isTheOnlyWay(index)) {
                warn("hold_plate_on_only_way",
                     fmt::format(
                         "Door {} is the only way to the goal, and it is open only while its hold plate is weighed.",
                         doorId(index)),
                     {subjectOfGate(dungeon_, index)});
            }
            if (!linksOf[index].empty() ? isBypassed(linksOf[index]) : joinsAnAreaToItself(index)) {
                warn("lock_bypassed",
                     fmt::format("The party can walk round the lock on {} by a loop of open doors.", doorId(index)),
                     {subjectOfGate(dungeon_, index)});
            } else if (std::ranges::any_of(linksOf[index], isOnALoopThroughGoal)) {
                warn("lock_bypassed",
                     fmt::format("The lock on {} does not guard the goal: open doors lead there from both its sides.",
                                 doorId(index)),
                     {subjectOfGate(dungeon_, index)});
            }
        }
    }

    bool beginsOpen(const Maze::Link& link) const {
        return link.gate == none || dungeon_.gates[link.gate].beginsOpen();
    }

    bool isTheOnlyWay(std::uint32_t gate) const {
        return !maze_.leads(maze_.start, maze_.goal, [&](const Maze::Link& link) { return link.gate != gate; }) &&
               maze_.leads(maze_.start, maze_.goal, [](const Maze::Link&) { return true; });
    }

    /// For a gate with no link. The other cause is a one-way door out of the goal.
    bool joinsAnAreaToItself(std::uint32_t gate) const {
        return !dungeon_.isGoal(
            dungeon_.floors[dungeon_.gates[gate].floor].rooms[dungeon_.doorOf(gate).fromRoom].firstRegion);
    }

    bool isBypassed(std::span<const std::uint32_t> links) const {
        return std::ranges::any_of(links, [&](std::uint32_t index) {
            const Maze::Link& locked = maze_.links[index];
            return stages_[locked.from] != none && stages_[locked.from] == stages_[locked.to] &&
                   maze_.leads(locked.from, locked.to, [&](const Maze::Link& link) { return beginsOpen(link); });
        });
    }

    static constexpr std::size_t mostCulprits = 8;

    const Maze& maze_;
    const Dungeon& dungeon_;
    const std::vector<std::uint32_t>& stages_;
    std::vector<std::uint32_t> supply_;
    std::vector<std::uint32_t> supplyInReach_;
    Problems problems_;
};

} // namespace

Problems reachProblems(const Maze& maze, const Reach& reach, const std::vector<std::uint32_t>& stages,
                       const std::vector<std::uint32_t>& hiddenSwitches) {
    return ReachReporter(maze, stages).run(reach, hiddenSwitches);
}

} // namespace warren
