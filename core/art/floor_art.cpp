#include "core/art/floor_art.h"

#include "core/art/tiler.h"

namespace warren {

FloorArt floorArt(const ArtKit& kit, const Catalogue& catalogue, const FloorLayout& floor) {
    const Tiler tiler(kit, catalogue, floor);
    return tiler.artOf(tiler.bounds());
}

FloorArt templateArt(const ArtKit& kit, const RoomTemplate& drawn, const std::optional<ThemeId>& theme) {
    return Tiler(kit, drawn, theme).artOf(drawn.tiles.box());
}

std::optional<ThemeId> themeOf(const Project& project, const FloorLayout& floor, const PlacedRoom& room) {
    const Floor& graph = *floor.graph;
    const std::optional<SetId> id =
        room.isCorridor ? graph.connections[room.source].corridor : graph.rooms[room.source].set;
    const TemplateSet* set = id ? findById(project.sets, *id) : nullptr;
    return set != nullptr && set->theme ? set->theme : graph.theme;
}

} // namespace warren
