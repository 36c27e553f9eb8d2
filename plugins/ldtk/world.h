#pragma once

#include "core/export/map_objects.h"
#include "plugins/ldtk/atlas.h"

#include <QUuid>

namespace warren::ldtk {

/// What the parts of one LDtk project share while it is made.
struct World {
    const std::vector<FloorPlan>& plans;
    const std::vector<SheetFile>& sheets;
    int cellPixels = 0;
    QUuid root;
    Atlas atlas{sheets, cellPixels};
    /// The sheets have the uids from 1 up, and the atlas the next.
    int lastUid = atlasUid();

    int atlasUid() const { return static_cast<int>(sheets.size()) + 1; }
    int newUid() { return ++lastUid; }

    /// Made from names, so that a thing keeps its id from one export to the next.
    std::string iid(std::initializer_list<std::string_view> names) const {
        QUuid id = root;
        for (const std::string_view name : names) {
            id = QUuid::createUuidV5(id, QByteArrayView(name).toByteArray());
        }
        return id.toString(QUuid::WithoutBraces).toStdString();
    }
    std::string worldIid() const { return iid({"world"}); }
    std::string levelIid(std::uint32_t floor) const { return iid({"level", plans[floor].id.text()}); }
    std::string layerIid(std::uint32_t floor, std::string_view layer) const {
        return iid({"layer", plans[floor].id.text(), layer});
    }
};

} // namespace warren::ldtk
