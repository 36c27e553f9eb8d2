#include "core/reach/player.h"

namespace warren {

void Player::survey(const Situation& situation) {
    const auto isOpen = [&](const Maze::Link& link) { return maze_.isOpen(situation.state, link); };
    isAround_.assign(maze_.areaCount, 0);
    isAround_[situation.area] = 1;
    around_.assign(1, situation.area);
    finish_.reset();
    bool passedOneWay = false;
    maze_.spread(around_, isAround_, [&](const Maze::Link& link) {
        if (!isOpen(link)) {
            return false;
        }
        if (link.to == maze_.goal) {
            finish_ = {{Verb::Finish}, link.toRegion};
            return false;
        }
        passedOneWay = passedOneWay || maze_.isOneWay(link);
        return true;
    });
    if (passedOneWay) {
        const Flags leadsBack = maze_.reachedFrom(situation.area, isOpen, true);
        for (const std::uint32_t area : around_) {
            isAround_[area] = leadsBack[area];
        }
        std::erase_if(around_, [&](std::uint32_t area) { return isAround_[area] == 0; });
    }
    if (isWary()) {
        surveyHazards(situation);
    }
}

/// Every step but a stranding link or a hazard can be retraced. So the party is cut off from home only behind a
/// stranding link, or behind a door that may shut and that leads on to either.
Flags Player::awayFromHome(const Situation& situation) const {
    const Flags ahead = maze_.reachedFrom(situation.area, [](const Maze::Link&) { return true; });
    std::vector<std::uint32_t> areas;
    const auto mark = [&](Flags& flags, std::uint32_t area) {
        if (flags[area] == 0 && isHome_[area] == 0 && area != maze_.goal) {
            flags[area] = 1;
            areas.push_back(area);
        }
    };
    Flags risky(maze_.areaCount);
    for (const Maze::Link& link : maze_.links) {
        if (link.strands) {
            mark(risky, link.from);
        }
    }
    for (const Maze::Option& option : maze_.options) {
        if (option.isHazard) {
            mark(risky, option.area);
        }
    }
    maze_.spread(areas, risky, [&](const Maze::Link& link) { return isHome_[link.from] == 0; }, true);
    areas.clear();
    Flags away(maze_.areaCount);
    for (const Maze::Link& link : maze_.links) {
        if (ahead[link.from] != 0 && (link.strands || (risky[link.to] != 0 && maze_.mayShut(situation.state, link)))) {
            mark(away, link.to);
        }
    }
    maze_.spread(areas, away, [&](const Maze::Link& link) { return isHome_[link.to] == 0 && link.to != maze_.goal; });
    return away;
}

void Player::surveyHazards(const Situation& situation) {
    const auto staysOpen = [&](const Maze::Link& link) { return maze_.staysOpen(situation.state, link); };
    isHome_ = maze_.reachedFrom(situation.area, staysOpen);
    const Flags leadsBack = maze_.reachedFrom(situation.area, staysOpen, true);
    std::ranges::transform(isHome_, leadsBack, isHome_.begin(), std::bit_and<std::uint8_t>());
    const Flags away = awayFromHome(situation);

    gateMatters_.assign(maze_.dungeon.gates.size(), 0);
    hasToggleAtHome_.assign(maze_.dungeon.gates.size(), 0);
    itemMatters_.assign(maze_.dungeon.items.size(), 0);
    plateMatters_.assign(maze_.dungeon.fixtures.size(), 0);
    const auto note = [](Flags& flags, std::uint32_t index) {
        if (index != none) {
            flags[index] = 1;
        }
    };
    for (const Maze::Link& link : maze_.links) {
        if (away[link.from] != 0) {
            note(gateMatters_, link.gate);
            note(plateMatters_, link.plate);
        }
    }
    for (const Maze::Option& option : maze_.options) {
        if (away[option.area] != 0 && option.step.action.verb != Verb::Take) {
            note(itemMatters_, option.item);
        }
        if (isHome_[option.area] != 0 && option.effect == FixtureEffect::Toggle) {
            note(hasToggleAtHome_, option.gate);
        }
    }
}

/// Whether the party carries enough of an item for everything that still wants it.
bool Player::hasEnough(const PlayState& state, std::uint32_t item) const {
    std::uint32_t spent = 0;
    std::uint32_t kept = 0;
    for (const Action demand : maze_.demands[item]) {
        const bool isMet = demand.verb == Verb::Fit ? maze_.rules.isUsed(state, demand.target)
                                                    : maze_.rules.latchOf(state, demand.target) == Latch::OpenForGood;
        (maze_.rules.spends(demand) ? spent : kept) += isMet ? 0 : 1;
    }
    return !maze_.canHoldAPlate(item) && maze_.rules.carried(state, item) >= spent + std::min(kept, 1U);
}

/// Whether the party could always undo a toggle's shutting this gate. Shutting a key door lets a key be wasted on it.
bool Player::isFreelyToggled(std::uint32_t gate) const {
    return maze_.dungeon.gates[gate].key == none &&
           (!isWary() || (hasToggleAtHome_[gate] != 0 && gateMatters_[gate] == 0));
}

bool Player::isWorthTrying(const PlayState& state, const Maze::Option& option) const {
    if (!maze_.allows(state, option)) {
        return false;
    }
    const Action action = option.step.action;
    const bool isShut = option.gate != none && maze_.rules.latchOf(state, option.gate) == Latch::Shut;
    if (aim_ == Aim::Lose) {
        return option.effect != FixtureEffect::Toggle || isShut || !isFreelyToggled(option.gate);
    }
    if (action.verb == Verb::Take || action.verb == Verb::Press || action.verb == Verb::Lift) {
        return true;
    }
    if (action.verb == Verb::Pull && aim_ == Aim::WinOpenly && maze_.dungeon.fixtures[action.target].what.hidden) {
        return false;
    }
    return isShut && option.effect != FixtureEffect::Lock;
}

bool Player::isHarmless(const PlayState& state, const Maze::Option& option) const {
    const Action action = option.step.action;
    if (action.verb == Verb::Drop || action.verb == Verb::Lift) {
        return false;
    }
    // The party stays where it is, so it must be able to come back from a plate behind a door.
    if (option.through != none) {
        return false;
    }
    if (aim_ != Aim::Lose) {
        return !option.spends || hasEnough(state, option.item);
    }
    if (option.isHazard || (isWary() && isHome_[option.area] == 0)) {
        return false;
    }
    if (action.verb == Verb::Take) {
        return !isWary() || itemMatters_[option.item] == 0;
    }
    if ((option.item != none && !hasEnough(state, option.item)) ||
        (isWary() && action.verb == Verb::Press && plateMatters_[action.target] != 0)) {
        return false;
    }
    if (option.gate == none) {
        return true;
    }
    const bool isContested = maze_.dungeon.gates[option.gate].key != none && maze_.hasOpener[option.gate] != 0;
    if (isContested || (isWary() && gateMatters_[option.gate] != 0)) {
        return false;
    }
    return maze_.isShuttable[option.gate] == 0 || isFreelyToggled(option.gate);
}

void Player::settle(Situation& situation, Route& steps) {
    for (bool hasActed = true; hasActed;) {
        survey(situation);
        hasActed = false;
        for (const std::uint32_t area : around_) {
            for (const std::uint32_t index : maze_.optionsAt[area]) {
                const Maze::Option& option = maze_.options[index];
                if (isWorthTrying(situation.state, option) && isHarmless(situation.state, option)) {
                    maze_.rules.apply(situation.state, option.step.action);
                    steps.push_back(option.step);
                    hasActed = true;
                }
            }
        }
    }
    // A wary party's home depends on where it stands, so it may not be moved out of it.
    for (const std::uint32_t area : around_) {
        if (!isWary() || isHome_[area] != 0) {
            situation.area = std::min(situation.area, area);
        }
    }
}

Route Player::choices(const Situation& situation) {
    survey(situation);
    Route steps;
    for (const std::uint32_t area : around_) {
        for (const std::uint32_t index : maze_.optionsAt[area]) {
            if (isWorthTrying(situation.state, maze_.options[index])) {
                steps.push_back(maze_.options[index].step);
            }
        }
        for (const std::uint32_t index : maze_.linksFrom[area]) {
            const Maze::Link& link = maze_.links[index];
            if (isAround_[link.to] == 0 && link.to != maze_.goal && maze_.isOpen(situation.state, link)) {
                steps.push_back({{Verb::Cross, link.gate}, link.toRegion});
            }
        }
    }
    return steps;
}

} // namespace warren
