#include "plugins/godot/game_files.h"

#include "core/playtest/saved_game.h"
#include "plugins/godot/floor_scene.h"

#include <QDir>
#include <QDirIterator>
#include <QResource>

#include <fmt/ranges.h>

namespace warren::godot {
namespace {

constexpr auto dungeonScenePath = "dungeon.tscn";

std::vector<std::string> itemsThatAre(const Dungeon& dungeon, bool Item::* quality) {
    std::vector<std::string> ids;
    for (const Item& item : dungeon.items) {
        if (item.*quality) {
            ids.push_back(item.id.text());
        }
    }
    return ids;
}

} // namespace

ExportedFile dungeonScene(const Dungeon& dungeon, const std::vector<FloorPlan>& plans) {
    SceneText scene;
    scene.beginNode("Dungeon", "Node2D");
    scene.set("script", scene.external("Script", "dungeon.gd"));
    std::vector<std::string> floors;
    floors.reserve(plans.size());
    for (const FloorPlan& plan : plans) {
        floors.push_back(scene.external("PackedScene", floorPathOf(plan)).spelling);
    }
    scene.set("floors", Value{fmt::format("Array[PackedScene]([{}])", fmt::join(floors, ", "))});
    scene.set("heavy_items", itemsThatAre(dungeon, &Item::heavy));
    scene.set("consumed_items", itemsThatAre(dungeon, &Item::consumed));
    scene.set("signature", signatureOf(dungeon));
    return {dungeonScenePath, scene.asScene()};
}

ExportedFile playScene(ArtTile party, const Atlas& atlas, const Options& options) {
    SceneText scene;
    scene.beginNode("Play", "Node2D");
    scene.set("texture_filter", nearestFilter);
    scene.set("script", scene.external("Script", "play.gd"));
    scene.beginInstance("Dungeon", scene.external("PackedScene", std::string("../") + dungeonScenePath), ".", "party");
    scene.set("party", nodePathOf("../Party"));
    scene.beginInstance("Party", scene.external("PackedScene", "party.tscn"), ".");
    scene.set("collision_mask", options.wallMask | options.pitMask);
    scene.set("tile_size", atlas.cellPixels());
    atlas.addSprite(scene, "Sprite", "Party", party);
    scene.beginInstance("Hud", scene.external("PackedScene", "hud.tscn"), ".");
    return {playScenePath, scene.asScene()};
}

std::vector<ExportedFile> runtimeFiles() {
    const QDir root(QStringLiteral(":/godot"));
    std::vector<ExportedFile> files;
    for (QDirIterator walk(root.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        const QString path = walk.next();
        files.push_back({root.relativeFilePath(path).toStdString(), QResource(path).uncompressedData().toStdString()});
    }
    std::ranges::sort(files, {}, &ExportedFile::path);
    return files;
}

std::string projectSettings(const Project& project, const Options& options) {
    return fmt::format(R"(config_version=5

[application]

config/name={}
run/main_scene={}

[display]

window/stretch/mode="canvas_items"
window/stretch/aspect="expand"

[rendering]

renderer/rendering_method="gl_compatibility"
renderer/rendering_method.mobile="gl_compatibility"
environment/defaults/default_clear_color=Color(0.04, 0.04, 0.06, 1)
)",
                       literalOf(project.name.empty() ? "Dungeon" : project.name).spelling,
                       literalOf(fmt::format("res://{}/{}", options.folder, playScenePath)).spelling);
}

} // namespace warren::godot
