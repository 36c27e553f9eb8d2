#include "plugins/godot/godot_plugin.h"

#include "core/art/key_marks.h"
#include "core/art/sprites.h"
#include "core/export/tile_files.h"
#include "core/problems/wording.h"
#include "editor/pixels/sheet_files.h"
#include "plugins/godot/floor_scene.h"
#include "plugins/godot/game_files.h"

namespace warren {
namespace godot {
namespace {

constexpr auto projectFileName = "project.godot";
/// A TileMapLayer stores its cells in 16 bits.
constexpr Box tileMapReach{INT16_MIN, INT16_MIN, INT16_MAX, INT16_MAX};

/// Warren's own folder does not count, so that an export mends a project whose file was deleted.
bool isEmptyTarget(const TargetFolder& target, const Options& options) {
    const std::vector<std::string> entries = target.list("");
    return entries.empty() ||
           (entries == std::vector{options.folder} && target.wasExported(options.folder + '/' + playScenePath));
}

std::vector<std::string> warningsFor(const ExportInput& input, const Options& options) {
    std::vector<std::string> warnings;
    if (!input.dungeon.isPlayable()) {
        warnings.emplace_back("The game cannot be won until every floor has a start room and a goal room.");
    }
    const bool isEmpty = isEmptyTarget(input.target, options);
    if (!isEmpty && !input.target.contains(projectFileName)) {
        warnings.push_back(fmt::format("The folder is neither empty nor a Godot project, so no {} was written. '{}' "
                                       "works wherever it lies inside a project.",
                                       projectFileName, options.folder));
        return warnings;
    }
    for (const auto& [kind, path] : options.scenes) {
        if (!input.target.contains(path.substr(std::string_view("res://").size()))) {
            warnings.push_back(fmt::format("The project has no {}, which '{}_scene' names. Floors that use it will "
                                           "not load without it.",
                                           path, kind));
        }
    }
    return warnings;
}

class GodotExporter final : public Exporter {
public:
    ExporterInfo info() const override {
        return {"godot", "Godot 4",
                "Scenes and scripts for Godot 4.3 or later. An empty folder becomes a project that plays at once; an "
                "existing project gains one subfolder.",
                offeredOptions()};
    }

    std::string manifestFolder(const Fields& options) const override {
        return std::get<std::string>(options.at(folderOption));
    }

    ExportResult run(const ExportInput& input) const override {
        const auto options = optionsOf(input);
        if (!options) {
            return std::unexpected(options.error());
        }
        const std::vector<FloorPlan> plans = floorPlansOf(input.dungeon);
        if (const auto fault = plans.empty() ? "The project has no floors." : gridFault(plans)) {
            return std::unexpected(*fault);
        }
        for (const FloorPlan& plan : plans) {
            if (!tileMapReach.contains(plan.bounds)) {
                return std::unexpected(fmt::format(
                    "Floor {} lies more than {} tiles from the origin, which Godot cannot store.", plan.id, INT16_MAX));
            }
        }
        const ArtKit kit = kitFor(input.dungeon);
        auto sheets = sheetFiles(input.project(), kit);
        if (!sheets) {
            return std::unexpected(sheets.error());
        }
        Atlas atlas(std::move(*sheets), kit.cellPixels());

        const std::uint32_t firstRoom = plans.front().entry ? plans.front().entry->room : 0;
        const ArtTile party = lookOf(kit, input.dungeon.layout, 0, firstRoom).tileFor(Motif::Party);
        std::vector<ExportedFile> files{playScene(party, atlas, *options), dungeonScene(input.dungeon, plans)};
        for (const std::uint32_t floor : indexesOf(plans)) {
            const FloorPlan& plan = plans[floor];
            files.push_back({floorPathOf(plan), floorScene(input.dungeon, floor, plan, kit, *options, atlas)});
        }
        std::ranges::move(atlas.files(*options), std::back_inserter(files));
        std::ranges::move(runtimeFiles(), std::back_inserter(files));
        for (ExportedFile& file : files) {
            file.path = options->folder + '/' + file.path;
        }
        if (isEmptyTarget(input.target, *options)) {
            files.insert(files.begin(),
                         {projectFileName, projectSettings(input.project(), *options), FilePolicy::Starter});
        }
        return Exported{std::move(files), warningsFor(input, *options)};
    }
};

} // namespace
} // namespace godot

void GodotPlugin::addTo(Registry& registry) const {
    registry.add(std::make_shared<const godot::GodotExporter>());
}

} // namespace warren
