#include "core/play/play_wording.h"

#include "core/problems/wording.h"

namespace warren {
namespace {

std::string workOf(const Dungeon& dungeon, const PlacedFixture& fixture) {
    if (fixture.gate == none) {
        return "works no door";
    }
    const ConnectionId& door = dungeon.connectionOf(fixture.gate).id;
    if (fixture.what.kind == FixtureKind::Plate) {
        return fmt::format("opens {} {}", door,
                           fixture.what.mode == PlateMode::Once ? "for good" : "while it is weighed");
    }
    return fmt::format("{}s {}", keywordOf(fixture.what.effect), door);
}

std::string reasonText(const Dungeon& dungeon, const PlacedFixture& fixture) {
    switch (fixture.reason) {
    case Reason::Pinned:
        return "You pinned it to this tile.";
    case Reason::OnASpot:
        return "You put it in this room, and the template marks this spot.";
    case Reason::InItsRoom:
        return "You put it in this room, and the seed chose the tile.";
    case Reason::KeyOfADoor:
        return fmt::format("Stocking locked {} and left its key where the party can fetch it first.",
                           dungeon.connectionOf(fixture.meantFor).id);
    case Reason::ItemOfASocket:
        return fmt::format("Stocking made {} a socket door and left this where its key lay.",
                           dungeon.connectionOf(fixture.meantFor).id);
    case Reason::SocketOfADoor:
        return "Stocking made a key door a socket door, and this is the nearest free wall on the near side.";
    case Reason::PlateOfADoor:
        return "Stocking shut a door that is the only way through, and this is the nearest free square on the near "
               "side.";
    case Reason::LeverOfASecret:
        return "Stocking hid it in the room in front of that secret door.";
    case Reason::Scattered:
        break;
    }
    return "Stocking scattered it here.";
}

} // namespace

std::string nameOf(const Fixture& fixture) {
    switch (fixture.kind) {
    case FixtureKind::Item:
        return fixture.item ? fmt::format("item {}", *fixture.item) : "item";
    case FixtureKind::Plate:
        return fmt::format("{} plate", keywordOf(fixture.mode));
    case FixtureKind::ItemSocket:
        return fixture.item ? fmt::format("socket for {}", *fixture.item) : "item socket";
    case FixtureKind::Switch:
        return fmt::format("{}{}", fixture.hidden ? "hidden " : "", keywordOf(fixture.style));
    case FixtureKind::Trap:
        return "trap plate";
    case FixtureKind::Monster:
        return fixture.flying ? "flying monster" : "walking monster";
    case FixtureKind::Loot:
        break;
    }
    return "loot";
}

std::string whyItIsThere(const Dungeon& dungeon, const PlacedFixture& fixture) {
    const std::string reason = reasonText(dungeon, fixture);
    return worksADoor(fixture.what.kind) ? fmt::format("It {}. {}", workOf(dungeon, fixture), reason) : reason;
}

std::string phraseOf(const Dungeon& dungeon, Action action) {
    if (action.verb == Verb::Finish) {
        return "enter the goal";
    }
    if (action.verb == Verb::Cross) {
        return fmt::format("go through the one-way door {}", dungeon.connectionOf(action.target).id);
    }
    if (action.verb == Verb::Unlock) {
        return fmt::format("unlock {} with {}", dungeon.connectionOf(action.target).id,
                           dungeon.items[dungeon.gates[action.target].key].id);
    }
    const PlacedFixture& fixture = dungeon.fixtures[action.target];
    const std::string place = fmt::format("the {} in '{}'", nameOf(fixture.what), dungeon.nameOf(fixture.region));
    if (action.verb == Verb::Take) {
        return "take " + place;
    }
    const std::string deed = action.verb == Verb::Press  ? "step on"
                             : action.verb == Verb::Pull ? "use"
                             : action.verb == Verb::Fit  ? "fill"
                             : action.verb == Verb::Lift ? "take the weight off"
                                                         : fmt::format("drop {} on", dungeon.items[action.item].id);
    return fmt::format("{} {}, which {}", deed, place, workOf(dungeon, fixture));
}

Subject subjectOfGate(const Dungeon& dungeon, std::uint32_t gate) {
    return Subject::of(dungeon.graphOf(dungeon.gates[gate].floor).id, dungeon.connectionOf(gate).id);
}

Subject subjectOfRegion(const Dungeon& dungeon, std::uint32_t region) {
    return {dungeon.roomOf(region).isCorridor ? SubjectKind::Connection : SubjectKind::Room, dungeon.nameOf(region),
            dungeon.graphOf(dungeon.regions[region].floor).id};
}

} // namespace warren
