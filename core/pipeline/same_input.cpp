#include "core/pipeline/same_input.h"

namespace warren {

bool isSameInput(const Project& a, const Project& b) {
    if (a.floors.size() != b.floors.size()) {
        return false;
    }
    // Whole values are compared, so that a member added to the model counts until it is excused here.
    Project excused = b;
    excused.seed = a.seed;
    excused.about = a.about;
    excused.exports = a.exports;
    excused.starred = a.starred;
    for (std::size_t index = 0; index < a.floors.size(); ++index) {
        const Shared<Floor>& floor = a.floors[index];
        if (!floor.sharesStorageWith(b.floors[index]) && floor->rooms.size() == b.floors[index]->rooms.size()) {
            std::vector<Room>& rooms = excused.floors[index].edit().rooms;
            for (std::size_t room = 0; room < rooms.size(); ++room) {
                rooms[room].position = floor->rooms[room].position;
            }
        }
    }
    return a == excused;
}

} // namespace warren
