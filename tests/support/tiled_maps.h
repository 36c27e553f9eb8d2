#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

/// Small Tiled maps as text. Their cells are 8 pixels wide.
namespace warren::test {

/// Tiles 1 to 8, from "tiles.png", which is 32 by 16 pixels.
inline constexpr auto tmxTileset =
    R"(<tileset firstgid="1" name="stone" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>)";

/// A digit is that tile, '#' is tile 1, '.' is tile 2, and a space is none.
inline std::string tmxLayer(const std::string& name, const std::vector<std::string>& rows,
                            const std::string& more = "") {
    std::string csv;
    for (const std::string& row : rows) {
        for (const char cell : row) {
            csv += fmt::format("{}{}", csv.empty() ? "" : ",",
                               cell == '#'   ? '1'
                               : cell == '.' ? '2'
                               : cell == ' ' ? '0'
                                             : cell);
        }
    }
    return fmt::format(R"(<layer name="{}" width="{}" height="{}" {}><data encoding="csv">{}</data></layer>)", name,
                       rows.front().size(), rows.size(), more, csv);
}

inline std::string tmxMap(int width, int height, const std::string& content, const std::string& tilesets = tmxTileset) {
    return fmt::format(
        R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="8" tileheight="8">{}{}</map>)", width,
        height, tilesets, content);
}

/// One layer, "Walls", and then `more`.
inline std::string tmxRoom(const std::vector<std::string>& rows, const std::string& more = "") {
    return tmxMap(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), tmxLayer("Walls", rows) + more);
}

} // namespace warren::test
