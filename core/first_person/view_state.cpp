#include "core/first_person/view_state.h"

namespace warren {

ViewState viewStateOf(const Dungeon& dungeon) {
    using enum Pose::Kind;
    ViewState state;
    for (const Gate& gate : dungeon.gates) {
        state.gates.push_back({gate.kind == DoorKind::Secret ? Disguised : gate.beginsOpen() ? Open : Shut});
    }
    for (const std::uint32_t index : indexesOf(dungeon.fixtures)) {
        const PlacedFixture& fixture = dungeon.fixtures[index];
        const bool isThrown = fixture.what.effect == FixtureEffect::Toggle && fixture.gate != none &&
                              dungeon.gates[fixture.gate].beginsOpen();
        state.fixtures.push_back({fixture.what.hidden ? Absent : isThrown ? Used : Idle});
        if (fixture.what.kind == FixtureKind::Monster) {
            state.monsters.push_back({index, {dungeon.regions[fixture.region].floor, fixture.site.at}});
        }
    }
    return state;
}

ViewState viewStateOf(const Playtest& playtest) {
    using enum Pose::Kind;
    const Dungeon& dungeon = playtest.dungeon();
    const Game& game = playtest.game();
    ViewState state;
    for (const std::uint32_t gate : indexesOf(dungeon.gates)) {
        state.gates.push_back({playtest.isDisguised(gate) ? Disguised : playtest.isOpen(gate) ? Open : Shut});
    }
    for (const std::uint32_t index : indexesOf(dungeon.fixtures)) {
        const PlacedFixture& fixture = dungeon.fixtures[index];
        Pose pose{Idle};
        if (!playtest.isShown(index)) {
            pose.kind = fixture.what.kind == FixtureKind::Loot ? Used : Absent;
        } else if (playtest.looksUsed(index)) {
            pose = {Used, fixture.isPlate(PlateMode::Hold) ? playtest.rules().weightOn(game.state, index) : none};
        }
        state.fixtures.push_back(pose);
    }
    for (const std::uint32_t monster : indexesOf(playtest.monsters())) {
        state.monsters.emplace_back(playtest.monsters()[monster], game.monsters[monster]);
    }
    return state;
}

} // namespace warren
