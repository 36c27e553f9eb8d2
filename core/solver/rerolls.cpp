#include "core/solver/rerolls.h"

#include "core/solver/attempt.h"

namespace warren {

Board rerolled(Board board, const Plan& plan, Seed seed, const Rerolls& rerolls, const Control& control) {
    constexpr std::uint32_t mostAttempts = 30;
    constexpr std::uint32_t mostRefusals = 300;
    for (std::size_t index = 0; index < rerolls.rooms.size(); ++index) {
        const std::vector<std::uint32_t>& rooms = rerolls.rooms[index];
        const Seed own = derivedSeed(derivedSeed(seed, "reroll"), index);
        std::uint32_t refusals = 0;
        for (std::uint32_t number = 0; number < mostAttempts + refusals && !control.isCancelled(); ++number) {
            Attempt attempt(plan, own, number, board, rooms);
            if (attempt.run(UINT32_MAX) != Attempt::State::Whole) {
                continue;
            }
            const Board& after = attempt.board();
            const auto isAllowed = [&](std::uint32_t room) {
                return rerolls.mayTake(index, room, after[room].variant->templateIndex);
            };
            const auto hasChanged = [&](std::uint32_t room) {
                return after[room].variant != board[room].variant || after[room].at != board[room].at;
            };
            if (rerolls.mayTake && !std::ranges::all_of(rooms, isAllowed)) {
                refusals = std::min(refusals + 1, mostRefusals);
            } else if (std::ranges::any_of(rooms, hasChanged)) {
                board = after;
                break;
            }
        }
    }
    return board;
}

} // namespace warren
