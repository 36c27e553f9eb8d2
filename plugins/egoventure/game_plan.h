#pragma once

#include "core/first_person/view.h"
#include "core/scenes/scenes.h"
#include "plugins/egoventure/game_folder.h"

namespace warren::egoventure {

/// All that the files of one export are made from, and what each is called. Threads share it.
class GamePlan {
public:
    GamePlan(const Dungeon& source, GameSetup chosen, Scenes cut);

    /// What `EgoVenture.current_location` must be in a scene.
    std::string locationOf(std::uint32_t scene) const;
    std::string scenePath(std::uint32_t scene) const;
    /// With no ending. The side's cut-outs add to it.
    std::string pictureStem(std::uint32_t scene, Facing side) const;
    /// Likewise.
    std::string itemStem(std::uint32_t item) const { return setup.inFolder("items/" + itemNames_[item]); }
    std::string itemPath(std::uint32_t item) const { return itemStem(item) + ".tres"; }
    std::string dungeonPath() const { return setup.inFolder("dungeon.tres"); }

    const Dungeon& dungeon;
    GameSetup setup;
    Scenes scenes;
    ViewState atStart;
    ViewRenderer renderer;

private:
    std::vector<std::string> itemNames_;
};

/// -1 for `none`, as the scripts have it.
inline std::int64_t scriptIndex(std::uint32_t index) {
    return index == none ? -1 : std::int64_t{index};
}

} // namespace warren::egoventure
