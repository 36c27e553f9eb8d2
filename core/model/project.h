#pragma once

#include "core/model/export_settings.h"
#include "core/model/floor.h"
#include "core/model/room_template.h"
#include "core/model/scene_settings.h"
#include "core/model/shared.h"
#include "core/model/socket.h"

namespace warren {

/// A plain value. References between its parts are ids and may dangle: half-finished work is still a project.
struct Project {
    std::string name;
    std::string about;
    /// The seed that the editor shows, and that the command line uses when given none.
    Seed seed{1};
    /// Another number puts the fixtures elsewhere, and changes nothing else.
    int restock = 0;
    double tileMetres = 1.4;
    std::vector<Socket> sockets;
    std::vector<Item> items;
    std::vector<Shared<RoomTemplate>> templates;
    std::vector<TemplateSet> sets;
    std::vector<Shared<Floor>> floors;
    /// One for each format that has been used, the latest first.
    std::vector<ExportSettings> exports;
    std::vector<Tileset> tilesets;
    std::vector<Shared<ArtTheme>> themes;
    SceneSettings scenes;
    /// Seeds that the designer marked in a sweep, in rising order.
    std::vector<Seed> starred;
    UnknownKeys unknown;

    friend bool operator==(const Project&, const Project&) = default;
};

template <class T>
const T& valueOf(const T& value) {
    return value;
}
template <class T>
const T& valueOf(const Shared<T>& value) {
    return *value;
}

template <class T, class Tag>
std::optional<std::size_t> indexOf(const std::vector<T>& list, const Id<Tag>& id) {
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (valueOf(list[index]).id == id) {
            return index;
        }
    }
    return std::nullopt;
}

/// The entry with this id, or null. It scans the list; use `IdIndex` in a loop over rooms.
template <class T, class Tag>
const auto* findById(const std::vector<T>& list, const Id<Tag>& id) {
    const auto index = indexOf(list, id);
    return index ? &valueOf(list[*index]) : nullptr;
}

} // namespace warren
