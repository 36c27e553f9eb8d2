#include "core/play/rules.h"

namespace warren {

PlayState Rules::start() const {
    PlayState state{std::vector<std::uint32_t>(firstItem_ + dungeon_->items.size())};
    for (std::size_t gate = 0; gate < firstFixture_; ++gate) {
        state.cells[gate] = static_cast<std::uint32_t>(dungeon_->gates[gate].beginsOpen() ? Latch::Open : Latch::Shut);
    }
    return state;
}

bool Rules::allows(const PlayState& state, Action action) const {
    switch (action.verb) {
    case Verb::Take:
    case Verb::Press:
    case Verb::Pull:
        return !isUsed(state, action.target);
    case Verb::Fit:
        return !isUsed(state, action.target) && carried(state, needOf(action)) > 0;
    case Verb::Unlock:
        return latchOf(state, action.target) == Latch::Shut && carried(state, needOf(action)) > 0;
    case Verb::Drop:
        return !isUsed(state, action.target) && carried(state, action.item) > 0 && dungeon_->items[action.item].heavy;
    case Verb::Lift:
        return isUsed(state, action.target);
    case Verb::Cross:
    case Verb::Finish:
        break;
    }
    return true;
}

void Rules::apply(PlayState& state, Action action) const {
    if (action.verb == Verb::Cross || action.verb == Verb::Finish) {
        return;
    }
    const std::uint32_t gate = gateOf(action);
    if (spends(action)) {
        --state.cells[firstItem_ + needOf(action)];
    }
    if (action.verb == Verb::Unlock) {
        setLatch(state, gate, Latch::OpenForGood);
        return;
    }
    const PlacedFixture& fixture = dungeon_->fixtures[action.target];
    std::uint32_t& cell = state.cells[firstFixture_ + action.target];
    if (action.verb == Verb::Drop || action.verb == Verb::Lift) {
        const bool drops = action.verb == Verb::Drop;
        std::uint32_t& count = state.cells[firstItem_ + (drops ? action.item : cell - 1)];
        count = drops ? count - 1 : count + 1;
        cell = drops ? action.item + 1 : 0;
        if (gate != none) {
            state.cells[gate] = drops ? state.cells[gate] + oneWeight : state.cells[gate] - oneWeight;
        }
    } else if (action.verb == Verb::Take) {
        cell = 1;
        if (fixture.item != none) {
            ++state.cells[firstItem_ + fixture.item];
        }
    } else if (action.verb == Verb::Press) {
        cell = 1;
        setLatch(state, gate, Latch::OpenForGood);
    } else if (fixture.what.effect != FixtureEffect::Toggle) {
        cell = 1;
        setLatch(state, gate, fixture.what.effect == FixtureEffect::Open ? Latch::Open : Latch::Shut);
    } else if (gate != none) {
        setLatch(state, gate, latchOf(state, gate) == Latch::Shut ? Latch::Open : Latch::Shut);
    }
}

std::uint32_t Rules::gateOf(Action action) const {
    if (action.verb == Verb::Unlock || action.verb == Verb::Cross || action.verb == Verb::Finish) {
        return action.target;
    }
    return dungeon_->fixtures[action.target].gate;
}

std::uint32_t Rules::needOf(Action action) const {
    if (action.verb == Verb::Unlock) {
        return dungeon_->gates[action.target].key;
    }
    return action.verb == Verb::Fit ? dungeon_->fixtures[action.target].item : action.item;
}

bool Rules::spends(Action action) const {
    const std::uint32_t item = needOf(action);
    return item != none &&
           (action.verb == Verb::Fit || (action.verb == Verb::Unlock && dungeon_->items[item].consumed));
}

void Rules::setLatch(PlayState& state, std::uint32_t gate, Latch latch) const {
    if (gate != none && latchOf(state, gate) != Latch::OpenForGood) {
        state.cells[gate] = state.cells[gate] / oneWeight * oneWeight + static_cast<std::uint32_t>(latch);
    }
}

std::optional<Verb> verbOf(const Fixture& fixture) {
    switch (fixture.kind) {
    case FixtureKind::Item:
    case FixtureKind::Loot:
        return Verb::Take;
    case FixtureKind::Plate:
        return fixture.mode == PlateMode::Once ? std::optional(Verb::Press) : std::nullopt;
    case FixtureKind::ItemSocket:
        return Verb::Fit;
    case FixtureKind::Switch:
        return Verb::Pull;
    case FixtureKind::Trap:
    case FixtureKind::Monster:
        break;
    }
    return std::nullopt;
}

} // namespace warren
