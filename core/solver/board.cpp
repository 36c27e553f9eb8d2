#include "core/solver/board.h"

#include <bit>

namespace warren {

Board::Board(const Plan& plan)
    : graph_(&plan.puzzle.graph), roomCount_(graph_->roomCount()),
      stripBits_(static_cast<int>(std::bit_width(static_cast<unsigned>(plan.roomSide * 3 / 4)))),
      words_((roomCount_ + (plan.corridorReach > 0 ? graph_->edges().size() : 0) + 63) / 64),
      pieces_(roomCount_ + graph_->edges().size()), joints_(graph_->edges().size()), strips_(words_ * 2 * stripCount) {}

void Board::place(std::uint32_t room, const Variant& variant, Point at) {
    add(room, variant, at);
    ++placedCount_;
}

void Board::join(std::uint32_t edge, const Joint& joint) {
    joints_[edge] = joint;
    if (joint.join.passage != nullptr) {
        add(corridorOf(edge), *joint.join.passage->corridor, joint.corridorAt);
    }
}

void Board::lift(std::uint32_t room) {
    remove(room);
    --placedCount_;
    for (const auto neighbour : graph_->neighbours(room)) {
        if (isPlaced(corridorOf(neighbour.edge))) {
            remove(corridorOf(neighbour.edge));
        }
    }
}

void Board::add(std::uint32_t piece, const Variant& variant, Point at) {
    pieces_[piece] = {&variant, at, variant.bounds + at};
    toggle(piece);
}

void Board::remove(std::uint32_t piece) {
    toggle(piece);
    pieces_[piece].variant = nullptr;
}

void Board::toggle(std::uint32_t piece) {
    const Box bounds = pieces_[piece].bounds;
    std::uint64_t* strips = &strips_[std::size_t{piece / 64} * 2 * stripCount];
    for (const Stretch stretch : {stretchOf(bounds.left, bounds.right), stretchOf(bounds.top, bounds.bottom)}) {
        for (unsigned strip = 0; strip < stretch.count; ++strip) {
            strips[(stretch.first + strip) % stripCount] ^= std::uint64_t{1} << piece % 64;
        }
        strips += stripCount;
    }
}

} // namespace warren
