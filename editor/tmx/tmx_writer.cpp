#include "core/export/number_text.h"
#include "core/play/buckets.h"
#include "editor/tmx/tiled_map.h"

#include <QXmlStreamWriter>

#include <fmt/format.h>

namespace warren::tiled {
namespace {

QString xmlText(const std::string& text) {
    constexpr char16_t firstControlPicture = 0x2400;
    QString converted = QString::fromStdString(text);
    for (QChar& letter : converted) {
        if (letter < u' ' && letter != u'\n' && letter != u'\r' && letter != u'\t') {
            letter = QChar(firstControlPicture + letter.unicode());
        } else if (letter.unicode() > QChar::ReplacementCharacter) {
            letter = QChar::ReplacementCharacter;
        }
    }
    return converted;
}

void appendCsv(std::string& text, std::span<const std::uint32_t> gids, std::size_t width) {
    for (std::size_t first = 0; first < gids.size(); first += width) {
        text += first == 0 ? "\n" : ",\n";
        appendNumbers(text, gids.subspan(first, width), ",");
    }
    text += '\n';
}

class TmxWriter {
public:
    TmxWriter() : xml_(&markup_) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
    }

    std::string ofMap(const Map& map, Encoding encoding) {
        constexpr std::size_t usualCellLength = 3;
        std::size_t expected = 0;
        for (const Layer& layer : map.layers) {
            expected += encoding == Encoding::Csv ? usualCellLength * layer.gids.size() : 0;
        }
        text_.reserve(expected);
        open("map");
        set("version", formatVersion).set("orientation", "orthogonal").set("renderorder", "right-down");
        set("width", map.size.width).set("height", map.size.height);
        set("tilewidth", map.cellPixels.width).set("tileheight", map.cellPixels.height).set("infinite", 0);
        if (!map.background.empty()) {
            set("backgroundcolor", map.background);
        }
        set("nextlayerid", map.layers.size() + 1).set("nextobjectid", map.nextObjectId);
        write(map.properties);
        for (const MapTileset& tileset : map.tilesets) {
            open("tileset").set("firstgid", tileset.firstGid);
            if (tileset.file.empty()) {
                write(tileset, tileset.image);
            } else {
                set("source", tileset.file);
            }
            close();
        }
        for (const std::uint32_t index : indexesOf(map.layers)) {
            write(map.layers[index], index + 1, map.size, encoding);
        }
        return finish();
    }

    std::string ofTileset(const MapTileset& tileset) {
        open("tileset").set("version", formatVersion);
        write(tileset, tileset.imageFromOwnFile());
        return finish();
    }

private:
    TmxWriter& open(const char* element) {
        xml_.writeStartElement(element);
        return *this;
    }
    TmxWriter& set(const char* name, const auto& value) {
        xml_.writeAttribute(name, xmlText(fmt::to_string(value)));
        return *this;
    }
    void close() { xml_.writeEndElement(); }
    void flush() {
        const QByteArray bytes = markup_.toUtf8();
        const qsizetype first = bytes.startsWith('\n') && text_ == declaration ? 1 : 0;
        text_.append(bytes.constData() + first, static_cast<std::size_t>(bytes.size() - first));
        markup_.resize(0);
    }
    /// Where to add content that needs no escaping, which the XML writer would take a letter at a time.
    std::string& content() {
        xml_.writeCharacters({});
        flush();
        return text_;
    }
    std::string finish() {
        xml_.writeEndDocument();
        flush();
        return std::move(text_);
    }

    void write(const std::vector<Property>& properties) {
        if (properties.empty()) {
            return;
        }
        open("properties");
        for (const Property& property : properties) {
            open("property").set("name", property.name).set("type", property.type);
            std::visit([&](const auto& value) { set("value", value); }, property.value);
            close();
        }
        close();
    }

    void write(const Object& object) {
        open("object").set("id", object.id);
        if (!object.type.empty()) {
            set("name", object.name).set("type", object.type);
        }
        if (object.gid != 0) {
            set("gid", object.gid);
        }
        set("x", object.at.x).set("y", object.at.y);
        if (object.polygon.empty()) {
            set("width", object.size.width).set("height", object.size.height);
        }
        if (object.rotation != 0) {
            set("rotation", object.rotation);
        }
        write(object.properties);
        if (!object.polygon.empty()) {
            std::string points;
            for (const Point point : object.polygon) {
                points += fmt::format("{}{},{}", points.empty() ? "" : " ", point.x, point.y);
            }
            open("polygon").set("points", points).close();
        }
        close();
    }

    void write(const MapTileset& tileset, const std::string& image) {
        const SheetFile& sheet = *tileset.sheet;
        set("name", sheet.name).set("tilewidth", sheet.tileSize.width).set("tileheight", sheet.tileSize.height);
        set("spacing", sheet.spacing).set("margin", sheet.margin);
        set("tilecount", image.empty() ? static_cast<int>(tileset.tiles.size()) : sheet.tileCount())
            .set("columns", sheet.columns);
        if (sheet.offset != Point{}) {
            open("tileoffset").set("x", sheet.offset.x).set("y", sheet.offset.y).close();
        }
        if (!image.empty()) {
            open("image").set("source", image);
            if (const auto& key = tileset.colourKey) {
                set("trans", fmt::format("{:02x}{:02x}{:02x}", key->red, key->green, key->blue));
            }
            set("width", sheet.imageSize.width).set("height", sheet.imageSize.height).close();
        }
        for (const std::uint32_t id : indexesOf(tileset.tiles)) {
            const TypedTile& tile = tileset.tiles[id];
            open("tile").set("id", id).set("type", tile.type);
            if (!tile.png.empty()) {
                open("image")
                    .set("format", "png")
                    .set("width", sheet.tileSize.width)
                    .set("height", sheet.tileSize.height);
                open("data").set("encoding", "base64");
                content() += QByteArray::fromStdString(tile.png).toBase64().toStdString();
                close();
                close();
            }
            if (tile.isSolid) {
                open("objectgroup").set("draworder", "index");
                write(tileset.collisionShape());
                close();
            }
            close();
        }
    }

    void write(const Layer& layer, std::uint32_t id, Size size, Encoding encoding) {
        const bool holdsTiles = !layer.gids.empty();
        open(holdsTiles ? "layer" : "objectgroup").set("id", id).set("name", layer.name);
        if (holdsTiles) {
            set("width", size.width).set("height", size.height);
        } else {
            set("draworder", "index");
        }
        set("opacity", layer.opacity).set("visible", layer.visible ? 1 : 0);
        write(layer.properties);
        if (holdsTiles) {
            open("data");
            if (encoding == Encoding::Zlib) {
                set("encoding", "base64").set("compression", "zlib").content() += compressedGids(layer.gids);
            } else {
                appendCsv(set("encoding", "csv").content(), layer.gids, static_cast<std::size_t>(size.width));
            }
            close();
        }
        for (const Object& object : layer.objects) {
            write(object);
        }
        close();
    }

    /// Writing to a string is several times quicker than to a device, but leaves this to us.
    static constexpr auto declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

    std::string text_ = declaration;
    /// What is yet to join `text_`.
    QString markup_;
    QXmlStreamWriter xml_;
};

} // namespace

bool suitsXml(const std::string& text) {
    return xmlText(text) == QString::fromStdString(text);
}

std::string tmxText(const Map& map, Encoding encoding) {
    return TmxWriter().ofMap(map, encoding);
}

std::string tsxText(const MapTileset& tileset) {
    return TmxWriter().ofTileset(tileset);
}

} // namespace warren::tiled
