#include "plugins/tiled/tiled_plugin.h"

#include "core/art/key_marks.h"
#include "core/extension/exporter.h"
#include "core/play/buckets.h"
#include "editor/pixels/sheet_files.h"
#include "plugins/tiled/map_builder.h"
#include "plugins/tiled/tmj_writer.h"

namespace warren {
namespace {

/// All that differs between TMX and TMJ.
struct TiledDialect {
    std::string id;
    std::string name;
    std::string audience;
    std::string tilesetEnding;
    bool embedsByDefault = false;
    std::string (*mapText)(const tiled::Map&, tiled::Encoding) = nullptr;
    std::string (*tilesetText)(const tiled::MapTileset&) = nullptr;
};

class TiledExporter final : public Exporter {
public:
    explicit TiledExporter(TiledDialect dialect) : dialect_(std::move(dialect)) {}

    ExporterInfo info() const override {
        return {
            dialect_.id,
            dialect_.name,
            "A map for each floor, with tile layers, collision shapes, and objects for rooms, doors and fixtures. " +
                dialect_.audience,
            {{"encoding",
              "Tile data",
              "Every loader reads csv; zlib is far smaller.",
              std::string("csv"),
              {"csv", "zlib"}},
             {"embed_tilesets", "Embed tilesets", "Describe the tilesets in each map, not in files of their own.",
              dialect_.embedsByDefault}}};
    }

    ExportResult run(const ExportInput& input) const override {
        const std::vector<FloorPlan> plans = floorPlansOf(input.dungeon);
        if (const auto fault = gridFault(plans)) {
            return std::unexpected(*fault);
        }
        const ArtKit kit = kitFor(input.dungeon);
        const auto encoding =
            input.option<std::string>("encoding") == "zlib" ? tiled::Encoding::Zlib : tiled::Encoding::Csv;
        const std::string tilesetEnding = input.option<bool>("embed_tilesets") ? "" : dialect_.tilesetEnding;
        return sheetFiles(input.project(), kit).transform([&](std::vector<SheetFile> sheets) {
            const tiled::MapBuilder builder(input.dungeon, plans, kit, std::move(sheets), '.' + dialect_.id,
                                            tilesetEnding);
            Exported exported;
            for (const std::uint32_t floor : indexesOf(plans)) {
                exported.files.push_back({builder.fileOf(floor), dialect_.mapText(builder.mapOf(floor), encoding)});
            }
            for (const tiled::MapTileset& tileset : builder.tilesets()) {
                exported.files.push_back({tileset.image, tileset.sheet->png});
                if (!tileset.file.empty()) {
                    exported.files.push_back({tileset.file, dialect_.tilesetText(tileset)});
                }
            }
            return exported;
        });
    }

private:
    TiledDialect dialect_;
};

} // namespace

void TiledPlugin::addTo(Registry& registry) const {
    registry.add(std::make_shared<const TiledExporter>(TiledDialect{"tmx", "Tiled TMX, also for Unity",
                                                                    "Unity reads it through SuperTiled2Unity.", ".tsx",
                                                                    false, tiled::tmxText, tiled::tsxText}));
    registry.add(std::make_shared<const TiledExporter>(TiledDialect{"tmj", "Tiled TMJ",
                                                                    "This is Tiled's JSON form, which suits web games.",
                                                                    ".tsj", true, tiled::tmjText, tiled::tsjText}));
}

} // namespace warren
