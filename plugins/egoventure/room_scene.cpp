#include "plugins/egoventure/room_scene.h"

#include "core/export/godot_text.h"
#include "core/export/names.h"
#include "core/first_person/hotspot_boxes.h"
#include "editor/pixels/image_encoding.h"
#include "editor/pixels/view_pixels.h"

#include <fmt/ranges.h>

#include <set>

namespace warren::egoventure {
namespace {

/// The addon's `Cursors.Type`.
enum class Cursor : std::uint8_t { Forward = 1, Up = 5, Down = 6, Look = 8, Hand = 12 };

/// In the order of `Pose::Kind`.
constexpr std::array poseNames{"absent", "open", "shut", "disguised", "idle", "used"};

/// The room lays its sides round the origin, like an opened box.
Point cornerOf(Facing side, Size window) {
    const Point step = stepTowards(side);
    return {step.x * window.width, step.y * window.height};
}

class RoomWriter {
public:
    RoomWriter(const GamePlan& plan, std::uint32_t scene)
        : plan_(plan), index_(scene), scene_(plan.scenes.scenes[scene]), window_(plan.setup.window) {}

    RoomFiles write() && {
        files_.push_back({plan_.scenePath(index_)});
        text_.beginNode(scene_.name, "Node2D");
        text_.set("script", external("Script", plan_.setup.inFolder("room.gd")));
        text_.set("dungeon", external("Resource", plan_.dungeonPath()));
        text_.set("location", plan_.locationOf(index_));
        text_.set("is_goal", scene_.isGoal);
        text_.beginInstance("Room", external("PackedScene", "addons/egoventure/nodes/four_side_room.tscn"), ".");
        for (const Facing side : allFacings) {
            text_.set(fmt::format("{}_texture", nameOfSide(side)), external("Texture", basePath(side)));
        }
        for (const Facing side : allFacings) {
            addPictures(side);
        }
        for (const Facing side : allFacings) {
            for (const HotspotBox& box : hotspotBoxes(plan_.dungeon, scene_, side, window_)) {
                addHotspots(scene_.hotspots[box.hotspot], box.box + cornerOf(side, window_));
            }
        }
        files_.front().bytes = text_.asScene();
        return {std::move(files_), {textureBytes_ / 1024, {neighbours_.begin(), neighbours_.end()}}};
    }

private:
    godot::Value external(std::string_view type, std::string_view path) {
        return text_.external(type, resourcePath(path));
    }

    std::string basePath(Facing side) const {
        return plan_.pictureStem(index_, side) + '.' + plan_.setup.pictureEnding;
    }

    void addPictures(Facing side) {
        LayeredView view = plan_.renderer.renderLayers(cameraOf(scene_, side), window_);
        textureBytes_ += view.base.pixels.size() * 3;
        QImage base = imageOf(std::move(view.base), true);
        files_.push_back({basePath(side),
                          plan_.setup.pictureEnding == "png" ? pngOf(std::move(base)) : jpegOf(std::move(base)),
                          FilePolicy::Placeholder});
        if (files_.back().bytes.empty()) {
            throw std::runtime_error("Qt's JPEG plugin is missing. Install it, or export with pictures=png.");
        }
        for (Patch& patch : view.patches) {
            addPatch(side, std::move(patch));
        }
    }

    void addPatch(Facing side, Patch patch) {
        const bool isGate = patch.thing.kind == Thing::Kind::Gate;
        const std::string pose = poseNames.at(static_cast<std::size_t>(patch.pose.kind)) +
                                 (patch.pose.item == none ? "" : std::to_string(patch.pose.item));
        const std::string name = names_.take(
            fmt::format("{}_{}{}_{}", nameOfSide(side), isGate ? "door" : "fixture", patch.thing.index, pose));
        const std::string path = plan_.pictureStem(index_, side) + name.substr(nameOfSide(side).size()) + ".png";
        const Point at = cornerOf(side, window_) + patch.at;
        text_.beginNode(name, "Sprite", ".");
        text_.set("visible", plan_.atStart.poseOf(patch.thing) == patch.pose);
        text_.set("position", godot::vectorOf(at.x, at.y));
        text_.set("texture", external("Texture", path));
        text_.set("centered", false);
        text_.set("__meta__", Fields{{isGate ? "gate" : "fixture", scriptIndex(patch.thing.index)}, {"pose", pose}});
        textureBytes_ += patch.picture.pixels.size() * 4;
        files_.push_back({path, pngOf(imageOf(std::move(patch.picture), false)), FilePolicy::Placeholder});
    }

    void addHotspots(const Hotspot& hotspot, Box box) {
        if (scene_.isGoal) {
            return;
        }
        if (hotspot.target != none && hotspot.kind != HotspotKind::Look) {
            if (hotspot.gate != none) {
                addLock(hotspot, box);
            }
            addMove(hotspot, box);
        } else if (hotspot.kind == HotspotKind::Fixture) {
            addFixture(hotspot, box);
        } else if (hotspot.door != none) {
            begin("barred", "hotspot", hotspot, box);
            setCursor(Cursor::Look);
            text_.set("show_indicator", false);
        }
    }

    void addMove(const Hotspot& hotspot, Box box) {
        const Scene& target = plan_.scenes.scenes[hotspot.target];
        const std::string path = resourcePath(plan_.scenePath(hotspot.target));
        const bool leavesLocation = target.location != scene_.location;
        begin("move", leavesLocation ? "map_hotspot" : "walk_hotspot", hotspot, box);
        setCursor(target.floor == scene_.floor  ? Cursor::Forward
                  : target.floor > scene_.floor ? Cursor::Down
                                                : Cursor::Up);
        text_.set("target_scene", path);
        text_.set("target_view", nameOfSide(hotspot.arrival));
        if (leavesLocation) {
            text_.set("location", plan_.locationOf(hotspot.target));
        } else {
            // A map hotspot does its own preloading, so the addon leaves it out of the cache map too.
            neighbours_.insert(path);
        }
    }

    /// Stands in for the move while the door is shut.
    void addLock(const Hotspot& hotspot, Box box) {
        const Gate& gate = plan_.dungeon.gates[hotspot.gate];
        const auto worksIt = [&](const PlacedFixture& fixture) { return fixture.gate == hotspot.gate; };
        if (gate.key != none) {
            begin("lock", "trigger_hotspot", hotspot, box);
            setItems({gate.key});
        } else if (!gate.beginsOpen() || std::ranges::any_of(plan_.dungeon.fixtures, worksIt)) {
            begin("lock", "hotspot", hotspot, box);
            setCursor(Cursor::Look);
        }
    }

    void addFixture(const Hotspot& hotspot, Box box) {
        const PlacedFixture& fixture = plan_.dungeon.fixtures[hotspot.fixture];
        const bool isHoldPlate = fixture.isPlate(PlateMode::Hold);
        if (!isHoldPlate && fixture.what.kind != FixtureKind::ItemSocket) {
            begin("fixture", "hotspot", hotspot, box);
            setCursor(Cursor::Hand);
            return;
        }
        std::vector<std::uint32_t> items;
        for (const std::uint32_t item : indexesOf(plan_.dungeon.items)) {
            if (isHoldPlate ? plan_.dungeon.items[item].heavy : item == fixture.item) {
                items.push_back(item);
            }
        }
        begin("fixture", "trigger_hotspot", hotspot, box);
        setItems(items);
    }

    /// room.gd reads the role and the rest from the node's metadata.
    void begin(std::string_view role, std::string_view script, const Hotspot& hotspot, Box box) {
        text_.beginNode(names_.take(fmt::format("{}_{}", nameOfSide(hotspot.side), role)), "TextureButton", ".");
        text_.set("margin_left", static_cast<double>(box.left));
        text_.set("margin_top", static_cast<double>(box.top));
        text_.set("margin_right", box.right + 1.0);
        text_.set("margin_bottom", box.bottom + 1.0);
        text_.set("script", external("Script", fmt::format("addons/egoventure/nodes/hotspots/{}.gd", script)));
        text_.set("__meta__",
                  godot::Value{fmt::format(R"({{"role": "{}", "side": "{}", "gate": {}, "fixture": {}, )"
                                           R"("plates_before": [{}], "plates_beyond": [{}]}})",
                                           role, nameOfSide(hotspot.side), scriptIndex(hotspot.gate),
                                           scriptIndex(hotspot.fixture), fmt::join(hotspot.platesBefore, ", "),
                                           fmt::join(hotspot.platesBeyond, ", "))});
    }

    void setCursor(Cursor cursor) { text_.set("cursor_type", static_cast<int>(cursor)); }

    void setItems(const std::vector<std::uint32_t>& items) {
        std::vector<godot::Value> resources;
        resources.reserve(items.size());
        for (const std::uint32_t item : items) {
            resources.push_back(external("Resource", plan_.itemPath(item)));
        }
        text_.set("valid_inventory_items", godot::arrayOf(resources));
    }

    const GamePlan& plan_;
    std::uint32_t index_;
    const Scene& scene_;
    Size window_;
    godot::SceneText text_{godot::Version::Three};
    UniqueNames names_;
    std::vector<ExportedFile> files_;
    std::set<std::string> neighbours_;
    std::size_t textureBytes_ = 0;
};

} // namespace

RoomFiles roomFiles(const GamePlan& plan, std::uint32_t scene) {
    return RoomWriter(plan, scene).write();
}

} // namespace warren::egoventure
