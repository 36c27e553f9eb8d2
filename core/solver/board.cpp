#include "core/solver/board.h"

namespace warren {

Board::Board(const Plan& plan)
    : graph_(&plan.puzzle.graph), roomCount_(graph_->roomCount()), minDistance_(plan.puzzle.minDistance),
      roomSide_(plan.roomSide), hasCorridors_(plan.corridorReach > 0), pieces_(roomCount_ + graph_->edges().size()),
      joints_(graph_->edges().size()) {}

void Board::place(std::uint32_t room, const Variant& variant, Point at) {
    add(room, variant, at);
    ++placedCount_;
}

void Board::join(std::uint32_t edge, const Joint& joint) {
    joints_[edge] = joint;
    if (joint.doors.passage != nullptr) {
        add(corridorOf(edge), *joint.doors.passage->corridor, joint.corridorAt);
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
    Piece& added = pieces_[piece];
    added = {&variant, at, variant.bounds + at};
    if (strips_) {
        strips_->set(piece, added.bounds, true);
        return;
    }
    if (Slots::range.grown(-minDistance_).contains(added.bounds)) {
        added.slots = slots_.add(piece, variant.solid, at, gapAround(piece));
    }
    if (added.slots == 0) [[unlikely]] {
        changeToStrips();
    }
}

void Board::remove(std::uint32_t piece) {
    if (strips_) {
        strips_->set(piece, pieces_[piece].bounds, false);
    } else {
        slots_.remove(pieces_[piece].slots);
    }
    pieces_[piece].variant = nullptr;
}

void Board::changeToStrips() {
    strips_.emplace(hasCorridors_ ? pieces_.size() : roomCount_, roomSide_);
    for (std::uint32_t piece = 0; piece < pieces_.size(); ++piece) {
        if (isPlaced(piece)) {
            strips_->set(piece, pieces_[piece].bounds, true);
        }
    }
}

} // namespace warren
