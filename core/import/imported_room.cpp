#include "core/import/imported_room.h"

#include "core/art/built_in.h"
#include "core/edit/template_content.h"
#include "core/export/names.h"
#include "core/import/map_art.h"
#include "core/import/map_doors.h"
#include "core/import/room_body.h"
#include "core/import/source_digest.h"
#include "core/import/words.h"
#include "core/io/project_file.h"
#include "core/io/spelling.h"
#include "core/problems/wording.h"
#include "core/shape/template_faults.h"

#include <sstream>

namespace warren {
namespace {

/// Thrown with a clause, and caught in `roomOf`.
struct NoRoom : std::runtime_error {
    using std::runtime_error::runtime_error;
};

bool fitsATemplate(Box area) {
    return std::max(area.width(), area.height()) <= limits::templateSide;
}

Box areaOf(const SourceLevel& level) {
    Box used;
    for (const SourceLayer& layer : level.layers) {
        for (const SourceValue& cell : layer.values) {
            used = united(used, Box::at(cell.at));
        }
    }
    if (used.empty()) {
        throw NoRoom(level.layers.empty() ? fmt::format("it has {} and no tile layer, so nothing gives it a shape",
                                                        counted(level.objects.size(), "object"))
                                          : "its tile layers are all empty");
    }
    if (!fitsATemplate(used)) {
        throw NoRoom(fmt::format("its tiles span {} by {} cells, and a template may be at most {} a side", used.width(),
                                 used.height(), limits::templateSide));
    }
    return fitsATemplate(level.bounds) ? level.bounds : used;
}

std::vector<DoorLine> doorMarksOf(const SourceLevel& level) {
    auto marks = markedDoors(level);
    if (!marks) {
        throw NoRoom(marks.error());
    }
    return std::move(*marks);
}

/// Why a body cannot be a room, or nothing.
std::string faultOf(const RoomBody& body, const LevelCells& cells, const WallChoice& choice) {
    const RoomTemplate room{.tiles = body.tiles};
    if (std::ranges::count(body.tiles.cells(), Tile::Floor) == 0) {
        const Box used = boundsOf(cells.painted);
        if (std::min(used.width(), used.height()) < 3) {
            return fmt::format(
                "its tiles span {} by {} cells, and a room needs 3 by 3 for a floor with a wall round it", used.width(),
                used.height());
        }
        return choice.from == WallsFrom::Outline ? "it has no patch of 3 by 3 tiles, for a floor with a wall round it"
                                                 : fmt::format("walls from {} leave it no floor", wordsFor(choice));
    }
    const Shape shape = shapeOf(room);
    for (const Problem& fault : templateFaults(room, shape)) {
        if (fault.severity == Severity::Error) {
            return "its outline is too ragged to mend";
        }
    }
    return shape.doors.empty() ? "no straight stretch of its outer wall has floor behind it, so no door could lead in"
                               : "";
}

void expectLayer(const SourceLevel& level, const WallChoice& choice) {
    if (choice.from == WallsFrom::Layer && findLayer(level, choice.layer) == nullptr) {
        std::vector<std::string> names;
        names.reserve(level.layers.size());
        for (const SourceLayer& layer : level.layers) {
            names.push_back(fmt::format("'{}'", layer.name));
        }
        throw NoRoom(fmt::format("it has no layer '{}' to take the walls from, only {}", choice.layer, listed(names)));
    }
}

struct WalledBody {
    WallGuess guess;
    LevelCells cells;
    RoomBody body;
};

WalledBody firstSoundBody(const SourceLevel& level, Box area, const std::optional<WallChoice>& walls) {
    std::string fault;
    for (WallGuess& guess : walls ? std::vector<WallGuess>{{*walls}} : guessWalls(level, area)) {
        expectLayer(level, guess.choice);
        LevelCells cells = cellsOf(level, area, guess.choice);
        RoomBody body = bodyOf(cells, guess.choice);
        fault = faultOf(body, cells, guess.choice);
        if (!fault.empty() && !walls && body.props > 0 && std::exchange(guess.choice.alsoSolid, false)) {
            body = bodyOf(cells, guess.choice);
            fault = faultOf(body, cells, guess.choice);
        }
        if (fault.empty()) {
            return {std::move(guess), std::move(cells), std::move(body)};
        }
    }
    throw NoRoom(fault);
}

void addArtLayers(RoomTemplate& room, std::vector<ArtLayer> layers) {
    std::ranges::move(layers, std::back_inserter(room.art));
    if (room.art.size() > limits::artLayers) {
        throw NoRoom(fmt::format("its art needs more than the limit of {} layers", limits::artLayers));
    }
}

void gatherArt(const SourceMap& map, const SourceLevel& level, Point origin, const WalledBody& walled,
               ImportedRoom& imported) {
    RoomTemplate& room = imported.room;
    CellMask kept(room.tiles.size());
    for (const Point tile : kept.box().points()) {
        kept[tile] = room.tiles[tile] != Tile::Nothing ? 1 : 0;
    }
    ArtGatherer gatherer(map, level, origin, std::move(kept));
    for (const SourceLayer& layer : level.layers) {
        if (!layer.isVisible) {
            if (!layer.art.empty()) {
                imported.report.push_back(fmt::format("Layer '{}' is hidden, and is left out of the art.", layer.name));
            }
            continue;
        }
        std::vector<ArtLayer> layers = gatherer.layersOf(layer);
        for (ArtLayer& each : layers) {
            const bool isGround = room.art.empty() || &layer == findLayer(level, imported.walls.layer);
            if (namesOverhead(layer.name)) {
                each.role = ArtRole::Above;
            } else if (isGround && each.opacity == 1) {
                each.role = ArtRole::Replace;
            }
        }
        addArtLayers(room, std::move(layers));
    }
    wallUpArt(room.art, walled.body, walled.cells.walls);
    imported.tilesets = gatherer.tilesets();
    std::ranges::move(gatherer.notes(), std::back_inserter(imported.report));
}

std::vector<Transform> transformsNamed(std::string text) {
    if (keys::folded(text) == "all") {
        return {allTransforms.begin(), allTransforms.end()};
    }
    std::ranges::replace(text, ',', ' ');
    std::istringstream words(text);
    std::vector<Transform> transforms;
    for (std::string word; words >> word;) {
        const auto* named = std::ranges::find(allTransforms, keys::folded(word),
                                              [](Transform each) { return keys::folded(keywordOf(each)); });
        if (named == allTransforms.end()) {
            throw NoRoom(fmt::format("its property \"transforms\" has \"{}\", which is not all, {}", word,
                                     listed(keywords<Transform>, "or")));
        }
        transforms.push_back(*named);
    }
    return transforms;
}

/// Two properties are settings of the template, and the others become its fields.
void takeProperties(const Fields& properties, ImportedRoom& imported) {
    for (const auto& [name, value] : properties) {
        const auto* text = std::get_if<std::string>(&value);
        const auto* whole = std::get_if<std::int64_t>(&value);
        const double* number = std::get_if<double>(&value);
        if (keys::folded(name) == "transforms" && text != nullptr && !text->empty()) {
            imported.room.transforms = transformsNamed(*text);
        } else if (keys::folded(name) == "weight" && (whole != nullptr || number != nullptr)) {
            imported.room.weight = std::clamp(whole != nullptr ? static_cast<double>(*whole) : *number,
                                              limits::leastWeight, limits::greatestWeight);
        } else if (name != template_map::restProperty) {
            imported.room.fields[name] = value;
            if (keys::folded(name) == "weight") {
                imported.report.push_back(fmt::format(
                    "The property \"{}\" is only a field: give it the type float to set the weight.", name));
            }
        }
    }
}

std::vector<Point> marksOnBody(const SourceLevel& level, std::string_view word, const Drawing& drawing) {
    std::vector<Point> tiles;
    for (const Point cell : markedCells(level, word)) {
        if (drawing.at(cell) != Tile::Nothing) {
            tiles.push_back(cell - drawing.origin);
        }
    }
    return tiles;
}

ImportedRoom drawnRoom(const SourceMap& map, const SourceLevel& level, const std::optional<WallChoice>& walls) {
    const Box area = areaOf(level);
    const WalledBody walled = firstSoundBody(level, area, walls);
    ImportedRoom imported{.room = {.id = TemplateId(level.name), .tiles = walled.body.tiles},
                          .walls = walled.guess.choice};
    std::vector<std::string>& report = imported.report;
    report.push_back(
        walls ? fmt::format("Walls: {}.", wordsFor(*walls))
              : fmt::format("Walls: {}, guessed because {}.", wordsFor(imported.walls), walled.guess.reason));
    if (walled.body.props > 0) {
        report.push_back(fmt::format("Took {} of other layers as {}.", counted(walled.body.props, "solid tile"),
                                     imported.walls.alsoSolid ? "wall" : "floor"));
    }
    if (const int closed = cellsIn(walled.body.closed); closed > 0 && imported.walls.from != WallsFrom::Outline) {
        report.push_back(fmt::format("Walled up {} of the outline.", counted(closed, "open tile")));
    }
    if (walled.body.cellsLeftOut > 0) {
        report.push_back(fmt::format("Left out {} outside the room.", counted(walled.body.cellsLeftOut, "cell")));
    }
    gatherArt(map, level, area.topLeft(), walled, imported);

    Drawing drawing = trimmed({std::move(imported.room), area.topLeft()});
    drawing.room.doors = fittedDoors(drawing.room.tiles, drawing.origin, doorMarksOf(level), report);
    const std::size_t marked = drawing.room.doors.lines.size();
    if (marked == 0) {
        std::vector<std::string> unusable;
        drawing.room.doors = fittedDoors(drawing.room.tiles, drawing.origin,
                                         openingsOf(walled.body, walled.cells.walls, area.topLeft()), unusable);
        imported.doorsAreOpenings = !drawing.room.doors.lines.empty();
    }
    drawing.room.spots = marksOnBody(level, "spot", drawing);
    drawing.room.keepClear = marksOnBody(level, "clear", drawing);
    imported.room = std::move(drawing.room);
    imported.origin = drawing.origin;
    report.insert(report.begin() + 1, marked > 0 ? fmt::format("Doors: {} from the map.", marked)
                                      : imported.doorsAreOpenings
                                          ? fmt::format("Doors: {} in the outer wall.",
                                                        counted(imported.room.doors.lines.size(), "opening"))
                                          : "Doors: none marked on the outer wall.");
    return imported;
}

/// A map that Warren wrote is taken as it is: nothing is guessed, trimmed or mended.
ImportedRoom exportedRoom(const SourceMap& map, const SourceLevel& level, const SourceLayer& shape, Project rest) {
    const Box area = level.bounds;
    if (!fitsATemplate(area)) {
        throw NoRoom(fmt::format("a template may be at most {} cells a side", limits::templateSide));
    }
    ImportedRoom imported{.room = *rest.templates.front(),
                          .sockets = std::move(rest.sockets),
                          .walls = {WallsFrom::Layer, shape.name},
                          .exportedFrom = rest.name,
                          .report = {fmt::format("Walls: layer '{}', as Warren wrote it.", shape.name)}};
    RoomTemplate& room = imported.room;
    if (rest.about != level.name) {
        room.id = TemplateId(level.name);
    }
    room.tiles = Grid<Tile>(area.size());
    for (const SourceValue& cell : shape.values) {
        const std::string& kind = shape.legend.at(cell.value).name;
        room.tiles[cell.at - area.topLeft()] = namesFloor(kind) ? Tile::Floor : namesPit(kind) ? Tile::Pit : Tile::Wall;
    }
    room.doors = exactDoors(std::move(room.doors), doorMarksOf(level));
    room.spots = markedCells(level, "spot");
    room.keepClear = markedCells(level, "clear");

    ArtGatherer gatherer(map, level, area.topLeft(), CellMask(area.size(), 1));
    rest.tilesets.push_back(builtInTileset());
    gatherer.recognise(std::move(rest.tilesets));
    std::map<std::string, ArtLayer> written;
    UniqueNames names;
    for (ArtLayer& layer : std::exchange(room.art, {})) {
        const std::string name = names.take(layer.name.empty() ? "Layer" : layer.name);
        written[name] = std::move(layer);
    }
    for (const SourceLayer& layer : level.layers) {
        if (&layer != &shape) {
            ArtLayer own = written.contains(layer.name) ? written.at(layer.name) : ArtLayer{layer.name};
            std::vector<ArtLayer> read = gatherer.layersOf(layer);
            own.opacity = layer.opacity;
            own.cells = read.empty() ? Grid<ArtCell>(area.size()) : std::move(read.front().cells);
            addArtLayers(room, {std::move(own)});
        }
    }
    imported.tilesets = gatherer.tilesets();
    std::ranges::move(gatherer.notes(), std::back_inserter(imported.report));
    return imported;
}

ImportedRoom anyRoom(const SourceMap& map, const SourceLevel& level, const std::optional<WallChoice>& walls) {
    const auto shape = std::find_if(level.layers.rbegin(), level.layers.rend(), [](const SourceLayer& layer) {
        return layer.name.starts_with(template_map::shapeLayer);
    });
    const std::string text = propertyText(level.properties, template_map::restProperty);
    if (walls || text.empty() || shape == level.layers.rend()) {
        return drawnRoom(map, level, walls);
    }
    auto rest = readProject(text, template_map::restProperty);
    if (!rest || rest->templates.size() != 1) {
        throw NoRoom(fmt::format("its property \"{}\" is damaged; delete it to import the map as a plain one",
                                 template_map::restProperty));
    }
    return exportedRoom(map, level, *shape, std::move(*rest));
}

/// It leaves out the images' folders, so that moving a project changes nothing.
std::string digestOf(const ImportedRoom& imported) {
    Project content{.templates = {imported.room}, .tilesets = imported.tilesets};
    for (Tileset& tileset : content.tilesets) {
        tileset.image.erase(0, tileset.image.rfind('/') + 1);
    }
    return checksumOf(writeProject(content));
}

} // namespace

RoomResult roomOf(const SourceMap& map, const SourceLevel& level, const std::optional<WallChoice>& walls) {
    try {
        ImportedRoom imported = anyRoom(map, level, walls);
        takeProperties(level.properties, imported);
        std::ranges::move(misspeltDoorProperties(level), std::back_inserter(imported.report));
        imported.report.insert(imported.report.end(), level.notes.begin(), level.notes.end());
        imported.room.source =
            TemplateSource{.file = map.path, .level = level.key, .walls = walls, .digest = digestOf(imported)};
        return imported;
    } catch (const NoRoom& why) {
        return std::unexpected(why.what());
    }
}

} // namespace warren
