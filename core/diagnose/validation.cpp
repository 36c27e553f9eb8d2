#include "core/diagnose/validation.h"

#include "core/art/art_faults.h"
#include "core/model/id_index.h"
#include "core/play/fixture_faults.h"
#include "core/problems/wording.h"
#include "core/shape/template_faults.h"

#include <set>

namespace warren {
namespace {

class Validator {
public:
    explicit Validator(const Catalogue& catalogue)
        : catalogue_(catalogue), project_(catalogue.project), sockets_(project_.sockets), items_(project_.items),
          templates_(project_.templates), sets_(project_.sets), isSetUsed_(project_.sets.size()),
          isTemplateUsed_(project_.templates.size()) {}

    Problems run() && {
        const auto whole = [](const auto& id) { return Subject::of(id); };
        checkNames(project_.sockets, sockets_, "socket", whole);
        checkNames(project_.items, items_, "item", whole);
        checkNames(project_.templates, templates_, "template", whole);
        checkNames(project_.sets, sets_, "set", whole);
        checkNames(project_.floors, IdIndex<FloorId>(project_.floors), "floor", whole);
        checkNames(project_.tilesets, IdIndex<TilesetId>(project_.tilesets), "tileset", whole);
        checkNames(project_.themes, IdIndex<ThemeId>(project_.themes), "theme", whole);
        if (project_.floors.empty()) {
            report("no_floors", "The project has no floor. Add one.", {});
        }
        for (const auto& floor : project_.floors) {
            checkFloor(*floor);
        }
        for (std::size_t set = 0; set < project_.sets.size(); ++set) {
            checkSet(project_.sets[set], isSetUsed_[set]);
        }
        for (std::size_t index = 0; index < project_.templates.size(); ++index) {
            checkTemplate(index);
        }
        for (const Socket& socket : project_.sockets) {
            for (const SocketId& id : socket.rule ? socket.rule->fits : std::vector<SocketId>{}) {
                require(sockets_, id, "socket", Subject::of(socket.id));
            }
        }
        std::ranges::move(fixtureFaults(project_), std::back_inserter(problems_));
        std::ranges::move(artFaults(project_), std::back_inserter(problems_));
        return std::move(problems_);
    }

private:
    void report(std::string code, std::string message, std::vector<Subject> subjects, bool isUsed = true) {
        problems_.push_back(
            {std::move(code), isUsed ? Severity::Error : Severity::Warning, std::move(message), std::move(subjects)});
    }

    template <class List, class IdType, class SubjectOf>
    void checkNames(const List& list, const IdIndex<IdType>& index, std::string_view noun, SubjectOf subjectOf) {
        for (std::size_t position = 0; position < list.size(); ++position) {
            const IdType& id = valueOf(list[position]).id;
            if (id.empty()) {
                report("empty_name", fmt::format("One {} has no name. Give it one.", noun), {subjectOf(id)});
            } else if (index.at(id) != position) {
                report("duplicate_name", fmt::format("More than one {} is named {}. Rename one.", noun, id),
                       {subjectOf(id)});
            }
        }
    }

    template <class IdType>
    std::optional<std::size_t> require(const IdIndex<IdType>& index, const IdType& id, std::string_view noun,
                                       const Subject& user, bool isUsed = true) {
        const auto found = index.find(id);
        if (!found) {
            constexpr auto kinds = wordList("Socket", "Item", "Template", "Set", "Floor", "Room", "Connection");
            const std::string fault = id.empty() ? fmt::format("has no {}. Choose one.", noun)
                                                 : fmt::format("names the {} {}, which does not exist.", noun, id);
            report(fmt::format("unknown_{}", noun),
                   fmt::format("{} '{}' {}", kinds[static_cast<std::size_t>(user.kind)], user.id, fault), {user},
                   isUsed);
        }
        return found;
    }

    void useSet(const std::optional<SetId>& id, const Subject& user) {
        if (const auto set = id ? require(sets_, *id, "set", user) : std::nullopt) {
            isSetUsed_[*set] = true;
        }
    }

    void checkFloor(const Floor& floor) {
        const IdIndex<RoomId> rooms(floor.rooms);
        const auto onFloor = [&](const auto& id) { return Subject::of(floor.id, id); };
        checkNames(floor.rooms, rooms, "room", onFloor);
        checkNames(floor.connections, IdIndex<ConnectionId>(floor.connections), "connection", onFloor);
        if (floor.rooms.empty()) {
            report("empty_floor", fmt::format("Floor {} has no rooms. Add some in its graph.", floor.id),
                   {Subject::of(floor.id)});
        }
        for (const Room& room : floor.rooms) {
            useSet(room.set, onFloor(room.id));
            checkPin(room, onFloor(room.id));
        }
        std::set<std::pair<std::size_t, std::size_t>> joined;
        for (const Connection& connection : floor.connections) {
            const Subject subject = onFloor(connection.id);
            useSet(connection.corridor, subject);
            const auto from = require(rooms, connection.from, "room", subject);
            const auto to = require(rooms, connection.to, "room", subject);
            if (from && from == to) {
                report("self_connection",
                       fmt::format("Connection {} joins room {} to itself. Delete it.", connection.id, connection.from),
                       {subject, onFloor(connection.from)});
            } else if (from && to && !joined.insert(std::minmax(*from, *to)).second) {
                report("duplicate_connection",
                       fmt::format("Rooms {} and {} are connected twice. Delete one connection, or put a room on it.",
                                   connection.from, connection.to),
                       {subject, onFloor(connection.from), onFloor(connection.to)});
            }
        }
        for (const ExtraRooms& rule : floor.extraRooms) {
            useSet(rule.set, Subject::of(floor.id));
            useSet(rule.corridor, Subject::of(floor.id));
            for (const SetId& set : rule.offSets) {
                require(sets_, set, "set", Subject::of(floor.id));
            }
        }
    }

    void checkPin(const Room& room, const Subject& subject) {
        const auto set = sets_.find(room.set);
        const auto index = room.pin ? require(templates_, room.pin->templateId, "template", subject) : std::nullopt;
        if (!set || !index) {
            return;
        }
        const RoomTemplate& drawn = *project_.templates[*index];
        if (std::ranges::count(project_.sets[*set].templates, drawn.id) == 0) {
            report("pin_not_allowed",
                   fmt::format("Room {} is pinned to template {}, which is not in its set {}.", room.id, drawn.id,
                               room.set),
                   {subject, Subject::of(drawn.id)});
        } else if (room.pin->transform && std::ranges::count(drawn.transforms, *room.pin->transform) == 0) {
            report("pin_not_allowed",
                   fmt::format("Room {} is pinned with the transform {}, which template {} does not allow.", room.id,
                               keywordOf(*room.pin->transform), drawn.id),
                   {subject, Subject::of(drawn.id)});
        }
    }

    void checkSet(const TemplateSet& set, bool isUsed) {
        if (set.templates.empty()) {
            report("empty_set", fmt::format("Set {} has no templates. Add one to it.", set.id), {Subject::of(set.id)},
                   isUsed);
        }
        for (const TemplateId& id : set.templates) {
            if (const auto index = require(templates_, id, "template", Subject::of(set.id), isUsed); index && isUsed) {
                isTemplateUsed_[*index] = true;
            }
        }
    }

    void checkTemplate(std::size_t index) {
        const RoomTemplate& drawn = *project_.templates[index];
        for (Problem& fault : templateFaults(drawn, catalogue_.shapes[index])) {
            fault.severity = isTemplateUsed_[index] ? fault.severity : Severity::Warning;
            problems_.push_back(std::move(fault));
        }
        std::set<std::optional<SocketId>> sockets{drawn.doors.simple.socket};
        for (const DoorLine& line : drawn.doors.lines) {
            sockets.insert(line.socket);
        }
        for (const auto& socket : sockets) {
            if (socket) {
                require(sockets_, *socket, "socket", Subject::of(drawn.id), isTemplateUsed_[index]);
            }
        }
    }

    const Catalogue& catalogue_;
    const Project& project_;
    IdIndex<SocketId> sockets_;
    IdIndex<ItemId> items_;
    IdIndex<TemplateId> templates_;
    IdIndex<SetId> sets_;
    std::vector<bool> isSetUsed_;
    std::vector<bool> isTemplateUsed_;
    Problems problems_;
};

} // namespace

Problems validate(const Catalogue& catalogue) {
    return Validator(catalogue).run();
}

} // namespace warren
