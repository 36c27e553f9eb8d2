#include "tests/cli/egoventure/click_script.h"

#include "core/first_person/hotspot_boxes.h"
#include "core/first_person/view_state.h"
#include "core/scenes/scene_play.h"
#include "tests/support/route_clicks.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace warren::test {
namespace {

std::string wordForPose(Pose pose) {
    constexpr std::array words{"absent", "open", "shut", "disguised", "idle", "used"};
    return words.at(static_cast<std::size_t>(pose.kind)) + (pose.item == none ? "" : std::to_string(pose.item));
}

class ClickScript {
public:
    ClickScript(const Outcome& outcome, std::string folder, Size window)
        : dungeon_(*outcome.dungeon), scenes_(scenesOf(dungeon_)), playtest_(outcome.dungeon),
          folder_(std::move(folder)), window_(window) {}

    nlohmann::json of(const Route& route) {
        const auto clicks = clicksOf(playtest_, scenes_, route);
        EXPECT_EQ(clicks.size(), route.size()) << folder_;
        for (const std::vector<Click>& leg : clicks) {
            for (const Click& click : leg) {
                tryShutDoors(click.scene);
                add(click, click.action ? playtest_.rules().needOf(*click.action) : none);
            }
        }
        if (!playtest_.isWon()) {
            tryShutDoors(sceneOfParty(playtest_, scenes_));
        }
        return {{"folder", folder_},
                {"first_scene", pathOf(scenes_.start)},
                {"steps", steps_},
                {"refusals", refusals_},
                {"wins", playtest_.isWon()}};
    }

private:
    std::string pathOf(std::uint32_t index) const {
        const Scene& scene = scenes_.scenes[index];
        return fmt::format("res://scenes/{}/{}/{}.tscn", folder_, scenes_.locations[scene.location].name, scene.name);
    }

    /// With empty hands, and with each item that is not its key.
    void tryShutDoors(std::uint32_t scene) {
        for (const std::uint32_t index : indexesOf(scenes_.scenes[scene].hotspots)) {
            const Hotspot& hotspot = scenes_.scenes[scene].hotspots[index];
            const bool isShut = hotspot.target == none || (hotspot.gate != none && !playtest_.isOpen(hotspot.gate));
            if (hotspot.door == none || !isShut || !hotspot.platesBefore.empty()) {
                continue;
            }
            ++refusals_;
            add({scene, index}, none);
            for (const auto& [item, count] : playtest_.inventory()) {
                if (hotspot.gate == none || item != dungeon_.gates[hotspot.gate].key) {
                    add({scene, index}, item);
                }
            }
            EXPECT_EQ(sceneOfParty(playtest_, scenes_), scene);
        }
    }

    void add(const Click& click, std::uint32_t heldItem) {
        const Scene& scene = scenes_.scenes[click.scene];
        const Facing side = scene.hotspots[click.hotspot].side;
        const std::vector<HotspotBox> boxes = hotspotBoxes(dungeon_, scene, side, window_);
        const Point grip = std::ranges::find(boxes, click.hotspot, &HotspotBox::hotspot)->grip;
        play(playtest_, scenes_, click);
        const Hotspot& hotspot = scene.hotspots[click.hotspot];
        const bool hasMoved = playtest_.isWon() || sceneOfParty(playtest_, scenes_) != click.scene;
        nlohmann::json step = standing();
        step.update({{"side", nameOfSide(side)},
                     {"x", grip.x},
                     {"y", grip.y},
                     {"item", heldItem == none ? "" : dungeon_.items[heldItem].id.text()},
                     {"scene", pathOf(hasMoved ? hotspot.target : click.scene)},
                     {"view", nameOfSide(hasMoved ? hotspot.arrival : side)},
                     {"saves", click.action.has_value()}});
        steps_.push_back(std::move(step));
    }

    nlohmann::json standing() const {
        const ViewState state = viewStateOf(playtest_);
        std::vector<std::string> gates;
        std::ranges::transform(state.gates, std::back_inserter(gates), wordForPose);
        std::vector<std::string> fixtures;
        for (const std::uint32_t index : indexesOf(state.fixtures)) {
            // The tile game also springs traps and finds switches in passing.
            const Fixture& what = dungeon_.fixtures[index].what;
            const bool differs =
                what.kind == FixtureKind::Trap || (what.hidden && state.fixtures[index].kind == Pose::Kind::Idle);
            fixtures.push_back(differs ? "" : wordForPose(state.fixtures[index]));
        }
        std::vector<std::string> carried;
        for (const auto& [item, count] : playtest_.inventory()) {
            carried.insert(carried.end(), count, dungeon_.items[item].id.text());
        }
        return {{"gates", gates}, {"fixtures", fixtures}, {"carried", carried}};
    }

    const Dungeon& dungeon_;
    Scenes scenes_;
    Playtest playtest_;
    std::string folder_;
    Size window_;
    nlohmann::json steps_ = nlohmann::json::array();
    int refusals_ = 0;
};

} // namespace

nlohmann::json clickScript(const Outcome& outcome, const Route& route, const std::string& folder, Size window) {
    return ClickScript(outcome, folder, window).of(route);
}

} // namespace warren::test
