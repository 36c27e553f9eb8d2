#include "tests/fuzz/targets.h"

#include "core/import/add_rooms.h"
#include "core/io/layout_file.h"
#include "core/io/project_file.h"
#include "core/pipeline/generator.h"
#include "editor/host/files.h"
#include "editor/map_files/read_map.h"

#include <QFile>
#include <QImage>
#include <QTemporaryDir>

#include <stdexcept>

namespace warren::fuzz {
namespace {

void expectItOpensOnceSaved(const Project& project) {
    const std::string text = writeProject(project);
    const auto again = readProject(text, "saved");
    if (!again || writeProject(*again) != text) {
        throw std::logic_error(again ? "saving again gives other text" : again.error().message());
    }
}

/// Has the image that the maps in tests/data/maps name.
struct MapFolder : QTemporaryDir {
    MapFolder() {
        QImage image(32, 16, QImage::Format_ARGB32);
        image.fill(Qt::gray);
        image.save(filePath("tiles.png"));
    }
};

} // namespace

void tryProject(std::string_view text) {
    const auto project = readProject(text, "fuzzed");
    if (!project) {
        return;
    }
    expectItOpensOnceSaved(*project);
    const Control control{.budget = Steps{50}, .seeksProof = false};
    const Generator generator(*project);
    generator.warnings();
    if (const Outcome outcome = generator.generate(project->seed, control); outcome.dungeon) {
        writeLayout(*outcome.dungeon, outcome.reach);
    }
}

void tryMap(std::string_view text) {
    static const MapFolder folder;
    QFile file(folder.filePath(text.starts_with('<') ? "room.tmx" : "room.json"));
    if (!openAndWrite(file, text)) {
        throw std::runtime_error(file.errorString().toStdString());
    }
    const auto map = readMap(file.fileName());
    if (!map) {
        return;
    }
    for (const SourceLevel& level : map->levels) {
        if (const RoomResult room = roomOf(*map, level)) {
            if (const auto added = addRooms({}, {*room})) {
                expectItOpensOnceSaved(added->project);
            }
        }
    }
}

} // namespace warren::fuzz
