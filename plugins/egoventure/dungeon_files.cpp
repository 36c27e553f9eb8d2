#include "plugins/egoventure/dungeon_files.h"

#include "core/export/godot_text.h"
#include "core/model/keywords.h"
#include "core/playtest/saved_game.h"
#include "editor/pixels/image_encoding.h"
#include "editor/pixels/view_pixels.h"

#include <QResource>

namespace warren::egoventure {
namespace {

template <class Enum>
FieldValue wordOf(Enum value) {
    return std::string(keywordOf(value));
}

ExportedFile dungeonResource(const GamePlan& plan) {
    const Dungeon& dungeon = plan.dungeon;
    godot::SceneText text(godot::Version::Three);
    std::vector<Fields> gates;
    gates.reserve(dungeon.gates.size());
    for (const Gate& gate : dungeon.gates) {
        gates.push_back({{"kind", wordOf(gate.kind)}, {"key", scriptIndex(gate.key)}});
    }
    std::vector<Fields> fixtures;
    fixtures.reserve(dungeon.fixtures.size());
    for (const PlacedFixture& fixture : dungeon.fixtures) {
        fixtures.push_back({{"kind", wordOf(fixture.what.kind)},
                            {"mode", wordOf(fixture.what.mode)},
                            {"effect", wordOf(fixture.what.effect)},
                            {"hidden", fixture.what.hidden},
                            {"item", scriptIndex(fixture.item)},
                            {"gate", scriptIndex(fixture.gate)}});
    }
    std::vector<godot::Value> items;
    std::vector<int> consumed;
    for (const std::uint32_t item : indexesOf(dungeon.items)) {
        items.push_back(text.external("Resource", resourcePath(plan.itemPath(item))));
        if (dungeon.items[item].consumed) {
            consumed.push_back(static_cast<int>(item));
        }
    }
    text.beginResource();
    text.set("script", text.external("Script", resourcePath(plan.setup.inFolder("dungeon.gd"))));
    text.set("state_variable", plan.setup.stateVariable());
    text.set("signature", signatureOf(dungeon));
    text.set("gates", godot::arrayOf(gates));
    text.set("fixtures", godot::arrayOf(fixtures));
    text.set("items", godot::arrayOf(items));
    text.set("consumed_items", godot::arrayOf(consumed));
    return {plan.dungeonPath(), text.asResource("Resource")};
}

ExportedFile startScene(const GamePlan& plan) {
    const std::uint32_t first = plan.scenes.start;
    godot::SceneText text(godot::Version::Three);
    text.beginNode("Start", "Node");
    text.set("script", text.external("Script", resourcePath(plan.setup.inFolder("start.gd"))));
    text.set("first_scene", resourcePath(plan.scenePath(first)));
    text.set("view", nameOfSide(plan.scenes.opening));
    text.set("location", plan.locationOf(first));
    return {plan.setup.inFolder("start.tscn"), text.asScene()};
}

} // namespace

std::vector<ExportedFile> dungeonFiles(const GamePlan& plan) {
    std::vector<ExportedFile> files{startScene(plan), dungeonResource(plan)};
    for (const char* script : {"dungeon.gd", "room.gd", "start.gd"}) {
        const QResource source(QStringLiteral(":/egoventure/") + script);
        files.push_back({plan.setup.inFolder(script), source.uncompressedData().toStdString()});
    }
    return files;
}

std::vector<ExportedFile> itemFiles(const GamePlan& plan, std::uint32_t item) {
    const Item& what = plan.dungeon.items[item];
    std::vector<ExportedFile> files;
    godot::SceneText text(godot::Version::Three);
    text.beginResource();
    text.set("script", text.external("Script", resourcePath("addons/egoventure/resources/inventory_item.gd")));
    text.set("title", what.id.text());
    text.set("description", what.id.text() + (what.heavy ? " (heavy)" : ""));
    // The usual one fits the inventory bar. As a cursor, it grows over whatever takes the item.
    const int height = plan.setup.window.height;
    for (const auto& [look, side] :
         {std::pair("normal", height / 15), std::pair("active", height / 12), std::pair("big", height / 3)}) {
        const std::string path = plan.itemStem(item) + '-' + look + ".png";
        text.set(std::string("image_") + look, text.external("Texture", resourcePath(path)));
        files.push_back({path, pngOf(imageOf(plan.renderer.iconOf(item, side), false)), FilePolicy::Placeholder});
    }
    files.push_back({plan.itemPath(item), text.asResource("Resource"), FilePolicy::Placeholder});
    return files;
}

} // namespace warren::egoventure
