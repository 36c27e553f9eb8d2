#pragma once

#include "core/io/art_text.h"
#include "core/model/keywords.h"
#include "core/model/limits.h"

/// The keys of the project file, listed once for both the reader and the writer.
///
/// `required` must be in the file. `always` may be missing from it, but is always written. `optional` is written only
/// when it differs from its default, which is given last unless it is zero or empty. A range after the member bounds
/// a number, or the length of a list.
namespace warren::keys {

struct Range {
    double least = -limits::coordinate;
    double greatest = limits::coordinate;
};

inline constexpr Range tileCount{1, limits::templateSide};
inline constexpr Range share{0, 1};
inline constexpr Range amount{0, limits::count};
inline constexpr Range extent{1, limits::coordinate};

/// The object is const when it is being written.
template <class T, class Model>
concept Is = std::same_as<std::remove_const_t<T>, Model>;

void describe(auto& keys, Is<SocketRule> auto& rule) {
    keys.optional("plugin", rule.plugin);
    keys.optional("fits", rule.fits);
    keys.optional("fits_any", rule.fitsAny);
    keys.optional("fits_plain", rule.fitsPlain);
}

void describe(auto& keys, Is<Socket> auto& socket) {
    keys.required("id", socket.id);
    keys.always("colour", socket.colour);
    keys.always("symbol", socket.symbol);
    keys.optional("rule", socket.rule);
}

void describe(auto& keys, Is<Item> auto& item) {
    keys.required("id", item.id);
    keys.optional("consumed", item.consumed);
    keys.optional("heavy", item.heavy);
}

void describe(auto& keys, Is<WallDoors> auto& wall) {
    keys.always("enabled", wall.enabled);
    keys.always("length", wall.length, tileCount);
    keys.always("margin_start", wall.marginStart, tileCount);
    keys.always("margin_end", wall.marginEnd, tileCount);
}

void describeLine(auto& keys, Is<DoorLine> auto& line, DoorMode mode) {
    keys.required("from", line.from);
    keys.required("to", line.to);
    if (mode == DoorMode::Hybrid) {
        keys.always("length", line.length, tileCount);
    }
    keys.optional("socket", line.socket);
    keys.optional("role", line.role);
}

void describe(auto& keys, Is<Doors> auto& doors) {
    keys.required("mode", doors.mode);
    if (doors.mode == DoorMode::Simple) {
        keys.always("length", doors.simple.length, tileCount);
        keys.always("margin", doors.simple.margin, tileCount);
        keys.optional("socket", doors.simple.socket);
        keys.optional("horizontal", doors.simple.horizontal);
        keys.optional("vertical", doors.simple.vertical);
    } else {
        keys.requiredList(doors.mode == DoorMode::Manual ? "doors" : "lines", doors.lines,
                          [&](auto& lineKeys, auto& line) { describeLine(lineKeys, line, doors.mode); });
    }
}

void describe(auto& keys, Is<Tileset> auto& tileset) {
    constexpr Range side{1, limits::tilePixels};
    constexpr Range gap{0, limits::tilePixels};
    keys.required("id", tileset.id);
    keys.required("image", tileset.image);
    keys.always("tile_width", tileset.tileWidth, side);
    keys.always("tile_height", tileset.tileHeight, side);
    keys.optional("margin", tileset.margin, gap);
    keys.optional("spacing", tileset.spacing, gap);
    keys.optional("colour_key", tileset.colourKey);
    keys.optional("grid_width", tileset.gridWidth, side);
    keys.optional("grid_height", tileset.gridHeight, side);
    keys.optional("offset", tileset.offset);
}

void describe(auto& keys, Is<ThemeTile> auto& entry) {
    keys.required("for", entry.motif);
    keys.optional("sides", entry.sides);
    keys.required("tileset", entry.tileset);
    keys.required("tile", entry.tile);
    keys.optional("transform", entry.transform);
    keys.optional("weight", entry.weight, Range{1, limits::count}, 1);
}

void describe(auto& keys, Is<ArtTheme> auto& theme) {
    keys.required("id", theme.id);
    keys.optional("base", theme.base);
    keys.optional("outer_edges", theme.outerEdges);
    keys.optional("shadows", theme.shadows, Range{}, true);
    keys.always("tiles", theme.tiles);
}

void describe(auto& keys, Is<ArtLayerText> auto& layer) {
    keys.required("name", layer.name);
    keys.optional("role", layer.role);
    keys.optional("opacity", layer.opacity, share, 1);
    keys.required("tilesets", layer.tilesets);
    keys.required("tiles", layer.rows, tileCount);
}

void describe(auto& keys, Is<WallChoice> auto& walls) {
    keys.required("from", walls.from);
    keys.optional("layer", walls.layer);
    keys.optional("values", walls.values);
    keys.optional("also_solid", walls.alsoSolid);
}

void describe(auto& keys, Is<TemplateSource> auto& source) {
    keys.required("file", source.file);
    keys.optional("level", source.level);
    keys.optional("linked", source.linked);
    keys.optional("walls", source.walls);
    keys.optional("digest", source.digest);
}

void describe(auto& keys, Is<RoomTemplate> auto& drawn) {
    keys.required("id", drawn.id);
    keys.required("tiles", drawn.tiles);
    keys.always("transforms", drawn.transforms);
    keys.optional("weight", drawn.weight, Range{limits::leastWeight, limits::greatestWeight}, 1);
    keys.required("doors", drawn.doors);
    keys.optional("spots", drawn.spots);
    keys.optional("keep_clear", drawn.keepClear);
    keys.optional("fields", drawn.fields);
    keys.optional("source", drawn.source);
    keys.optional("art", drawn.art, Range{0, limits::artLayers});
}

void describe(auto& keys, Is<TemplateSet> auto& set) {
    keys.required("id", set.id);
    keys.required("templates", set.templates);
    keys.optional("theme", set.theme);
}

void describe(auto& keys, Is<FixturePin> auto& pin) {
    keys.required("template", pin.templateId);
    keys.required("at", pin.at);
}

void describe(auto& keys, Is<Fixture> auto& fixture) {
    keys.required("kind", fixture.kind);
    const FixtureKind kind = fixture.kind;
    if (namesAnItem(kind)) {
        keys.optional("item", fixture.item);
    }
    if (kind == FixtureKind::Plate) {
        keys.always("mode", fixture.mode);
    }
    if (kind == FixtureKind::Switch) {
        keys.always("style", fixture.style);
        keys.optional("hidden", fixture.hidden);
    }
    if (worksADoor(kind)) {
        keys.optional("door", fixture.door);
    }
    if (hangsOnAWall(kind)) {
        keys.always("effect", fixture.effect);
    }
    if (kind == FixtureKind::Monster) {
        keys.optional("flying", fixture.flying);
    }
    keys.optional("pin", fixture.pin);
}

void describe(auto& keys, Is<Stocking> auto& stocking) {
    keys.always("key_doors", stocking.keyDoors, amount);
    keys.always("secret_doors", stocking.secretDoors, amount);
    keys.always("item_socket_rate", stocking.itemSocketRate, share);
    keys.always("plate_rate", stocking.plateRate, share);
    keys.always("hidden_switch_rate", stocking.hiddenSwitchRate, share);
    keys.optional("monsters", stocking.monsters, amount);
    keys.optional("flyer_rate", stocking.flyerRate, share, Stocking{}.flyerRate);
    keys.optional("loot", stocking.loot, amount);
    keys.optional("traps", stocking.traps, amount);
}

void describe(auto& keys, Is<PinSource> auto& source) {
    keys.required("seed", source.seed);
    keys.optional("rerolls", source.rerolls, amount, 0);
    keys.optional("had_template", source.hadTemplate);
}

void describe(auto& keys, Is<Pin> auto& pin) {
    keys.required("template", pin.templateId);
    keys.optional("transform", pin.transform);
    keys.optional("at", pin.at);
    keys.optional("taken_from", pin.takenFrom);
}

void describe(auto& keys, Is<Room> auto& room) {
    keys.required("id", room.id);
    keys.required("set", room.set);
    keys.optional("role", room.role);
    keys.optional("position", room.position);
    keys.optional("chance", room.chance, share, 1);
    keys.optional("pin", room.pin);
    keys.optional("fixtures", room.fixtures);
    keys.optional("fields", room.fields);
}

void describe(auto& keys, Is<Connection> auto& connection) {
    keys.always("id", connection.id);
    keys.required("from", connection.from);
    keys.required("to", connection.to);
    keys.optional("corridor", connection.corridor);
    keys.optional("direction", connection.direction);
    keys.optional("door", connection.door);
    keys.optional("key", connection.key);
    keys.optional("one_way", connection.oneWay);
    keys.optional("fields", connection.fields);
}

void describe(auto& keys, Is<ExtraRooms> auto& rule) {
    keys.required("id", rule.id);
    keys.required("set", rule.set);
    keys.optional("corridor", rule.corridor);
    keys.optional("count", rule.count, amount, 1);
    keys.optional("chance", rule.chance, share, 1);
    keys.optional("attach_to", rule.attachTo);
    keys.optional("off_sets", rule.offSets);
    keys.optional("off_start", rule.offStart);
    keys.optional("off_goal", rule.offGoal);
    keys.optional("secret", rule.secret);
}

void describe(auto& keys, Is<Reroll> auto& reroll) {
    keys.required("seed", reroll.seed);
    keys.required("rooms", reroll.rooms);
}

void describe(auto& keys, Is<Floor> auto& floor) {
    keys.required("id", floor.id);
    keys.always("min_distance", floor.minDistance, Range{0, limits::minDistance});
    keys.always("repeat", floor.repeat);
    keys.optional("max_width", floor.maxWidth, extent);
    keys.optional("max_height", floor.maxHeight, extent);
    keys.optional("spread", floor.spread);
    keys.optional("theme", floor.theme);
    keys.optional("stocking", floor.stocking);
    keys.required("rooms", floor.rooms, Range{0, limits::roomsPerFloor});
    keys.always("connections", floor.connections, Range{0, limits::connectionsPerFloor});
    keys.optional("extra_rooms", floor.extraRooms, amount);
    keys.optional("rerolls", floor.rerolls, amount);
}

void describe(auto& keys, Is<ExportSettings> auto& settings) {
    keys.required("format", settings.format);
    keys.required("folder", settings.folder);
    keys.optional("options", settings.options);
}

void describe(auto& keys, Is<SceneSettings> auto& settings) {
    keys.optional("preload", settings.preload, Range{1, limits::count}, SceneSettings{}.preload);
    keys.optional("per_location", settings.perLocation, amount);
}

void describe(auto& keys, Is<Project> auto& project) {
    keys.always("name", project.name);
    keys.optional("about", project.about);
    keys.always("seed", project.seed);
    keys.optional("restock", project.restock, Range{0, limits::restock});
    keys.optional("tile_metres", project.tileMetres, Range{limits::leastTileMetres, limits::greatestTileMetres},
                  Project{}.tileMetres);
    keys.optional("sockets", project.sockets, Range{0, limits::sockets});
    keys.optional("items", project.items);
    keys.required("templates", project.templates, Range{0, limits::templates});
    keys.required("sets", project.sets);
    keys.required("floors", project.floors, amount);
    keys.optional("exports", project.exports, amount);
    keys.optional("tilesets", project.tilesets, amount);
    keys.optional("themes", project.themes, amount);
    keys.optional("starred", project.starred);
    keys.optional("scenes", project.scenes);
}

inline constexpr std::string_view projectFormat = "warren-project";

} // namespace warren::keys
