#include "editor/map_files/read_map.h"

#include "editor/map_files/ldtk_reader.h"
#include "editor/map_files/tiled_reader.h"

#include <QDir>

namespace warren {

bool isMapFile(const QString& path) {
    static const QStringList endings{"tmx", "tmj", "json", "ldtk"};
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

std::expected<SourceMap, FileError> readMap(const QString& path, QStringList* files) {
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    maps::Reading reading;
    std::expected<SourceMap, FileError> map;
    try {
        const maps::Record root = reading.document(absolute);
        if (root.find("layerInstances") != nullptr) {
            root.fail("this is one level of an LDtk project; import the project's .ldtk file");
        }
        map = root.find("defs") != nullptr ? maps::readLdtk(reading, root) : maps::readTiled(reading, root);
        map->path = absolute.toStdString();
    } catch (const maps::MapFault& fault) {
        map = std::unexpected(fault.error);
    }
    if (files != nullptr) {
        *files = reading.files();
        files->removeDuplicates();
    }
    return map;
}

} // namespace warren
