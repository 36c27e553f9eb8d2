#pragma once

#include "core/play/dungeon.h"

/// What the party can do and what follows. The checker, the stocker and the playtest have no rules of their own.
namespace warren {

enum class Verb : std::uint8_t {
    /// An item or loot.
    Take,
    /// A once plate.
    Press,
    /// A switch.
    Pull,
    /// A socket's item.
    Fit,
    /// A key door.
    Unlock,
    /// A heavy item, on a hold plate.
    Drop,
    /// Whatever lies on a hold plate.
    Lift,
    /// Walks through a one-way door. Only routes have it, and it changes nothing but where the party is.
    Cross,
    /// Walks into the goal. Likewise.
    Finish
};

struct Action {
    Verb verb = Verb::Take;
    /// A gate for `Unlock` and `Cross`; otherwise a fixture.
    std::uint32_t target = none;
    /// What is dropped.
    std::uint32_t item = none;

    friend bool operator==(const Action&, const Action&) = default;
};

/// A key and a once plate open a door for good. Short of that, the last switch or socket to act decides.
enum class Latch : std::uint8_t { Shut, Open, OpenForGood };

/// All that play changes, but for where everyone stands. Only `Rules` reads it.
struct PlayState {
    std::vector<std::uint32_t> cells;

    friend bool operator==(const PlayState&, const PlayState&) = default;
};

/// The dungeon must outlive it.
class Rules {
public:
    explicit Rules(const Dungeon& dungeon)
        : dungeon_(&dungeon), firstFixture_(dungeon.gates.size()), firstItem_(firstFixture_ + dungeon.fixtures.size()) {
    }

    PlayState start() const;

    Latch latchOf(const PlayState& state, std::uint32_t gate) const {
        return static_cast<Latch>(state.cells[gate] % oneWeight);
    }
    /// By its latch, or by an item on a hold plate.
    bool isOpen(const PlayState& state, std::uint32_t gate) const { return state.cells[gate] != 0; }
    /// Taken, pressed, fitted or pulled; a hold plate with an item on it. A toggle never is.
    bool isUsed(const PlayState& state, std::uint32_t fixture) const {
        return state.cells[firstFixture_ + fixture] != 0;
    }
    /// The item on a hold plate, or `none`.
    std::uint32_t weightOn(const PlayState& state, std::uint32_t plate) const {
        return state.cells[firstFixture_ + plate] - 1;
    }
    std::uint32_t carried(const PlayState& state, std::uint32_t item) const {
        return item == none ? 0 : state.cells[firstItem_ + item];
    }

    /// Whether the party could do it if it stood in the right place.
    bool allows(const PlayState& state, Action action) const;
    /// The action must be allowed.
    void apply(PlayState& state, Action action) const;

    /// The gate that an action works, or `none`.
    std::uint32_t gateOf(Action action) const;
    /// The item that an action needs in hand, or `none`.
    std::uint32_t needOf(Action action) const;
    /// Whether that item is gone for good afterwards.
    bool spends(Action action) const;

private:
    /// A gate's cell is its latch, plus this for each item on its hold plates.
    static constexpr std::uint32_t oneWeight = 4;

    void setLatch(PlayState& state, std::uint32_t gate, Latch latch) const;

    const Dungeon* dungeon_;
    std::size_t firstFixture_;
    std::size_t firstItem_;
};

/// What is done with a fixture. There is nothing for a trap, a monster or a hold plate, which takes `Drop` and `Lift`.
std::optional<Verb> verbOf(const Fixture& fixture);

} // namespace warren
