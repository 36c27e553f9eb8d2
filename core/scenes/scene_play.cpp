#include "core/scenes/scene_play.h"

#include "core/scenes/walk_area.h"

#include <map>

namespace warren {
namespace {

std::uint32_t sceneStandingOn(const Playtest& playtest, const Scenes& scenes, Position position) {
    const auto inRoom = std::ranges::equal_range(
        scenes.scenes, std::pair(position.floor, playtest.tiles(position.floor).at(position.at).room), {},
        [](const Scene& scene) { return std::pair(scene.floor, scene.room); });
    const auto scene = std::ranges::find(inRoom, position.at, &Scene::viewpoint);
    return scene == inRoom.end() ? none : static_cast<std::uint32_t>(scene - scenes.scenes.begin());
}

WalkArea areaOfParty(const Playtest& playtest) {
    const Position party = playtest.game().party;
    return {playtest.dungeon(), playtest.tiles(party.floor), party};
}

struct WayToScene {
    std::uint32_t scene = none;
    /// To the scene's area, from a door or a corridor that has no scene.
    std::vector<Facing> steps;
};

WayToScene wayToScene(const Playtest& playtest, const Scenes& scenes) {
    const Position party = playtest.game().party;
    if (const std::uint32_t scene = sceneStandingOn(playtest, scenes, party); scene != none) {
        return {scene};
    }
    std::map<Point, Facing> arrivals{{party.at, Facing::North}};
    std::vector<Point> open{party.at};
    std::optional<WalkArea> searched;
    const auto sceneAt = [&](Point tile) { return sceneStandingOn(playtest, scenes, {party.floor, tile}); };
    for (std::size_t next = 0; next < open.size(); ++next) {
        const Position here{party.floor, open[next]};
        if (!searched || !searched->contains(here.at)) {
            searched.emplace(playtest.dungeon(), playtest.tiles(here.floor), here);
            if (const auto found = searched->search(here.at, [&](Point tile) { return sceneAt(tile) != none; }).end()) {
                WayToScene way{sceneAt(*found)};
                for (Point tile = here.at; tile != party.at; tile = tile - stepTowards(way.steps.back())) {
                    way.steps.push_back(arrivals.at(tile));
                }
                std::ranges::reverse(way.steps);
                return way;
            }
        }
        for (const Facing facing : allFacings) {
            const Position there{here.floor, here.at + stepTowards(facing)};
            // Looking at a scene must not finish the game.
            if (playtest.canStep(here, facing) && !playtest.isGoal(there) &&
                arrivals.try_emplace(there.at, facing).second) {
                open.push_back(there.at);
            }
        }
    }
    return {scenes.start};
}

/// The moves of one click, and what the player is told of them.
class ClickPlayer {
public:
    explicit ClickPlayer(Playtest& playtest) : playtest_(playtest) {}

    /// False if the move is refused, or if the game is over.
    bool play(PlayMove move, bool isTold = true) {
        if (playtest_.isWon()) {
            return false;
        }
        const Position before = playtest_.game().party;
        const MoveResult result = playtest_.play(move);
        result_.steps += playtest_.game().party != before ? 1 : 0;
        result_.isDone = result_.isDone && result.isDone;
        if (isTold && !result_.message.contains(result.message)) {
            addSentence(result_.message, result.message);
        }
        return result.isDone;
    }

    bool walk(Facing facing) { return play({PlayMove::Kind::Walk, facing}); }
    void face(Facing facing) { play({PlayMove::Kind::Face, facing}); }

    /// Within the party's area. What lies at the end goes without saying when the party has come for it.
    void walkTo(Point tile, bool tellsOfTheEnd = true) {
        const std::vector<Facing> steps = areaOfParty(playtest_).way(playtest_.game().party.at, tile);
        for (const std::uint32_t step : indexesOf(steps)) {
            play({PlayMove::Kind::Walk, steps[step]}, tellsOfTheEnd || step + 1 < steps.size());
        }
    }

    void goToViewpoint(const WayToScene& way, const Scenes& scenes) {
        for (const Facing facing : way.steps) {
            walk(facing);
        }
        walkTo(scenes.scenes[way.scene].viewpoint);
        result_.steps = 0;
    }

    /// Whether it got to the other side. If not, it is back where it began.
    bool takePassage(const Hotspot& hotspot, bool unlocks) {
        std::size_t taken = 0;
        for (const Facing facing : hotspot.passage) {
            const Position party = playtest_.game().party;
            if (unlocks && playtest_.gateAt({party.floor, party.at + stepTowards(facing)}) == hotspot.gate) {
                face(facing);
                play({PlayMove::Kind::Use});
                break;
            }
            if (!walk(facing)) {
                break;
            }
            ++taken;
        }
        if (taken == hotspot.passage.size()) {
            return true;
        }
        while (taken > 0) {
            walk(opposite(hotspot.passage[--taken]));
        }
        return false;
    }

    void act(const Hotspot& hotspot, Action action) {
        if (hotspot.face) {
            face(opposite(*hotspot.face));
            play({PlayMove::Kind::Use});
        } else if (action.verb != Verb::Press) {
            play({.kind = action.verb == Verb::Drop ? PlayMove::Kind::Drop : PlayMove::Kind::PickUp,
                  .item = action.item});
        }
    }

    const ClickResult& result() const { return result_; }

private:
    Playtest& playtest_;
    ClickResult result_;
};

} // namespace

std::uint32_t sceneOfParty(const Playtest& playtest, const Scenes& scenes) {
    return wayToScene(playtest, scenes).scene;
}

bool isOffered(const Playtest& playtest, const Hotspot& hotspot) {
    if (hotspot.fixture == none) {
        return true;
    }
    const bool isOncePlate = playtest.dungeon().fixtures[hotspot.fixture].isPlate(PlateMode::Once);
    return isOncePlate ? playtest.rules().allows(playtest.game().state, {Verb::Press, hotspot.fixture})
                       : playtest.isShown(hotspot.fixture);
}

Click clickOn(const Playtest& playtest, const Scenes& scenes, std::uint32_t scene, std::uint32_t hotspot,
              std::uint32_t heldItem) {
    const Hotspot& spot = scenes.scenes[scene].hotspots[hotspot];
    const auto allows = [&](Action action) { return playtest.rules().allows(playtest.game().state, action); };
    Click click{scene, hotspot};
    if (spot.kind == HotspotKind::Door && spot.gate != none && !playtest.isOpen(spot.gate) &&
        allows({Verb::Unlock, spot.gate})) {
        click.action = {Verb::Unlock, spot.gate};
    } else if (spot.kind == HotspotKind::Fixture) {
        const std::optional<Verb> verb = verbOf(playtest.dungeon().fixtures[spot.fixture].what);
        const Action usual{verb.value_or(Verb::Lift), spot.fixture};
        click.action = verb || allows(usual) ? usual : Action{Verb::Drop, spot.fixture, heldItem};
    }
    return click;
}

ClickResult turn(Playtest& playtest, const Scenes& scenes, Facing facing) {
    const WayToScene way = wayToScene(playtest, scenes);
    ClickPlayer player(playtest);
    player.goToViewpoint(way, scenes);
    player.face(facing);
    return player.result();
}

ClickResult play(Playtest& playtest, const Scenes& scenes, const Click& click) {
    const Scene& scene = scenes.scenes[click.scene];
    const Hotspot& hotspot = scene.hotspots[click.hotspot];
    if (playtest.isWon()) {
        return {playtest.play({PlayMove::Kind::Face, hotspot.side})};
    }
    const WayToScene way = wayToScene(playtest, scenes);
    if (way.scene != click.scene) {
        return {{false, "The party is somewhere else."}};
    }
    ClickPlayer player(playtest);
    player.goToViewpoint(way, scenes);
    player.face(hotspot.side);
    if (hotspot.kind == HotspotKind::Look && hotspot.passage.empty()) {
        return player.result();
    }
    player.walkTo(hotspot.stand, !click.action || click.action->verb == Verb::Press || hotspot.face.has_value());
    bool leadsOn = hotspot.kind == HotspotKind::Walk;
    if (!hotspot.passage.empty()) {
        leadsOn = player.takePassage(hotspot, click.action.has_value());
    } else if (hotspot.kind == HotspotKind::Stairs) {
        leadsOn = player.play({PlayMove::Kind::Stairs});
    } else if (click.action) {
        player.act(hotspot, *click.action);
    }
    player.walkTo(leadsOn ? scenes.scenes[hotspot.target].viewpoint : scene.viewpoint);
    player.face(leadsOn ? hotspot.arrival : hotspot.side);
    return player.result();
}

} // namespace warren
