#include "plugins/egoventure/game_plan.h"

#include "core/export/names.h"
#include "editor/pixels/view_pixels.h"

#include <fmt/format.h>

namespace warren::egoventure {

GamePlan::GamePlan(const Dungeon& source, GameSetup chosen, Scenes cut)
    : dungeon(source), setup(std::move(chosen)), scenes(std::move(cut)), atStart(viewStateOf(source)),
      renderer(source, viewSheetsOf(loadSheets(ArtKit(source.layout.project())))) {
    for (Scene& scene : scenes.scenes) {
        scene.name = sceneName(roomNameOf(dungeon, scene), scene.number, setup.digits);
    }
    UniqueNames names;
    for (const Item& item : dungeon.items) {
        itemNames_.push_back(names.take(safeFileName(safeIdentifier(item.id.text(), "item"), "item")));
    }
}

std::string GamePlan::locationOf(std::uint32_t scene) const {
    return setup.inFolder(scenes.locations[scenes.scenes[scene].location].name);
}

std::string GamePlan::scenePath(std::uint32_t scene) const {
    return fmt::format("{}/{}/{}.tscn", setup.scenesRoot, locationOf(scene), scenes.scenes[scene].name);
}

std::string GamePlan::pictureStem(std::uint32_t scene, Facing side) const {
    const Scene& shown = scenes.scenes[scene];
    return setup.inFolder(
        fmt::format("images/{}/{}_{}", scenes.locations[shown.location].name, shown.name, nameOfSide(side)));
}

} // namespace warren::egoventure
