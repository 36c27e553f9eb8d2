#include "editor/map_files/tiled_xml.h"

#include "core/model/limits.h"

#include <QXmlStreamReader>

#include <fmt/format.h>

namespace warren::maps {
namespace {

/// Where an element's text goes. No attribute can have this name.
constexpr auto textKey = "#text";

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

Json readElement(QXmlStreamReader& xml, const std::string& name, std::size_t depth) {
    Json element = Json::object();
    if (depth > limits::nesting) {
        xml.raiseError(QString("Elements are nested more than %1 deep.").arg(limits::nesting));
    }
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        element[attribute.name().toString().toStdString()] = attribute.value().toString().toStdString();
    }
    QString text;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement()) {
            const std::string childName = xml.name().toString().toStdString();
            attach(element, name, childName, readElement(xml, childName, depth + 1));
        } else if (xml.isCharacters()) {
            text += xml.text();
        }
    }
    element[textKey] = text.toStdString();
    return element;
}

} // namespace

Json tiledXmlAsJson(const QByteArray& bytes, const Place& place) {
    QXmlStreamReader xml(bytes);
    Json root;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            const std::string name = xml.name().toString().toStdString();
            root = readElement(xml, name, 1);
            root["type"] = name;
        }
    }
    if (xml.hasError()) {
        place.fail(fmt::format("this is not well-formed XML: {}", xml.errorString().toStdString()),
                   static_cast<std::size_t>(xml.lineNumber()));
    }
    return root;
}

} // namespace warren::maps
