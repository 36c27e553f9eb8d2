#include "core/diagnose/door_compatibility.h"

#include "core/diagnose/door_words.h"

namespace warren {
namespace {

/// A door's runs under one transform of its template.
struct TurnedDoor {
    Variant body;
    std::vector<DoorRun> runs;
};

std::vector<TurnedDoor> turnsOf(const Catalogue& catalogue, std::size_t index, std::optional<std::size_t> line) {
    std::vector<TurnedDoor> turns;
    for (const Transform transform : catalogue.project.templates[index]->transforms) {
        Shape shape = transformed(catalogue.shapes[index], transform);
        std::erase_if(shape.doors, [&](const DoorRun& run) { return run.line != line; });
        if (!shape.doors.empty()) {
            turns.push_back({{Box::of(shape.size), std::move(shape.outline.solid)}, std::move(shape.doors)});
        }
    }
    return turns;
}

class DoorComparer {
public:
    DoorComparer(const Project& project, const Registry& registry, std::vector<TurnedDoor> own)
        : project_(project), registry_(registry), sockets_(project.sockets, registry), own_(std::move(own)) {}

    /// Keeps the obstacle of the pair of runs that came nearest to meeting.
    void compare(const std::vector<TurnedDoor>& others, DoorMatch& match) const {
        for (const TurnedDoor& near : own_) {
            for (const TurnedDoor& far : others) {
                for (const DoorRun& a : near.runs) {
                    for (const DoorRun& b : far.runs) {
                        const DoorObstacle obstacle = obstacleBetween(near.body, a, far.body, b);
                        if (obstacle == DoorObstacle::None || obstacle > match.obstacle || match.reason.empty()) {
                            match.obstacle = obstacle;
                            match.reason = reasonFor(obstacle, a, b);
                        }
                        if (match.fits()) {
                            return;
                        }
                    }
                }
            }
        }
    }

private:
    DoorObstacle obstacleBetween(const Variant& near, const DoorRun& a, const Variant& far, const DoorRun& b) const {
        if (a.length != b.length) {
            return DoorObstacle::Length;
        }
        if (!sockets_.fit(sockets_.numberOf(a.socket), sockets_.numberOf(b.socket))) {
            return DoorObstacle::Socket;
        }
        if (a.role == b.role && a.role != DoorRole::Any) {
            return DoorObstacle::Role;
        }
        if (a.facing != opposite(b.facing)) {
            return DoorObstacle::Facing;
        }
        const auto overlaps = [&](Point at) { return collide(near, {}, far, at, 0); };
        return std::ranges::all_of(differences(startsOf(a), startsOf(b)).points(), overlaps) ? DoorObstacle::Overlap
                                                                                             : DoorObstacle::None;
    }

    std::string reasonFor(DoorObstacle obstacle, const DoorRun& own, const DoorRun& other) const {
        switch (obstacle) {
        case DoorObstacle::None:
            break;
        case DoorObstacle::Length:
            return fmt::format("It is {} long, and this door is {}.", counted(other.length, "tile"), own.length);
        case DoorObstacle::Socket:
            return fmt::format("It is a {} door, and {}.", socketInWords(other.socket),
                               refusal(own.socket, other.socket));
        case DoorObstacle::Role:
            return fmt::format("Both are {}s.", keywordOf(own.role));
        case DoorObstacle::Facing:
            return "No transform that the two templates allow turns the doors to face each other.";
        case DoorObstacle::Overlap:
            return "The two rooms would overlap.";
        }
        return {};
    }

    std::string refusal(const std::optional<SocketId>& own, const std::optional<SocketId>& other) const {
        const Socket* a = own ? findById(project_.sockets, *own) : nullptr;
        const Socket* b = other ? findById(project_.sockets, *other) : nullptr;
        for (const auto& [asked, about] : {std::pair(a, b), std::pair(b, a)}) {
            if (const auto answer = asked != nullptr ? askSocket(*asked, about, registry_) : SocketAnswer{true};
                !answer.fits) {
                return answer.reason;
            }
        }
        return "the sockets do not fit";
    }

    const Project& project_;
    const Registry& registry_;
    SocketTable sockets_;
    std::vector<TurnedDoor> own_;
};

} // namespace

std::vector<DoorMatch> doorCompatibility(const Catalogue& catalogue, const DoorRef& door, const Registry& registry) {
    const Project& project = catalogue.project;
    const auto ownIndex = indexOf(project.templates, door.templateId);
    std::vector<TurnedDoor> own = ownIndex ? turnsOf(catalogue, *ownIndex, door.line) : std::vector<TurnedDoor>{};
    if (own.empty()) {
        return {};
    }
    const DoorComparer comparer(project, registry, std::move(own));
    std::vector<DoorMatch> matches;
    for (std::size_t index = 0; index < project.templates.size(); ++index) {
        std::map<std::optional<std::size_t>, std::vector<Point>> lines;
        for (const DoorRun& run : catalogue.shapes[index].doors) {
            std::ranges::copy(run.tiles.points(), std::back_inserter(lines[run.line]));
        }
        for (auto& [line, tiles] : lines) {
            const auto turns = turnsOf(catalogue, index, line);
            if (!turns.empty()) {
                matches.push_back({{project.templates[index]->id, line}, std::move(tiles), DoorObstacle::Length});
                comparer.compare(turns, matches.back());
            }
        }
    }
    std::ranges::stable_partition(matches, &DoorMatch::fits);
    return matches;
}

} // namespace warren
