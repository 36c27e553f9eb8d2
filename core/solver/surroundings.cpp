#include "core/solver/surroundings.h"

#include "core/model/limits.h"
#include "core/solver/lanes.h"

namespace warren {

void Surroundings::survey(Box region) {
    more_.clear();
    Block* block = &first_;
    isWholeBoard_ = board_.slots() != nullptr && Slots::range.contains(region);
    if (isWholeBoard_) {
        origin_ = Slots::origin;
        block->rows = board_.slots()->rows();
        block->count = board_.slots()->count();
        return;
    }
    constexpr int overhang = limits::templateSide + 2 * limits::minDistance + 1;
    static_assert(2 * overhang + 5 * limits::templateSide < BoxRows::greatest);
    origin_ = region.topLeft() - Point{overhang, overhang};
    block->rows = {};
    std::size_t count = 0;
    const Box near = region.grown(board_.minDistance() - 1);
    board_.allNear(region, [&, origin = origin_](std::uint32_t index) {
        const Piece& piece = board_[index];
        if (meet(near, piece.bounds)) {
            const Box reach = Box::at(piece.at - origin).grown(board_.gapAround(index));
            for (const Box solid : piece.variant->solid) {
                if (count == BoxRows::slotCount) [[unlikely]] {
                    block->count = std::exchange(count, 0);
                    block = &more_.emplace_back();
                }
                block->rows.set(count, sums(solid, reach));
                block->owners[count++] = index;
            }
        }
        return true;
    });
    block->count = count;
}

template <class Visit>
void Surroundings::forEachSlotOf(std::uint32_t piece, Visit visit) {
    if (isWholeBoard_) {
        forEachBit(board_[piece].slots, [&](std::size_t slot) { visit(first_.rows, slot); });
        return;
    }
    forEachBlock([&](Block& block) {
        for (std::size_t slot = 0; slot < block.count; ++slot) {
            if (block.owners[slot] == piece) {
                visit(block.rows, slot);
            }
        }
    });
}

template <class Visit>
void Surroundings::forEachVector(Visit visit) const {
    for (std::size_t slot = 0; slot < first_.count; slot += Lanes::count) {
        visit(first_, slot);
    }
    for (const Block& block : more_) [[unlikely]] {
        for (std::size_t slot = 0; slot < block.count; slot += Lanes::count) {
            visit(block, slot);
        }
    }
}

void Surroundings::allowTouching(std::uint32_t room) {
    forEachSlotOf(room, [gap = board_.minDistance()](BoxRows& rows, std::size_t slot) {
        const auto& edges = rows.edges;
        rows.set(slot, Box{edges[0][slot], edges[1][slot], edges[2][slot], edges[3][slot]}.grown(-gap));
    });
}

void Surroundings::ignore(std::uint32_t piece) {
    forEachSlotOf(piece, [](BoxRows& rows, std::size_t slot) { rows.clear(slot); });
}

bool Surroundings::slideClear(const Variant& body, const Box& positions, Point& at) const {
    // Masks and indices in place of branches, which no processor could predict.
    const int isUpright = positions.height() > positions.width() ? -1 : 0;
    const auto alongOf = [isUpright](int x, int y) { return x ^ ((x ^ y) & isUpright); };
    const auto along = static_cast<std::size_t>(-isUpright);
    const int roomBack = alongOf(at.x - positions.left, at.y - positions.top);
    const int roomOn = alongOf(positions.right - at.x, positions.bottom - at.y);
    const Lanes x(at.x - origin_.x);
    const Lanes y(at.y - origin_.y);
    const Lanes upright(isUpright);
    const Lanes twiceToMiddle(roomOn - roomBack);
    // Added to each push, so that 0 stands for none.
    constexpr int bias = BoxRows::greatest + 1;

    Lanes pushesOn;
    Lanes pushesBack;
    for (const Box& solid : body.solid) {
        const auto [left, top, right, bottom] = Lanes::edgesOf(solid);
        const Lanes beginSwap = ((left + x) ^ (top + y)) & upright;
        const Lanes endSwap = ((right + x) ^ (bottom + y)) & upright;
        const Lanes begin = (left + x) ^ beginSwap;
        const Lanes end = (right + x) ^ endSwap;
        const Lanes sideBegin = (top + y) ^ beginSwap;
        const Lanes sideEnd = (bottom + y) ^ endSwap;
        // Each box is passed on its nearer side. Leaning to the middle of the range finds more gaps.
        const Lanes twicePivot = begin + end + min(max(twiceToMiddle, begin - end), end - begin);
        forEachVector([&](const Block& block, std::size_t slot) {
            const auto edge = [&](std::size_t which) { return block.rows.lanesOf(which, slot); };
            const Lanes inLine = (sideEnd > edge(1 - along)) & (edge(3 - along) > sideBegin);
            const Lanes behind = inLine & (twicePivot > edge(along) + edge(2 + along));
            pushesOn = max(pushesOn, behind & (edge(2 + along) - (begin - Lanes(bias))));
            pushesBack = max(pushesBack, (inLine ^ behind) & (end + Lanes(bias) - edge(along)));
        });
    }
    const auto [on, back] = greatestOfEach(pushesOn, pushesBack);
    const int least = std::max(on - bias, -roomBack);
    const int greatest = std::min(bias - back, roomOn);
    const int push = std::max(least, 0) & (least <= roomOn ? -1 : 0);
    const int slid = push - (std::max(push - greatest, 0) & (greatest >= -roomBack ? -1 : 0));
    at = at + Point{slid & ~isUpright, slid & isUpright};
    return least <= greatest;
}

std::uint32_t Surroundings::tollAt(const Variant& body, Point at) const {
    const Lanes x(at.x - origin_.x);
    const Lanes y(at.y - origin_.y);
    Lanes tolls;
    for (const Box& solid : body.solid) {
        const auto [left, top, right, bottom] = Lanes::edgesOf(solid);
        const std::array own{left + x, top + y, right + x, bottom + y};
        forEachVector([&](const Block& block, std::size_t slot) {
            tolls = tolls.plusUpToLimit(block.rows.overlaps(slot, own) & Lanes::load(&block.tolls[slot]));
        });
    }
    return static_cast<std::uint32_t>(tolls.sum());
}

} // namespace warren
