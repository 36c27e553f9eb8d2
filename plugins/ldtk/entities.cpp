#include "plugins/ldtk/entities.h"

#include "core/io/json_formatting.h"
#include "core/play/buckets.h"

#include <fmt/compile.h>

namespace warren::ldtk {
namespace {

std::size_t layerOf(ObjectGroup group) {
    return group == ObjectGroup::Room ? 2 : group == ObjectGroup::Door ? 1 : 0;
}

std::string_view typeOf(const ObjectProperty& property) {
    constexpr std::array<std::string_view, 5> types{"Bool", "Int", "Float", "String", "EntityRef"};
    return types[property.value.index()];
}

std::string spelledString(const std::string& value) {
    std::string text;
    appendJsonString(text, value);
    return text;
}

/// Games read `value`, and the editor `stored`, which may be empty. Both are JSON text.
void writeFieldInstance(std::string& text, std::string_view identifier, std::string_view type, int uid,
                        std::string_view value, std::string_view stored) {
    nextEntry(text) += fmt::format(
        FMT_COMPILE(
            R"({{"__identifier":"{}","__type":"{}","__value":{},"__tile":null,"defUid":{},"realEditorValues":[)"),
        identifier, type, value, uid);
    if (!stored.empty()) {
        text += fmt::format(FMT_COMPILE(R"({{"id":"V_{}","params":[{}]}})"), stored.starts_with('"') ? "String" : type,
                            stored);
    }
    text += "]}";
}

} // namespace

Entities::Entities(World& world, std::vector<std::vector<MapObject>> objects)
    : world_(world), objects_(std::move(objects)), iids_(objects_.size()), layerIids_(objects_.size()),
      worldIid_(world.worldIid()) {
    for (const std::uint32_t floor : indexesOf(objects_)) {
        levelIids_.push_back(world.levelIid(floor));
        std::ranges::transform(entityLayers, layerIids_[floor].begin(),
                               [&](std::string_view layer) { return world.layerIid(floor, layer); });
        for (const MapObject& object : objects_[floor]) {
            iids_[floor].push_back(world.iid({levelIids_.back() + object.type, object.name}));
            // A door's entity repeats its own picture.
            if (object.group != ObjectGroup::DoorTile) {
                define(object);
            }
        }
    }
}

void Entities::define(const MapObject& object) {
    Kind& kind = kinds_[object.type];
    if (kind.uid == 0) {
        kind.uid = world_.newUid();
        kind.nameUid = world_.newUid();
        kind.pictureUid = world_.newUid();
        kind.group = object.group;
        kind.identifiers.take("name");
        kind.identifiers.take("picture");
    }
    if (kind.picture.empty()) {
        kind.picture = object.picture;
    }
    for (const ObjectProperty& property : object.properties) {
        const auto matches = [&](const Field& field) {
            return field.property == property.name && field.type == typeOf(property);
        };
        if (std::ranges::none_of(kind.fields, matches)) {
            kind.fields.push_back({property.name, std::string(typeOf(property)),
                                   kind.identifiers.take(safeIdentifier(property.name, "field")), world_.newUid()});
        }
    }
}

Point Entities::cornerOf(ArtTile picture) const {
    const int number = world_.atlas.iconOf(picture);
    return Point{number % Atlas::columns, number / Atlas::columns} * world_.cellPixels;
}

std::string Entities::rectangleOf(ArtTile picture) const {
    if (picture.empty()) {
        return "null";
    }
    const Point corner = cornerOf(picture);
    return fmt::format(R"({{"tilesetUid":{0},"x":{1},"y":{2},"w":{3},"h":{3}}})", world_.atlasUid(), corner.x, corner.y,
                       world_.cellPixels);
}

Json Entities::definitions() const {
    Json all = Json::array();
    for (const auto& [type, kind] : kinds_) {
        Json entity = entityDefinition(kind.uid, type, world_.cellPixels);
        entity["resizableX"] = entity["resizableY"] = kind.group != ObjectGroup::Fixture;
        Json fields = Json::array({fieldDefinition(kind.nameUid, "name", "String")});
        if (!kind.picture.empty()) {
            entity.update({{"tilesetId", world_.atlasUid()}, {"hollow", false}, {"lineOpacity", 0}});
            // A door that is no gate has no picture, and must not fall back on this one.
            if (kind.group == ObjectGroup::Fixture) {
                entity.update({{"renderMode", "Tile"}, {"tileRect", Json::parse(rectangleOf(kind.picture))}});
            }
            fields.push_back(fieldDefinition(kind.pictureUid, "picture", "Tile"));
            fields.back().update({{"editorDisplayMode", "EntityTile"}, {"tilesetUid", world_.atlasUid()}});
        }
        for (const Field& field : kind.fields) {
            fields.push_back(fieldDefinition(field.uid, field.identifier, field.type));
            if (field.type == "EntityRef" && field.property == "door") {
                fields.back()["editorDisplayMode"] = "RefLinkBetweenCenters";
            }
        }
        entity["fieldDefs"] = std::move(fields);
        all.push_back(std::move(entity));
    }
    return all;
}

void Entities::writeField(std::string& text, const Field& field, const MapObject& object) const {
    std::string value = field.type == "Bool" ? "false" : "null";
    std::string stored;
    const auto read = [&]<class T>(const T& given) {
        if constexpr (std::is_same_v<T, ObjectReference>) {
            stored = spelledString(iids_[given.floor][given.object]);
            value = fmt::format(R"({{"entityIid":{},"layerIid":"{}","levelIid":"{}","worldIid":"{}"}})", stored,
                                layerIids_[given.floor][layerOf(objects_[given.floor][given.object].group)],
                                levelIids_[given.floor], worldIid_);
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = stored = spelledString(given);
        } else {
            value = stored = Json(given).dump();
        }
    };
    const auto property = std::ranges::find(object.properties, field.property, &ObjectProperty::name);
    if (property != object.properties.end() && typeOf(*property) == field.type) {
        std::visit(read, property->value);
    }
    writeFieldInstance(text, field.identifier, field.type, field.uid, value, stored);
}

void Entities::writeFields(std::string& text, const MapObject& object, const Kind& kind) const {
    const std::string name = spelledString(object.name);
    writeFieldInstance(text, "name", "String", kind.nameUid, name, name);
    if (!kind.picture.empty()) {
        std::string stored;
        if (!object.picture.empty()) {
            const Point corner = cornerOf(object.picture);
            stored = fmt::format(R"("{0},{1},{2},{2}")", corner.x, corner.y, world_.cellPixels);
        }
        writeFieldInstance(text, "picture", "Tile", kind.pictureUid, rectangleOf(object.picture), stored);
    }
    for (const Field& field : kind.fields) {
        writeField(text, field, object);
    }
}

void Entities::write(std::string& text, std::uint32_t floor, std::string_view layer, Point corner) const {
    for (const std::uint32_t index : indexesOf(objects_[floor])) {
        const MapObject& object = objects_[floor][index];
        if (object.group == ObjectGroup::DoorTile || entityLayers[layerOf(object.group)] != layer) {
            continue;
        }
        const Kind& kind = kinds_.at(object.type);
        const Point at = object.tiles.topLeft() * world_.cellPixels;
        nextEntry(text) += fmt::format(
            R"({{"__identifier":"{}","__grid":[{},{}],"__pivot":[0,0],"__tags":[],"__tile":{},"__smartColor":"{}",)"
            R"("__worldX":{},"__worldY":{},"iid":"{}","width":{},"height":{},"defUid":{},"px":[{},{}],"fieldInstances":[)",
            object.type, object.tiles.left, object.tiles.top, rectangleOf(object.picture), entityColour,
            corner.x + at.x, corner.y + at.y, iids_[floor][index], object.tiles.width() * world_.cellPixels,
            object.tiles.height() * world_.cellPixels, kind.uid, at.x, at.y);
        writeFields(text, object, kind);
        text += "]}";
    }
}

} // namespace warren::ldtk
