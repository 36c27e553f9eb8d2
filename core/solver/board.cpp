#include "core/solver/board.h"

#include <bit>

namespace warren {

Board::Board(const Plan& plan)
    : graph_(&plan.puzzle.graph), roomCount_(graph_->roomCount()), reach_(std::max(plan.roomReach, plan.corridorReach)),
      cellBits_(static_cast<int>(std::bit_width(static_cast<unsigned>(reach_)))),
      pieces_(roomCount_ + graph_->edges().size()), joints_(graph_->edges().size()) {
    constexpr std::uint32_t quickerToScan = 24;
    while (roomCount_ > quickerToScan && std::cmp_less(side_ * side_, roomCount_)) {
        side_ *= 2;
    }
    cells_.assign(cellIndex(-1, -1) + 1, nothing);
}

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
    pieces_[piece].nextInCell = std::exchange(cellOf(pieces_[piece]), piece);
}

void Board::remove(std::uint32_t piece) {
    std::uint32_t* link = &cellOf(pieces_[piece]);
    while (*link != piece) {
        link = &pieces_[*link].nextInCell;
    }
    *link = pieces_[piece].nextInCell;
    pieces_[piece].variant = nullptr;
}

} // namespace warren
