#pragma once

#include "core/import/add_rooms.h"
#include "editor/map_files/read_map.h"
#include "tests/cli/cli_test.h"
#include "tests/support/tile_rows.h"
#include "tests/support/tiled_maps.h"

#include <QDir>
#include <QImage>

namespace warren::test {

using testing::Contains;
using testing::HasSubstr;

/// A folder with "tiles.png" in it.
class Import : public Cli {
protected:
    Import() { writeImage("tiles.png", {32, 16}); }

    static inline const Rows ring{"#####", "#   #", "#   #", "#####"};
    static inline const Rows ringRoom{"#####", "#...#", "#...#", "#####"};

    void writeImage(const QString& name, QSize size) const {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::gray);
        QFileInfo(path(name)).dir().mkpath(".");
        ASSERT_TRUE(image.save(path(name)));
    }
    QString write(const QString& name, const std::string& text) const {
        QFileInfo(path(name)).dir().mkpath(".");
        EXPECT_TRUE(writeFile(path(name), text));
        return path(name);
    }

    SourceMap mapOf(const std::string& text, const QString& name = "map.tmx") const {
        auto map = readMap(write(name, text));
        return map ? std::move(*map) : throw std::runtime_error(map.error().message());
    }
    std::string errorOf(const std::string& text, const QString& name = "map.tmx") const {
        const auto map = readMap(write(name, text));
        return map ? "" : map.error().message();
    }
    ImportedRoom imported(const std::string& text, const std::optional<WallChoice>& walls = {}) const {
        const SourceMap map = mapOf(text);
        auto room = roomOf(map, map.levels.front(), walls);
        return room ? std::move(*room) : throw std::runtime_error(room.error());
    }
    std::string whyNoRoom(const std::string& text, const std::optional<WallChoice>& walls = {}) const {
        const SourceMap map = mapOf(text);
        const auto room = roomOf(map, map.levels.front(), walls);
        return room ? "" : room.error();
    }
    Project saved(const QString& name = "p.warren") const { return warren::loadProject(path(name)).value(); }
};

} // namespace warren::test
