#include "plugins/ldtk/ldtk_plugin.h"

#include "core/art/key_marks.h"
#include "core/export/tile_files.h"
#include "core/extension/exporter.h"
#include "core/play/buckets.h"
#include "editor/pixels/sheet_files.h"
#include "plugins/ldtk/levels.h"

namespace warren {
namespace ldtk {
namespace {

Exported projectFiles(const Dungeon& dungeon, const std::vector<FloorPlan>& plans, const ArtKit& kit,
                      const std::vector<SheetFile>& sheets) {
    const std::string& name = dungeon.layout.project().name;
    const std::string stem = safeFileName(name, "dungeon");
    std::vector<FloorArt> art;
    art.reserve(plans.size());
    for (const FloorLayout& floor : dungeon.layout.floors) {
        art.push_back(floorArt(kit, *dungeon.layout.catalogue, floor));
    }
    std::vector<std::string> images = sheetPaths(sheets);
    std::ranges::for_each(images, [](std::string& path) { path += ".png"; });
    images.push_back("tilesets/" + stem + ".atlas.png");

    World world{plans, sheets, kit.cellPixels(), QUuid::createUuidV5({}, QByteArray::fromStdString("warren " + name))};
    const Entities entities(world, mapObjectsOf(dungeon, plans, kit));
    Levels levels(world, art, entities, images);
    std::string text;
    constexpr std::size_t headBytes = 1U << 17U;
    text.reserve(headBytes + levels.length());
    levels.write(text);
    Json definitions{{"layers", levels.layerDefinitions()}, {"entities", entities.definitions()},
                     {"tilesets", Json::array()},           {"enums", Json::array()},
                     {"externalEnums", Json::array()},      {"levelFields", Json::array()}};

    Exported exported{{{stem + ".ldtk"}}};
    UniqueNames identifiers;
    const auto addTileset = [&](std::size_t index, const SheetFile& sheet) {
        definitions["tilesets"].push_back(tilesetDefinition(
            static_cast<int>(index) + 1, identifiers.take(safeIdentifier(sheet.name, "tiles")), sheet, images[index]));
        exported.files.push_back({images[index], sheet.png});
    };
    for (const std::uint32_t index : indexesOf(sheets)) {
        if (levels.uses(index)) {
            addTileset(index, sheets[index]);
        }
    }
    addTileset(sheets.size(), world.atlas.file());

    Json project = projectSettings(kit.cellPixels());
    project.update({{"iid", world.iid({"project"})}, {"dummyWorldIid", world.worldIid()}, {"nextUid", world.newUid()}});
    project["defs"] = std::move(definitions);
    std::string head;
    openObject(head, project, "levels");
    text.insert(0, head).push_back('}');
    exported.files.front().bytes = std::move(text);
    return exported;
}

class LdtkExporter final : public Exporter {
public:
    ExporterInfo info() const override {
        return {"ldtk", "LDtk",
                "One project with a level for each floor: an IntGrid of walls, floors and pits, the tile layers, and "
                "entities that refer to each other."};
    }

    ExportResult run(const ExportInput& input) const override {
        const std::vector<FloorPlan> plans = floorPlansOf(input.dungeon);
        if (const auto fault = gridFault(plans)) {
            return std::unexpected(*fault);
        }
        const ArtKit kit = kitFor(input.dungeon);
        return sheetFiles(input.project(), kit).transform([&](const std::vector<SheetFile>& sheets) {
            return projectFiles(input.dungeon, plans, kit, sheets);
        });
    }
};

} // namespace
} // namespace ldtk

void LdtkPlugin::addTo(Registry& registry) const {
    registry.add(std::make_shared<const ldtk::LdtkExporter>());
}

} // namespace warren
