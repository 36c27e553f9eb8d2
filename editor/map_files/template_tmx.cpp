#include "editor/map_files/template_tmx.h"

#include "core/art/built_in.h"
#include "core/export/tiled_gid.h"
#include "core/import/imported_room.h"
#include "core/io/spelling.h"
#include "core/problems/wording.h"
#include "editor/drawing/map_palette.h"
#include "editor/host/files.h"
#include "editor/pixels/sheets.h"

#include <QDir>
#include <QXmlStreamWriter>

#include <functional>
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
        return std::ranges::none_of(text, [](unsigned char letter) { return letter < ' ' && letter != '\n'; });
    };
    const auto* text = std::get_if<std::string>(&value);
    const auto* whole = std::get_if<std::int64_t>(&value);
    const std::string key = keys::folded(name);
    return isPlain(name) && (text == nullptr || isPlain(*text)) && (whole == nullptr || std::in_range<int>(*whole)) &&
           key != "weight" && key != "transforms" && key != keys::folded(template_map::restProperty);
}

class TemplateTmxWriter {
public:
    TemplateTmxWriter(const Project& project, const RoomTemplate& room, const QFileInfo& file)
        : project_(project), room_(room), file_(file), xml_(&bytes_) {}

    /// The error is a sentence.
    tl::expected<QByteArray, std::string> write() {
        if (const std::string fault = gatherSheets(); !fault.empty()) {
            return tl::unexpected(fault);
        }
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
        open("map", "version", "1.8", "orientation", "orthogonal", "renderorder", "right-down", "width",
             room_.tiles.width(), "height", room_.tiles.height(), "tilewidth", cell_.width, "tileheight", cell_.height,
             "infinite", 0);
        writeProperties(mapProperties());
        writeShapeTileset();
        for (const TilesetId& id : order_) {
            writeTileset(sheets_.at(id));
        }
        for (const ArtLayer& layer : room_.art) {
            writeLayer(layer.name, layer.opacity, [&](Point at) { return gidOfCell(layer.cells.at(at)); });
        }
        writeLayer(template_map::shapeLayer, room_.art.empty() ? 1 : 0.4,
                   [&](Point at) { return static_cast<std::uint32_t>(room_.tiles[at]); });
        writeObjects();
        xml_.writeEndDocument();
        if (xml_.hasError()) {
            return tl::unexpected<std::string>("A name in the template has a control character, which XML cannot hold");
        }
        return bytes_;
    }

    bool usesBuiltIn() const {
        return std::ranges::any_of(sheets_, [](const auto& each) { return isResource(each.second.tileset); });
    }
    QString builtInCopy() const { return file_.dir().absoluteFilePath("warren_tiles.png"); }

private:
    static bool isResource(const Tileset& tileset) { return tileset.image == builtInTileset().image; }

    void attributes() {}
    void attributes(const char* name, const auto& value, const auto&... others) {
        xml_.writeAttribute(name, QString::fromStdString(fmt::format("{}", value)));
        attributes(others...);
    }
    void open(const char* element, const auto&... pairs) {
        xml_.writeStartElement(element);
        attributes(pairs...);
    }
    void close() { xml_.writeEndElement(); }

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

    void writeProperties(const Fields& properties) {
        constexpr std::array types{"bool", "int", "float", "string"};
        open("properties");
        for (const auto& [name, value] : properties) {
            open("property", "name", name, "type", types[value.index()]);
            std::visit([&](const auto& typed) { attributes("value", typed); }, value);
            close();
        }
        close();
    }

    /// Its images are inside the map, so that a template without art is one file.
    void writeShapeTileset() {
        const MapPalette& palette = MapPalette::light();
        open("tileset", "firstgid", 1, "name", template_map::shapeLayer, "tilewidth", cell_.width, "tileheight",
             cell_.height, "tilecount", 3, "columns", 0);
        int id = 0;
        for (const auto& [type, colour] :
             {std::pair("wall", palette.wall), std::pair("floor", palette.floor), std::pair("pit", palette.pit)}) {
            QImage image(cell_.width, cell_.height, QImage::Format_RGB32);
            image.fill(colour);
            open("tile", "id", id++, "type", type);
            open("image", "format", "png", "width", cell_.width, "height", cell_.height);
            open("data", "encoding", "base64");
            xml_.writeCharacters(QByteArray::fromStdString(pngOf(image)).toBase64());
            close();
            close();
            close();
        }
        close();
    }

    void writeTileset(const MapSheet& sheet) {
        const Tileset& tileset = sheet.tileset;
        open("tileset", "firstgid", sheet.firstId, "name", tileset.id.text(), "tilewidth", tileset.tileWidth,
             "tileheight", tileset.tileHeight, "spacing", tileset.spacing, "margin", tileset.margin, "tilecount",
             sheet.file.tileCount(), "columns", sheet.file.columns);
        if (tileset.offset != Point{}) {
            open("tileoffset", "x", tileset.offset.x, "y", tileset.offset.y);
            close();
        }
        const QString image = isResource(tileset) ? builtInCopy() : QString::fromStdString(tileset.image);
        open("image", "source", file_.absoluteDir().relativeFilePath(image).toStdString(), "width",
             sheet.file.imageSize.width, "height", sheet.file.imageSize.height);
        if (tileset.colourKey) {
            xml_.writeAttribute("trans", toQColor(*tileset.colourKey).name().mid(1));
        }
        close();
        close();
    }

    void writeLayer(const std::string& name, double opacity, const std::function<std::uint32_t(Point)>& gidAt) {
        open("layer", "name", name, "width", room_.tiles.width(), "height", room_.tiles.height(), "opacity", opacity);
        open("data", "encoding", "csv");
        std::string csv;
        for (const Point at : room_.tiles.box().points()) {
            csv += fmt::format("{}{}{}", at == Point{} ? "" : ",", at.x == 0 ? "\n" : "", gidAt(at));
        }
        xml_.writeCharacters(QString::fromStdString(csv + '\n'));
        close();
        close();
    }

    void writeObject(const char* type, Box tiles, const Fields& properties = {}) {
        open("object", "id", ++objects_, "type", type, "x", std::int64_t{tiles.left} * cell_.width, "y",
             std::int64_t{tiles.top} * cell_.height, "width", std::int64_t{tiles.width()} * cell_.width, "height",
             std::int64_t{tiles.height()} * cell_.height);
        if (!properties.empty()) {
            writeProperties(properties);
        }
        close();
    }

    void writeObjects() {
        open("objectgroup", "name", "Doors");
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
            writeObject("door", line.tiles(), properties);
        }
        close();
        open("objectgroup", "name", "Marks");
        for (const Point spot : room_.spots) {
            writeObject("spot", Box::at(spot));
        }
        for (const Point tile : room_.keepClear) {
            writeObject("keep_clear", Box::at(tile));
        }
        close();
    }

    const Project& project_;
    const RoomTemplate& room_;
    QFileInfo file_;
    QByteArray bytes_;
    QXmlStreamWriter xml_;
    Size cell_{16, 16};
    std::map<TilesetId, MapSheet> sheets_;
    /// By first id, as Tiled wants them.
    std::vector<TilesetId> order_;
    int objects_ = 0;
};

} // namespace

tl::expected<void, FileError> saveTemplateTmx(const Project& project, const RoomTemplate& room, const QString& path) {
    TemplateTmxWriter writer(project, room, QFileInfo(path));
    const auto bytes = writer.write();
    if (!bytes) {
        return tl::unexpected(FileError{.file = QDir::toNativeSeparators(path).toStdString(), .cause = bytes.error()});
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
