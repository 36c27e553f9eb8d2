#include "editor/map_files/tiled_xml.h"

#include "core/io/json_parsing.h"
#include "core/io/spelling.h"
#include "core/model/limits.h"

#include <QXmlStreamReader>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace warren::maps {
namespace {

/// Where an element's text goes. No attribute can have this name.
constexpr auto textKey = "#text";
/// Not counting the cells of a layer, which take little memory.
constexpr std::size_t mostElements = 1'000'000;

void append(Json& parent, const char* key, Json entry) {
    Json& list = parent[key];
    if (!list.is_array()) {
        list = Json::array();
    }
    list.push_back(std::move(entry));
}

void copyKey(Json& from, const char* key, Json& to, const char* newKey) {
    if (from.contains(key)) {
        to[newKey] = std::move(from[key]);
    }
}

Json pointsIn(const Json& shape) {
    Json points = Json::array();
    for (const QString& point : QString::fromStdString(shape.value("points", "")).simplified().split(' ')) {
        points.push_back({{"x", point.section(',', 0, 0).toStdString()}, {"y", point.section(',', 1).toStdString()}});
    }
    return points;
}

void takeTextAs(Json& element, const char* key) {
    if (!element.contains(key)) {
        element[key] = element.value(textKey, "");
    }
}

/// Puts a finished element where the JSON formats have it.
void attach(Json& parent, const std::string& parentName, const std::string& name, Json child) {
    if (name == "layer" || name == "imagelayer" || name == "group" || (name == "objectgroup" && parentName != "tile")) {
        child["type"] = name == "layer" ? "tilelayer" : name;
        append(parent, "layers", std::move(child));
    } else if (name == "tile" && parentName != "tileset") {
        append(parent, "data", child.value("gid", "0"));
    } else if (name == "chunk") {
        takeTextAs(child, "data");
        append(parent, "chunks", std::move(child));
    } else if (name == "property") {
        takeTextAs(child, "value");
        append(parent, "properties", std::move(child));
    } else if (name == "tile" || (parentName != "template" && (name == "tileset" || name == "object"))) {
        append(parent, (name + 's').c_str(), std::move(child));
    } else if (name == "data" || name == "properties") {
        takeTextAs(child, "data");
        for (const char* key : {name.c_str(), "encoding", "compression", "chunks"}) {
            copyKey(child, key, parent, key);
        }
    } else if (name == "image") {
        copyKey(child, "source", parent, "image");
        copyKey(child, "trans", parent, "transparentcolor");
        copyKey(child, "data", parent, "imagedata");
    } else if (name == "polygon" || name == "polyline") {
        parent[name] = pointsIn(child);
    } else if (name == "objectgroup" || name == "tileoffset" || name == "animation" || name == "tileset" ||
               name == "object") {
        parent[name] = std::move(child);
    }
}

/// The element that `name` is a try at, or nothing. Other unknown elements are skipped.
std::string_view elementMeantBy(std::string_view name) {
    constexpr std::array<std::string_view, 16> known{
        "tile",     "layer",      "imagelayer", "group", "objectgroup", "object",   "chunk",      "data",
        "property", "properties", "tileset",    "image", "polygon",     "polyline", "tileoffset", "animation"};
    if (!std::ranges::contains(known, name)) {
        for (const std::string_view each : known) {
            if (keys::isMisspelling(name, each)) {
                return each;
            }
        }
    }
    return {};
}

Json readElement(QXmlStreamReader& xml, const std::string& name, std::size_t depth, std::size_t& count) {
    Json element = Json::object();
    if (depth > limits::nesting) {
        xml.raiseError(QString("elements are nested more than %1 deep").arg(limits::nesting));
    } else if (count > mostElements) {
        xml.raiseError(QString("the file passes the limit of %1 elements").arg(mostElements));
    } else if (const std::string_view meant = elementMeantBy(name); !meant.empty()) {
        xml.raiseError(QString::fromStdString(fmt::format("unknown element <{}>; did you mean <{}>?", name, meant)));
    }
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        element[attribute.name().toString().toStdString()] = attribute.value().toString().toStdString();
    }
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement()) {
            const std::string childName = xml.name().toString().toStdString();
            count += childName == "tile" && (name == "data" || name == "chunk") ? 0 : 1;
            attach(element, name, childName, readElement(xml, childName, depth + 1, count));
        } else if (xml.isCharacters()) {
            text += xml.text();
        }
    }
    element[textKey] = text.toStdString();
    return element;
}

std::string causeOf(const QXmlStreamReader& xml, const QByteArray& bytes) {
    if (xml.error() == QXmlStreamReader::CustomError) {
        return xml.errorString().toStdString();
    }
    std::string_view line(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    for (qint64 number = 1; number < xml.lineNumber() && line.contains('\n'); ++number) {
        line.remove_prefix(line.find('\n') + 1);
    }
    const std::string_view conflict = mergeConflictAt(line);
    return conflict.empty() ? "this is not well-formed XML: " + xml.errorString().toStdString() : std::string(conflict);
}

} // namespace

Json tiledXmlAsJson(const QByteArray& bytes, const Place& place) {
    QXmlStreamReader xml(bytes);
    Json root;
    std::size_t count = 0;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            const std::string name = xml.name().toString().toStdString();
            root = readElement(xml, name, 1, count);
            root["type"] = name;
        }
    }
    if (xml.hasError()) {
        place.fail(causeOf(xml, bytes), static_cast<std::size_t>(xml.lineNumber()));
    }
    return root;
}

} // namespace warren::maps
