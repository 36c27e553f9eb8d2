#pragma once

#include "core/play/buckets.h"
#include "core/play/dungeon.h"

#include <mutex>

namespace warren {

/// The terrain of each template of one project, worked out at the first use, on whichever thread that is.
class TerrainCache {
public:
    const std::vector<Terrain>& of(const Catalogue& catalogue);

private:
    std::once_flag once_;
    std::vector<Terrain> terrains_;
};

/// The doors of each room of a floor.
class RoomDoors {
public:
    explicit RoomDoors(const FloorLayout& floor);

    template <class Visit>
    void forEach(std::uint32_t room, Visit visit) const {
        for (const Buckets* ends : {&leaving_, &arriving_}) {
            for (const std::uint32_t door : (*ends)[room]) {
                visit(floor_->doors[door]);
            }
        }
    }

private:
    const FloorLayout* floor_;
    Buckets leaving_;
    Buckets arriving_;
};

/// One step from a door into one of its two rooms.
inline Point stepInto(const PlacedDoor& door, std::uint32_t room) {
    return stepTowards(room == door.toRoom ? door.facing : opposite(door.facing));
}

/// Works out the regions and the crossings within each floor. If it has been done before, each once plate placed since
/// becomes a region, and fixtures and landings get their new regions.
void mapGround(Dungeon& dungeon, const std::vector<Terrain>& terrains, const std::vector<RoomDoors>& doors);

} // namespace warren
