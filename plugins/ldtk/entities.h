#pragma once

#include "core/export/names.h"
#include "plugins/ldtk/definitions.h"
#include "plugins/ldtk/world.h"

namespace warren::ldtk {

/// From the top down.
inline constexpr std::array<std::string_view, 3> entityLayers{"fixtures", "doors", "rooms"};

/// Defines an entity for each type of object, with a field for each property that any object of the type has.
class Entities {
public:
    Entities(World& world, std::vector<std::vector<MapObject>> objects);

    Json definitions() const;
    /// Adds a layer's to an open JSON list. `corner` is the level's place in the world.
    void write(std::string& text, std::uint32_t floor, std::string_view layer, Point corner) const;

private:
    struct Field {
        /// As the object has it.
        std::string property;
        std::string type;
        std::string identifier;
        int uid = 0;
    };
    struct Kind {
        int uid = 0;
        ObjectGroup group = ObjectGroup::Fixture;
        std::vector<Field> fields;
        UniqueNames identifiers;
        /// That of the first object to have one.
        ArtTile picture;
        int nameUid = 0;
        int pictureUid = 0;
    };

    void define(const MapObject& object);
    Point cornerOf(ArtTile picture) const;
    /// As JSON text.
    std::string rectangleOf(ArtTile picture) const;
    void writeField(std::string& text, const Field& field, const MapObject& object) const;
    void writeFields(std::string& text, const MapObject& object, const Kind& kind) const;

    World& world_;
    std::vector<std::vector<MapObject>> objects_;
    std::vector<std::vector<std::string>> iids_;
    /// For each floor, in the order of `entityLayers`.
    std::vector<std::array<std::string, entityLayers.size()>> layerIids_;
    std::vector<std::string> levelIids_;
    std::string worldIid_;
    std::map<std::string, Kind> kinds_;
};

} // namespace warren::ldtk
