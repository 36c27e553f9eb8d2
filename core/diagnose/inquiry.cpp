#include "core/diagnose/inquiry.h"

#include <set>
#include <unordered_set>

namespace warren {

std::vector<RoomId> Inquiry::namesOf(const Part& rooms) const {
    std::vector<RoomId> names;
    for (const std::uint32_t room : rooms) {
        names.push_back(floor.rooms[room].id);
    }
    return names;
}

Problem Inquiry::errorAbout(std::string code, std::string message, const Part& rooms,
                            const std::vector<std::uint32_t>& edges) const {
    Problem problem{std::move(code), Severity::Error, std::move(message)};
    std::set<std::uint32_t> templates;
    const auto mark = [&](const std::vector<std::uint32_t>& more) { templates.insert(more.begin(), more.end()); };
    for (const std::uint32_t room : rooms) {
        problem.subjects.push_back(Subject::of(floor.id, floor.rooms[room].id));
        mark(templatesOf(kit, floor.rooms[room]));
    }
    for (const std::uint32_t edge : edges) {
        const Connection& connection = floor.connections[edge];
        problem.subjects.push_back(Subject::of(floor.id, connection.id));
        if (connection.corridor) {
            mark(templatesOf(kit.variantsOf(*connection.corridor)));
        }
    }
    for (const std::uint32_t index : templates) {
        problem.marks.push_back(doorsMarked(*kit.catalogue(), index));
    }
    return problem;
}

std::vector<std::uint32_t> templatesOf(const Kit& kit, const Room& room) {
    if (room.pin) {
        return {static_cast<std::uint32_t>(*indexOf(kit.project().templates, room.pin->templateId))};
    }
    return templatesOf(kit.variantsOf(room.set));
}

TileMark doorsMarked(const Catalogue& catalogue, std::size_t templateIndex) {
    TileMark mark{catalogue.project.templates[templateIndex]->id};
    for (const DoorRun& run : catalogue.shapes[templateIndex].doors) {
        std::ranges::copy(run.tiles.points(), std::back_inserter(mark.tiles));
    }
    return mark;
}

Floor partOf(const Floor& floor, const Part& rooms) {
    Floor part{floor.id, floor.minDistance, floor.repeat, floor.maxWidth, floor.maxHeight, floor.spread};
    std::unordered_set<RoomId> kept;
    for (const std::uint32_t room : rooms) {
        part.rooms.push_back(floor.rooms[room]);
        kept.insert(floor.rooms[room].id);
    }
    std::ranges::copy_if(floor.connections, std::back_inserter(part.connections),
                         [&](const Connection& each) { return kept.contains(each.from) && kept.contains(each.to); });
    return part;
}

} // namespace warren
