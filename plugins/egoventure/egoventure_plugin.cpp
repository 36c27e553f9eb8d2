#include "plugins/egoventure/egoventure_plugin.h"

#include "plugins/egoventure/dungeon_files.h"
#include "plugins/egoventure/room_scene.h"

namespace warren {
namespace egoventure {
namespace {

/// Makes every room and item, and gives the rooms' part of the cache map.
CacheMap makeRoomsAndItems(const GamePlan& plan, BatchRunner& batches) {
    std::vector<CacheEntry> entries(plan.scenes.scenes.size());
    batches.run(entries.size() + plan.dungeon.items.size(), [&](std::size_t batch) {
        if (batch >= entries.size()) {
            return itemFiles(plan, static_cast<std::uint32_t>(batch - entries.size()));
        }
        RoomFiles room = roomFiles(plan, static_cast<std::uint32_t>(batch));
        entries[batch] = std::move(room.cache);
        return std::move(room.files);
    });
    CacheMap map;
    for (const std::uint32_t scene : indexesOf(entries)) {
        map[resourcePath(plan.scenePath(scene))] = std::move(entries[scene]);
    }
    return map;
}

class EgoVentureExporter final : public Exporter {
public:
    ExporterInfo info() const override {
        return {"egoventure", "EgoVenture",
                "A first-person game of four-sided scenes, for the EgoVenture addon of Godot 3. Choose your game's "
                "folder, or a copy of the EgoVenture game template.",
                offeredOptions()};
    }

    std::string manifestFolder(const Fields& options) const override {
        return std::get<std::string>(options.at(folderOption));
    }

    ExportResult run(const ExportInput& input) const override {
        const auto setup = setupOf(input);
        if (!setup) {
            return std::unexpected(setup.error());
        }
        // Whatever is wrong with the game is said before the slow part.
        if (ExportResult trial = gameFiles(input.target, *setup, {}); !trial) {
            return trial;
        }
        Scenes scenes = scenesOf(input.dungeon, input.control);
        if (scenes.scenes.empty()) {
            return std::unexpected("The project has no room to stand in.");
        }
        const GamePlan plan(input.dungeon, *setup, std::move(scenes));
        return gameFiles(input.target, *setup, makeRoomsAndItems(plan, input.batches))
            .transform([&](Exported exported) {
                const std::vector<ExportedFile> shared = dungeonFiles(plan);
                exported.files.insert(exported.files.begin(), shared.begin(), shared.end());
                if (!input.dungeon.isPlayable()) {
                    exported.warnings.emplace_back("No scene ends the game until every floor has a start and a goal.");
                }
                return exported;
            });
    }

private:
    static ExportResult gameFiles(const TargetFolder& game, const GameSetup& setup, CacheMap rooms) {
        const auto own = ownCacheMap(game, setup);
        if (!own) {
            return std::unexpected(own.error());
        }
        return scriptAdditions(game, setup).transform([&](Exported exported) {
            if (const auto warning = cacheWarning(game, rooms)) {
                exported.warnings.push_back(*warning);
            }
            rooms.insert(own->begin(), own->end());
            exported.files.push_back(cacheMapFile(rooms));
            return exported;
        });
    }
};

} // namespace
} // namespace egoventure

void EgoVenturePlugin::addTo(Registry& registry) const {
    registry.add(std::make_shared<const egoventure::EgoVentureExporter>());
}

} // namespace warren
