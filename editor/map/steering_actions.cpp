#include "editor/map/steering_actions.h"

#include "core/model/id_index.h"
#include "core/steer/pinning.h"
#include "editor/map/seed_bar.h"

namespace warren {
namespace {

class Steering : public QObject {
public:
    Steering(Workbench& workbench, GenerationController& controller)
        : QObject(&workbench), workbench_(workbench), document_(workbench.document()), controller_(controller) {
        connect(&controller, &GenerationController::finished, this, &Steering::reportIdleReroll);
        connect(&document_, &Document::committedChanged, this, [this] { beforeReroll_.reset(); });
    }

    std::vector<RoomId> selected() const { return document_.selection().ids<RoomId>(); }
    bool hasSelection() const {
        return std::ranges::any_of(document_.selection().subjects,
                                   [](const Subject& subject) { return subject.kind == SubjectKind::Room; });
    }
    bool canPin() const { return controller_.isUpToDate() && hasSelection(); }
    bool hasRerolls() const {
        return document_.currentFloor() != nullptr && !document_.currentFloor()->rerolls.empty();
    }

    std::vector<RoomId> pinned() const {
        std::vector<RoomId> rooms;
        if (const Floor* floor = document_.currentFloor()) {
            for (const Room& room : floor->rooms) {
                if (room.pin) {
                    rooms.push_back(room.id);
                }
            }
        }
        return rooms;
    }

    bool hasPins() const {
        const Floor* floor = document_.currentFloor();
        return floor != nullptr &&
               std::ranges::any_of(floor->rooms, [](const Room& room) { return room.pin.has_value(); });
    }

    bool isAnySelectedPinned() const {
        if (!hasPins()) {
            return false;
        }
        const std::vector<Room>& rooms = document_.currentFloor()->rooms;
        const IdIndex<RoomId> index(rooms);
        return std::ranges::any_of(selected(), [&](const RoomId& id) {
            const auto room = index.find(id);
            return room && rooms[*room].pin;
        });
    }

    void pin(PinKind kind) {
        document_.apply(kind == PinKind::Place ? tr("Pin Rooms") : tr("Pin Templates"), withPins(kind));
    }

    void unpin(const std::vector<RoomId>& rooms) {
        document_.apply(tr("Unpin Rooms"), unpinRooms(document_.committed(), floor(), rooms));
    }

    void rerollRest() {
        EditResult edited = canPin() ? withPins(PinKind::Place) : document_.committed();
        if (edited) {
            edited->seed = freshSeed(edited->seed);
        }
        document_.apply(tr("Reroll the Rest"), std::move(edited));
    }

    void rerollSelection() {
        const auto before = controller_.isUpToDate() ? controller_.latest() : nullptr;
        if (document_.apply(tr("Reroll Selection"), rerollRooms(document_.committed(), floor(), selected()))) {
            beforeReroll_ = before;
        }
    }

    void forgetRerolls() { document_.apply(tr("Clear Rerolls"), clearRerolls(document_.committed(), floor())); }

private:
    FloorId floor() const { return document_.selection().floor; }

    EditResult withPins(PinKind kind) const {
        return pinRooms(document_.committed(), controller_.latest()->outcome.layout, floor(), selected(), kind);
    }

    void reportIdleReroll() {
        const auto before = std::exchange(beforeReroll_, nullptr);
        const auto& now = controller_.latest()->outcome.layout.floors;
        if (before &&
            std::ranges::equal(before->outcome.layout.floors, now, {}, &FloorLayout::rooms, &FloorLayout::rooms)) {
            workbench_.notify(tr("The selection came out the same. Select its neighbours too, to give it more room."));
        }
    }

    Workbench& workbench_;
    Document& document_;
    GenerationController& controller_;
    /// Set while a reroll is being generated.
    std::shared_ptr<const Generated> beforeReroll_;
};

} // namespace

void addSteeringActions(Workbench& workbench, GenerationController& controller) {
    auto* steering = new Steering(workbench, controller);
    const auto add = [&](ActionSpec spec) {
        spec.menu = "Map";
        spec.page = pages::map;
        spec.onToolbar = !spec.icon.isEmpty();
        workbench.actions().add(std::move(spec));
    };
    add({.id = "map.pin",
         .text = "Pin in Place",
         .tooltip = "Keep the selected rooms' template, transform and place for every seed.",
         .icon = "map-pin",
         .shortcuts = {"P"},
         .group = "pins",
         .run = [=] { steering->pin(PinKind::Place); },
         .enabled = [=] { return steering->canPin(); }});
    add({.id = "map.pinTemplate",
         .text = "Pin Template",
         .tooltip = "Keep the selected rooms' template, and let them move and turn.",
         .icon = "map-pin-template",
         .shortcuts = {"Shift+P"},
         .group = "pins",
         .run = [=] { steering->pin(PinKind::Template); },
         .enabled = [=] { return steering->canPin(); }});
    add({.id = "map.unpin",
         .text = "Unpin",
         .tooltip = "Let the seed choose the selected rooms again.",
         .icon = "map-unpin",
         .shortcuts = {"U"},
         .group = "pins",
         .run = [=] { steering->unpin(steering->selected()); },
         .enabled = [=] { return steering->isAnySelectedPinned(); }});
    add({.id = "map.unpinAll",
         .text = "Unpin All",
         .tooltip = "Remove every pin on this floor.",
         .shortcuts = {"Shift+U"},
         .group = "pins",
         .run = [=] { steering->unpin(steering->pinned()); },
         .enabled = [=] { return steering->hasPins(); }});
    add({.id = "map.rerollSelection",
         .text = "Reroll Selection",
         .tooltip = "Place the selected rooms again, while all the others stay.",
         .icon = "map-reroll",
         .shortcuts = {"R"},
         .group = "reroll",
         .run = [=] { steering->rerollSelection(); },
         .enabled = [=] { return steering->hasSelection(); }});
    add({.id = "map.rerollRest",
         .text = "Reroll the Rest",
         .tooltip = "Pin the selected rooms in place, and lay out all that is not pinned from a new seed.",
         .icon = "map-reroll-rest",
         .shortcuts = {"Shift+R"},
         .group = "reroll",
         .run = [=] { steering->rerollRest(); },
         .enabled = [=] { return steering->canPin() || steering->hasPins(); }});
    add({.id = "map.clearRerolls",
         .text = "Clear Rerolls",
         .tooltip = "Forget this floor's rerolled selections, for every seed.",
         .group = "reroll",
         .run = [=] { steering->forgetRerolls(); },
         .enabled = [=] { return steering->hasRerolls(); }});
}

} // namespace warren
