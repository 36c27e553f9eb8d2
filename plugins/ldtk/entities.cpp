#include "plugins/ldtk/entities.h"

#include "core/play/buckets.h"

#include <fmt/format.h>

namespace warren::ldtk {
namespace {

std::size_t layerOf(ObjectGroup group) {
    return group == ObjectGroup::Room ? 2 : group == ObjectGroup::Door ? 1 : 0;
}

std::string_view typeOf(const ObjectProperty& property) {
    constexpr std::array<std::string_view, 5> types{"Bool", "Int", "Float", "String", "EntityRef"};
    return types[property.value.index()];
}

/// Games read `value`, and the editor `stored`.
Json fieldInstance(const std::string& identifier, std::string_view type, int uid, Json value, Json stored) {
    Json editorValues = Json::array();
    if (!stored.is_null()) {
        const char* wrapper = stored.is_string()         ? "V_String"
                              : stored.is_boolean()      ? "V_Bool"
                              : stored.is_number_float() ? "V_Float"
                                                         : "V_Int";
        editorValues.push_back({{"id", wrapper}, {"params", Json::array({std::move(stored)})}});
    }
    return {{"__identifier", identifier}, {"__type", type}, {"__value", std::move(value)},
            {"__tile", nullptr},          {"defUid", uid},  {"realEditorValues", std::move(editorValues)}};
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

Json Entities::rectangleOf(ArtTile picture) const {
    if (picture.empty()) {
        return nullptr;
    }
    const int number = world_.atlas.iconOf(picture);
    const int side = world_.cellPixels;
    return {{"tilesetUid", world_.atlasUid()},
            {"x", number % Atlas::columns * side},
            {"y", number / Atlas::columns * side},
            {"w", side},
            {"h", side}};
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
                entity.update({{"renderMode", "Tile"}, {"tileRect", rectangleOf(kind.picture)}});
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

Json Entities::fieldsOf(const MapObject& object, const Kind& kind) const {
    Json fields = Json::array({fieldInstance("name", "String", kind.nameUid, object.name, object.name)});
    if (!kind.picture.empty()) {
        const Json area = rectangleOf(object.picture);
        const Json stored =
            area.is_null()
                ? Json()
                : Json(fmt::format("{0},{1},{2},{2}", area["x"].get<int>(), area["y"].get<int>(), world_.cellPixels));
        fields.push_back(fieldInstance("picture", "Tile", kind.pictureUid, area, stored));
    }
    for (const Field& field : kind.fields) {
        Json value = field.type == "Bool" ? Json(false) : Json();
        Json stored;
        const auto read = [&]<class T>(const T& given) {
            if constexpr (std::is_same_v<T, ObjectReference>) {
                stored = iids_[given.floor][given.object];
                value = {{"entityIid", stored},
                         {"layerIid", layerIids_[given.floor][layerOf(objects_[given.floor][given.object].group)]},
                         {"levelIid", levelIids_[given.floor]},
                         {"worldIid", worldIid_}};
            } else {
                value = stored = given;
            }
        };
        const auto property = std::ranges::find(object.properties, field.property, &ObjectProperty::name);
        if (property != object.properties.end() && typeOf(*property) == field.type) {
            std::visit(read, property->value);
        }
        fields.push_back(fieldInstance(field.identifier, field.type, field.uid, std::move(value), std::move(stored)));
    }
    return fields;
}

Json Entities::instances(std::uint32_t floor, std::string_view layer, Point corner) const {
    Json all = Json::array();
    for (const std::uint32_t index : indexesOf(objects_[floor])) {
        const MapObject& object = objects_[floor][index];
        if (object.group == ObjectGroup::DoorTile || entityLayers[layerOf(object.group)] != layer) {
            continue;
        }
        const Kind& kind = kinds_.at(object.type);
        const Point at = object.tiles.topLeft() * world_.cellPixels;
        all.push_back({{"__identifier", object.type},
                       {"__grid", {object.tiles.left, object.tiles.top}},
                       {"__pivot", {0, 0}},
                       {"__tags", Json::array()},
                       {"__tile", rectangleOf(object.picture)},
                       {"__smartColor", entityColour},
                       {"__worldX", corner.x + at.x},
                       {"__worldY", corner.y + at.y},
                       {"iid", iids_[floor][index]},
                       {"width", object.tiles.width() * world_.cellPixels},
                       {"height", object.tiles.height() * world_.cellPixels},
                       {"defUid", kind.uid},
                       {"px", {at.x, at.y}},
                       {"fieldInstances", nullptr}});
        all.back()["fieldInstances"] = fieldsOf(object, kind);
    }
    return all;
}

} // namespace warren::ldtk
