#include "editor/map_files/template_tmx.h"

#include "core/art/built_in.h"
#include "core/export/tiled_gid.h"
#include "core/import/imported_room.h"
#include "core/io/spelling.h"
#include "core/problems/wording.h"
#include "editor/drawing/map_palette.h"
#include "editor/host/files.h"
#include "editor/pixels/image_encoding.h"
#include "editor/pixels/sheets.h"
#include "editor/tmx/tiled_map.h"

#include <QDir>

#include <climits>
#include <utility>

namespace warren {
namespace {

struct MapSheet {
    Tileset tileset;
    SheetFile file;
    int firstId = 0;
};

/// XML cannot hold most control characters, and Tiled has no whole numbers past 32 bits.
bool suitsTiled(const std::string& name, const FieldValue& value) {
    const auto isPlain = [](const std::string& text) {
        return tiled::suitsXml(text) && text.find_first_of("\r\t") == std::string::npos;
    };
    const auto* text = std::get_if<std::string>(&value);
    const auto* whole = std::get_if<std::int64_t>(&value);
    const std::string key = keys::folded(name);
    return isPlain(name) && (text == nullptr || isPlain(*text)) && (whole == nullptr || std::in_range<int>(*whole)) &&
           key != "weight" && key != "transforms" && key != keys::folded(template_map::restProperty);
}

std::vector<tiled::Property> propertiesOf(const Fields& fields) {
    std::vector<tiled::Property> properties;
    for (const auto& [name, value] : fields) {
        properties.push_back(tiled::plainProperty(name, value));
    }
    return properties;
}

class TemplateTmxWriter {
public:
    TemplateTmxWriter(const Project& project, const RoomTemplate& room, const QFileInfo& file)
        : project_(project), room_(room), file_(file) {}

    /// The error is a sentence.
    std::expected<std::string, std::string> write() {
        if (const std::string fault = gatherSheets(); !fault.empty()) {
            return std::unexpected(fault);
        }
        if (!namesSuitXml()) {
            return std::unexpected<std::string>(
                "A name in the template has a control character, which XML cannot hold");
        }
        const SheetFile shapes{.name = template_map::shapeLayer, .tileSize = cell_};
        tiled::Map map{room_.tiles.size(), cell_, {shapeTileset(shapes)}};
        map.properties = propertiesOf(mapProperties());
        for (const TilesetId& id : order_) {
            map.tilesets.push_back(tilesetOf(sheets_.at(id)));
        }
        for (const ArtLayer& layer : room_.art) {
            map.layers.push_back(
                tileLayer(layer.name, layer.opacity, [&](Point at) { return gidOfCell(layer.cells.at(at)); }));
        }
        map.layers.push_back(tileLayer(template_map::shapeLayer, room_.art.empty() ? 1 : 0.4,
                                       [&](Point at) { return static_cast<std::uint32_t>(room_.tiles[at]); }));
        addObjects(map);
        return tiled::tmxText(map, tiled::Encoding::Csv);
    }

    bool usesBuiltIn() const {
        return std::ranges::any_of(sheets_, [](const auto& each) { return isResource(each.second.tileset); });
    }
    QString builtInCopy() const { return file_.dir().absoluteFilePath("warren_tiles.png"); }

private:
    static bool isResource(const Tileset& tileset) { return tileset.image == builtInTileset().image; }

    bool namesSuitXml() const {
        const auto suits = [](const auto& id) { return tiled::suitsXml(id.text()); };
        return std::ranges::all_of(room_.art, tiled::suitsXml, &ArtLayer::name) && std::ranges::all_of(order_, suits) &&
               std::ranges::all_of(room_.doors.lines,
                                   [&](const DoorLine& line) { return !line.socket || suits(*line.socket); });
    }

    std::string gatherSheets() {
        int nextId = static_cast<int>(tileCharacters.size());
        for (const ArtLayer& layer : room_.art) {
            for (const ArtCell& cell : layer.cells.cells()) {
                if (!cell.empty() && !sheets_.contains(cell.tileset)) {
                    const Tileset* tileset = findTileset(project_, cell.tileset);
                    if (tileset == nullptr) {
                        return fmt::format("The art uses tileset {}, which does not exist", cell.tileset);
                    }
                    const Sheet sheet = loadSheet(*tileset);
                    if (!sheet.fault.empty()) {
                        return sheet.fault;
                    }
                    cell_ = sheets_.empty() ? tileset->grid() : cell_;
                    sheets_[cell.tileset] = {*tileset, sheet.file, nextId};
                    order_.push_back(cell.tileset);
                    nextId += sheet.file.tileCount();
                }
                if (!cell.empty()) {
                    const SheetFile& file = sheets_.at(cell.tileset).file;
                    if (!Box::of({file.columns, file.rows}).contains(cell.tile)) {
                        return fmt::format("The art uses a tile outside the image of tileset {}", cell.tileset);
                    }
                }
            }
        }
        return {};
    }

    std::uint32_t gidOfCell(const ArtCell& cell) const {
        if (cell.empty()) {
            return 0;
        }
        const MapSheet& sheet = sheets_.at(cell.tileset);
        return gidOf(static_cast<std::uint32_t>(sheet.firstId + cell.tile.y * sheet.file.columns + cell.tile.x),
                     cell.transform);
    }

    /// The sockets of its doors, and those that their rules name.
    std::vector<Socket> socketsUsed() const {
        std::vector<std::optional<SocketId>> wanted{room_.doors.simple.socket};
        for (const DoorLine& line : room_.doors.lines) {
            wanted.push_back(line.socket);
        }
        std::vector<Socket> sockets;
        for (std::size_t next = 0; next < wanted.size(); ++next) {
            const Socket* socket = wanted[next] ? findById(project_.sockets, *wanted[next]) : nullptr;
            if (socket != nullptr && !indexOf(sockets, socket->id)) {
                sockets.push_back(*socket);
                if (socket->rule) {
                    wanted.insert(wanted.end(), socket->rule->fits.begin(), socket->rule->fits.end());
                }
            }
        }
        return sockets;
    }

    Fields mapProperties() const {
        RoomTemplate rest = room_;
        rest.tiles = Grid<Tile>({1, 1}, Tile::Wall);
        rest.spots = rest.keepClear = {};
        rest.source.reset();
        for (ArtLayer& layer : rest.art) {
            layer.cells = Grid<ArtCell>({1, 1});
        }
        Fields properties = room_.fields;
        std::erase_if(properties, [](const auto& field) { return !suitsTiled(field.first, field.second); });
        std::erase_if(rest.fields, [&](const auto& field) { return properties.contains(field.first); });
        Project whole{.name = project_.name,
                      .about = file_.completeBaseName().toStdString(),
                      .sockets = socketsUsed(),
                      .templates = {std::move(rest)}};
        for (const auto& [id, sheet] : sheets_) {
            if (!isResource(sheet.tileset)) {
                whole.tilesets.push_back(sheet.tileset);
                whole.tilesets.back().image.clear();
            }
        }
        properties[template_map::restProperty] = writeProject(whole);
        properties["weight"] = room_.weight;
        std::vector<std::string_view> transforms;
        std::ranges::transform(room_.transforms, std::back_inserter(transforms), keywordOf<Transform>);
        properties["transforms"] = fmt::format("{}", fmt::join(transforms, ", "));
        return properties;
    }

    /// Its images are inside the map, so that a template without art is one file.
    tiled::MapTileset shapeTileset(const SheetFile& shapes) const {
        const MapPalette& palette = MapPalette::light();
        tiled::MapTileset tileset{&shapes};
        for (const auto& [type, colour] :
             {std::pair("wall", palette.wall), std::pair("floor", palette.floor), std::pair("pit", palette.pit)}) {
            QImage image(cell_.width, cell_.height, QImage::Format_RGB32);
            image.fill(colour);
            tileset.tiles.push_back({.type = type, .png = pngOf(image)});
        }
        return tileset;
    }

    tiled::MapTileset tilesetOf(const MapSheet& sheet) const {
        const QString image = isResource(sheet.tileset) ? builtInCopy() : QString::fromStdString(sheet.tileset.image);
        return {.sheet = &sheet.file,
                .firstGid = static_cast<std::uint32_t>(sheet.firstId),
                .image = file_.absoluteDir().relativeFilePath(image).toStdString(),
                .colourKey = sheet.tileset.colourKey};
    }

    tiled::Layer tileLayer(const std::string& name, double opacity, const auto& gidAt) const {
        tiled::Layer layer{name, opacity};
        std::ranges::transform(room_.tiles.box().points(), std::back_inserter(layer.gids), gidAt);
        return layer;
    }

    void addObjects(tiled::Map& map) const {
        const auto add = [&](const char* type, Box tiles, const Fields& properties = {}) {
            // A door may stray any distance from its room, and its pixels must still be counted.
            constexpr int far = INT_MAX / 4 / limits::tilePixels;
            tiles = {std::clamp(tiles.left, -far, far), std::clamp(tiles.top, -far, far),
                     std::clamp(tiles.right, -far, far), std::clamp(tiles.bottom, -far, far)};
            map.layers.back().objects.push_back({.id = map.nextObjectId++,
                                                 .type = type,
                                                 .at = {tiles.left * cell_.width, tiles.top * cell_.height},
                                                 .size = {tiles.width() * cell_.width, tiles.height() * cell_.height},
                                                 .properties = propertiesOf(properties)});
        };
        map.layers.push_back({"Doors"});
        for (const DoorLine& line : room_.doors.lines) {
            Fields properties{{"socket", line.socket.value_or(SocketId()).text()},
                              {"role", std::string(keywordOf(line.role))}};
            if (room_.doors.mode == DoorMode::Hybrid) {
                properties["length"] = std::int64_t{line.length};
            }
            if (line.from != line.tiles().topLeft()) {
                properties["starts_at"] = fmt::format("{} {}", line.from.y > line.to.y ? "bottom" : "top",
                                                      line.from.x > line.to.x ? "right" : "left");
            }
            add("door", line.tiles(), properties);
        }
        map.layers.push_back({"Marks"});
        for (const Point spot : room_.spots) {
            add("spot", Box::at(spot));
        }
        for (const Point tile : room_.keepClear) {
            add("keep_clear", Box::at(tile));
        }
    }

    const Project& project_;
    const RoomTemplate& room_;
    QFileInfo file_;
    Size cell_{16, 16};
    std::map<TilesetId, MapSheet> sheets_;
    /// By first id, as Tiled wants them.
    std::vector<TilesetId> order_;
};

} // namespace

std::expected<void, FileError> saveTemplateTmx(const Project& project, const RoomTemplate& room, const QString& path) {
    TemplateTmxWriter writer(project, room, QFileInfo(path));
    const auto bytes = writer.write();
    if (!bytes) {
        return std::unexpected(FileError{.file = QDir::toNativeSeparators(path).toStdString(), .cause = bytes.error()});
    }
    if (writer.usesBuiltIn() && !QFileInfo::exists(writer.builtInCopy())) {
        auto copied = readFile(QString::fromStdString(builtInTileset().image)).and_then([&](const QByteArray& png) {
            return writeFile(writer.builtInCopy(), png);
        });
        if (!copied) {
            return copied;
        }
    }
    return writeFile(path, *bytes);
}

} // namespace warren
