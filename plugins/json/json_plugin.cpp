#include "plugins/json/json_plugin.h"

#include "core/art/key_marks.h"
#include "core/art/sprites.h"
#include "core/export/names.h"
#include "core/export/number_text.h"
#include "core/export/tile_files.h"
#include "core/extension/exporter.h"
#include "core/io/json_formatting.h"
#include "core/io/json_values.h"
#include "core/io/layout_file.h"
#include "core/play/buckets.h"
#include "core/play/play_wording.h"
#include "editor/pixels/sheet_files.h"

#include <QResource>

#include <set>

namespace warren {
namespace {

using Json = keys::OrderedJson;
using keys::toJson;

constexpr auto schemaFile = "layout.schema.json";

template <class Part>
Json idsOf(const std::vector<Part>& parts, const auto& indexes) {
    Json ids = Json::array();
    for (const std::uint32_t index : indexes) {
        ids.push_back(parts[index].id);
    }
    return ids;
}

void addPlan(Json& floor, const FloorPlan& plan) {
    for (const std::uint32_t index : indexesOf(plan.rooms)) {
        const PlanRoom& room = plan.rooms[index];
        std::set<std::uint32_t> neighbours;
        for (const std::uint32_t door : room.doors) {
            neighbours.insert(plan.doors[door].roomBeyond(index));
        }
        floor["rooms"][index].update({{"outline", toJson(room.outline)},
                                      {"neighbours", idsOf(plan.rooms, neighbours)},
                                      {"doors", idsOf(plan.doors, room.doors)}});
    }
    for (const std::uint32_t index : indexesOf(plan.doors)) {
        const PlanDoor& door = plan.doors[index];
        floor["doors"][index].update(
            {{"id", door.id}, {"facing", toJson(door.facing)}, {"worked_by", idsOf(plan.fixtures, door.workedBy)}});
    }
    for (const std::uint32_t index : indexesOf(plan.fixtures)) {
        floor["fixtures"][index]["id"] = plan.fixtures[index].id;
    }
    floor.update({{"x", plan.bounds.left},
                  {"y", plan.bounds.top},
                  {"width", plan.bounds.width()},
                  {"height", plan.bounds.height()}});
}

Json stepJson(const Dungeon& dungeon, const std::vector<FloorPlan>& plans, const RouteStep& step) {
    constexpr auto verbs = wordList("take", "press", "pull", "fit", "unlock", "drop", "lift", "cross", "finish");
    const Action& action = step.action;
    const Region& region = dungeon.regions[step.region];
    const FloorPlan& plan = plans[region.floor];
    Json json{{"action", verbs[static_cast<std::size_t>(action.verb)]},
              {"floor", plan.id.text()},
              {"room", plan.rooms[region.room].id}};
    if (action.verb == Verb::Unlock || action.verb == Verb::Cross) {
        json["door"] = plan.doors[dungeon.gates[action.target].door].id;
    } else if (action.verb != Verb::Finish) {
        json["fixture"] = std::ranges::lower_bound(plan.fixtures, action.target, {}, &PlanFixture::source)->id;
    }
    if (action.verb == Verb::Drop) {
        json["item"] = dungeon.items[action.item].id.text();
    }
    json["text"] = phraseOf(dungeon, action);
    return json;
}

/// `ids` is null without art.
void addLooks(Json& floor, const Dungeon& dungeon, const FloorPlan& plan, const std::vector<Sprite>& sprites,
              const GlobalTileIds* ids) {
    const std::vector<std::optional<KeyMark>> marks = keyMarksOf(dungeon);
    for (const Sprite& sprite : sprites) {
        if (sprite.gate == none && sprite.fixture == none) {
            continue;
        }
        const auto fixture = std::ranges::lower_bound(plan.fixtures, sprite.fixture, {}, &PlanFixture::source);
        Json& json = sprite.gate != none ? floor["doors"][dungeon.gates[sprite.gate].door]
                                         : floor["fixtures"][static_cast<std::size_t>(fixture - plan.fixtures.begin())];
        if (sprite.item != none && marks[sprite.item]) {
            json["colour"] = toJson(marks[sprite.item]->colour);
        }
        if (ids != nullptr) {
            json["tile"] = ids->of(sprite.tile);
        }
    }
}

Json layersJson(const FloorArt& art, const GlobalTileIds& ids) {
    Json layers = Json::array();
    for (const TileLayer& layer : art.layers) {
        Json& json =
            layers.emplace_back(Json{{"name", layer.name}, {"opacity", layer.opacity}, {"above", layer.isAbove}});
        json["data"] = spelledJson(numberList(ids.of(layer.tiles)));
    }
    return layers;
}

void addTilesets(Json& document, const std::vector<SheetFile>& sheets, std::vector<ExportedFile>& files) {
    const GlobalTileIds ids(sheets);
    const std::vector<std::string> paths = sheetPaths(sheets);
    for (const std::uint32_t index : indexesOf(sheets)) {
        const SheetFile& sheet = sheets[index];
        files.push_back({paths[index] + ".png", sheet.png});
        document["tilesets"].push_back({{"id", sheet.name},
                                        {"image", files.back().path},
                                        {"first_tile", ids.firstOf(index)},
                                        {"tile_width", sheet.tileSize.width},
                                        {"tile_height", sheet.tileSize.height},
                                        {"columns", sheet.columns},
                                        {"rows", sheet.rows},
                                        {"margin", sheet.margin},
                                        {"spacing", sheet.spacing},
                                        {"offset", toJson(sheet.offset)}});
    }
}

class JsonExporter final : public Exporter {
public:
    ExporterInfo info() const override {
        return {"json",
                "JSON, for your own engine",
                "One file with every floor's tiles, room outlines, doors, fixtures and wiring, and the winning route. "
                "Its schema is written beside it.",
                {{"art", "Tile art", "Add the tile layers and their images.", true}}};
    }

    ExportResult run(const ExportInput& input) const override {
        const Layout& layout = input.dungeon.layout;
        const std::vector<FloorPlan> plans = floorPlansOf(input.dungeon);
        if (const auto fault = gridFault(plans)) {
            return std::unexpected(*fault);
        }
        const bool withArt = input.option<bool>("art");
        const ArtKit kit = kitFor(input.dungeon);
        const auto sheets = withArt ? sheetFiles(input.project(), kit) : std::vector<SheetFile>();
        if (!sheets) {
            return std::unexpected(sheets.error());
        }
        Exported exported{
            {{safeFileName(input.project().name, "dungeon") + ".json"},
             {schemaFile, QResource(QString(":/schema/") + schemaFile).uncompressedData().toStdString()}}};
        // Adding a key to an ordered object may copy all the others, so the floors go in last.
        Json document = layoutDocument(input.dungeon, input.reach);
        Json floors = std::move(document["floors"]);
        document.erase("floors");
        document.update({{"name", input.project().name}, {"tile_metres", input.project().tileMetres}});
        if (withArt) {
            document["tile_pixels"] = kit.cellPixels();
            addTilesets(document, *sheets, exported.files);
        }
        if (input.reach) {
            Json& route = document["reach"]["route"] = Json::array();
            for (const RouteStep& step : input.reach->winning) {
                route.push_back(stepJson(input.dungeon, plans, step));
            }
        }
        const GlobalTileIds ids(*sheets);
        for (const std::uint32_t floor : indexesOf(plans)) {
            const FloorArt art = floorArt(kit, *layout.catalogue, layout.floors[floor]);
            addPlan(floors[floor], plans[floor]);
            addLooks(floors[floor], input.dungeon, plans[floor], spritesOf(kit, input.dungeon, floor),
                     withArt ? &ids : nullptr);
            floors[floor]["tiles"] = toJson(art.kinds);
            if (withArt) {
                floors[floor]["layers"] = layersJson(art, ids);
            }
        }
        document["floors"] = std::move(floors);
        exported.files.front().bytes = formatJson(document);
        return exported;
    }
};

} // namespace

void JsonPlugin::addTo(Registry& registry) const {
    registry.add(std::make_shared<const JsonExporter>());
}

} // namespace warren
