#include "editor/walk/walker.h"

#include "core/play/play_wording.h"
#include "core/scenes/scene_play.h"
#include "editor/drawing/printable.h"

namespace warren {
namespace {

Facing turnedClockwise(Facing facing, int by) {
    return static_cast<Facing>(static_cast<unsigned>(static_cast<int>(facing) + by) % 4U);
}

} // namespace

Walker::Walker(PlaySession& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &PlaySession::began, this, [this] { scene_ = none; });
    connect(&session, &PlaySession::changed, this, &Walker::followSession);
}

void Walker::setActive(bool isActive) {
    if (std::exchange(isActive_, isActive) != isActive) {
        isActive ? session_.addViewer() : session_.removeViewer();
        followSession();
    }
}

void Walker::reload() {
    job_.cancel();
    dungeon_.reset();
    world_.reset();
    followSession();
}

void Walker::followSession() {
    const Playtest* playtest = session_.playtest();
    const auto played = playtest != nullptr ? session_.generated().outcome.dungeon : nullptr;
    if (dungeon_ != played) {
        job_.cancel();
        world_.reset();
        dungeon_ = isActive_ ? played : nullptr;
        if (dungeon_) {
            job_.start([played](const Control& control) { return std::make_shared<const WalkWorld>(played, control); },
                       [this](std::shared_ptr<const WalkWorld> world) {
                           world_ = std::move(world);
                           followSession();
                       });
        }
    }
    scene_ = isActive_ && world_ && playtest != nullptr ? sceneOfParty(*playtest, world_->scenes) : none;
    if (isReady()) {
        session_.faceAtStart(world_->scenes.opening);
    }
    emit changed();
}

void Walker::turn(int quarters) {
    const auto turned = turnedClockwise(facing(), quarters);
    session_.play([&](Playtest& playtest) { return warren::turn(playtest, world_->scenes, turned); });
}

void Walker::click(std::uint32_t hotspot) {
    const Click click = clickOn(*session_.playtest(), world_->scenes, scene_, hotspot, session_.itemToDrop());
    session_.play([&](Playtest& playtest) { return play(playtest, world_->scenes, click); });
}

void Walker::explainNoWayOn() {
    refuse(tr("There is no way on in view."),
           [this](std::uint32_t hotspot) { return scene().hotspots[hotspot].target != none; });
}

void Walker::explainNothingToUse() {
    refuse(tr("There is nothing to use in view."), [this](std::uint32_t hotspot) { return isDeed(hotspot); });
}

void Walker::refuse(const QString& cause, const std::function<bool(std::uint32_t)>& suits) {
    QStringList turns;
    for (const auto& [by, words] :
         {std::pair(3, tr("left (A)")), std::pair(1, tr("right (D)")), std::pair(2, tr("round (S)"))}) {
        const Facing side = turnedClockwise(facing(), by);
        for (const std::uint32_t hotspot : indexesOf(scene().hotspots)) {
            if (scene().hotspots[hotspot].side == side && offers(hotspot) && !isSecret(hotspot) && suits(hotspot)) {
                turns.append(words);
                break;
            }
        }
    }
    const QString text = turns.isEmpty() ? cause : tr("%1 Turn %2.").arg(cause, turns.join(tr(" or ")));
    session_.play([&](Playtest& /*playtest*/) { return ClickResult{{false, text.toStdString()}}; });
}

bool Walker::offers(std::uint32_t hotspot) const {
    const Hotspot& spot = scene().hotspots[hotspot];
    // A monster does not stay where it began.
    const bool isMonster = spot.fixture != none && dungeon_->fixtures[spot.fixture].what.kind == FixtureKind::Monster;
    return !isMonster && !session_.playtest()->isWon() && isOffered(*session_.playtest(), spot);
}

bool Walker::isSecret(std::uint32_t hotspot) const {
    const Hotspot& spot = scene().hotspots[hotspot];
    const Playtest& playtest = *session_.playtest();
    const std::uint32_t gate = playtest.gateAt({scene().floor, spot.tiles.topLeft()});
    return gate != none && playtest.isDisguised(gate);
}

bool Walker::isDeed(std::uint32_t hotspot) const {
    return clickOn(*session_.playtest(), world_->scenes, scene_, hotspot).action.has_value();
}

QString Walker::labelOf(std::uint32_t hotspot) const {
    const Hotspot& spot = scene().hotspots[hotspot];
    if (isSecret(hotspot)) {
        return tr("A draught comes through the wall");
    }
    switch (spot.kind) {
    case HotspotKind::Walk:
        return tr("Walk over there");
    case HotspotKind::Door:
        return labelOfDoor(spot);
    case HotspotKind::Stairs: {
        const std::uint32_t floor = world_->scenes.scenes[spot.target].floor;
        return (floor > scene().floor ? tr("Go down to '%1'") : tr("Go up to '%1'"))
            .arg(printable(dungeon_->graphOf(floor).id.text()));
    }
    case HotspotKind::Fixture:
        return labelOfFixture(hotspot);
    case HotspotKind::Look:
        break;
    }
    return spot.fixture != none ? tr("A %1").arg(printable(nameOf(dungeon_->fixtures[spot.fixture].what)))
                                : tr("This way opens only from the other side");
}

QString Walker::labelOfDoor(const Hotspot& hotspot) const {
    const Playtest& playtest = *session_.playtest();
    const Scene& target = world_->scenes.scenes[hotspot.target];
    const FloorScene& map = session_.generated().scenes[target.floor];
    if (hotspot.gate != none && !playtest.isOpen(hotspot.gate)) {
        const std::uint32_t key = dungeon_->gates[hotspot.gate].key;
        if (key == none) {
            return tr("The way is shut");
        }
        const bool hasKey = playtest.rules().allows(playtest.game().state, {Verb::Unlock, hotspot.gate});
        return (hasKey ? tr("Unlock with '%1'") : tr("Locked: it needs '%1'"))
            .arg(printable(dungeon_->items[key].id.text()));
    }
    return map.floor().rooms[target.room].isCorridor ? tr("Go into the corridor")
                                                     : tr("Go to '%1'").arg(map.rooms()[target.room].name);
}

QString Walker::labelOfFixture(std::uint32_t hotspot) const {
    const Playtest& playtest = *session_.playtest();
    const Action action = *clickOn(playtest, world_->scenes, scene_, hotspot, session_.itemToDrop()).action;
    const Fixture& what = dungeon_->fixtures[action.target].what;
    const QString name = printable(nameOf(what));
    if (action.verb == Verb::Drop) {
        return action.item == none
                   ? tr("A %1: it needs a heavy item").arg(name)
                   : tr("Drop '%1' on the %2").arg(printable(dungeon_->items[action.item].id.text()), name);
    }
    if (!playtest.rules().allows(playtest.game().state, action)) {
        return (playtest.looksUsed(action.target) ? tr("The %1 has done its work") : tr("An empty %1")).arg(name);
    }
    switch (action.verb) {
    case Verb::Take:
        return what.item ? tr("Take '%1'").arg(printable(what.item->text())) : tr("Take the %1").arg(name);
    case Verb::Press:
        return tr("Step on the %1").arg(name);
    case Verb::Fit:
        return tr("Fill the %1").arg(name);
    case Verb::Lift:
        return tr("Take the weight off the %1").arg(name);
    default:
        return tr("Use the %1").arg(name);
    }
}

} // namespace warren
