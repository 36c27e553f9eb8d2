#include "core/solver/floor_layout.h"

namespace warren {
namespace {

std::optional<std::uint16_t> socketIndex(const Port& port) {
    return port.socket == SocketNumber::Plain
               ? std::nullopt
               : std::optional<std::uint16_t>(static_cast<std::uint16_t>(port.socket) - 1);
}

struct DoorSide {
    std::uint32_t room = 0;
    const Port* port = nullptr;
};

/// Each piece draws from a stream of its own, so that rerolling some rooms changes nothing about the others.
class LayoutWriter {
public:
    LayoutWriter(const Board& board, const Puzzle& puzzle, const Shared<Floor>& graph, Seed seed)
        : board_(board), graph_(puzzle.graph), seed_(seed), layout_{graph}, positions_(graph_.roomCount()) {}

    FloorLayout write() && {
        layout_.rooms.reserve(graph_.roomCount() + graph_.edges().size());
        layout_.doors.reserve(2 * graph_.edges().size());
        for (std::uint32_t room = 0; room < graph_.roomCount(); ++room) {
            if (board_.isPlaced(room)) {
                const auto& pin = layout_.graph->rooms[room].pin;
                positions_[room] = addPiece(room, room, pin ? pin->transform : std::nullopt);
            }
        }
        for (std::uint32_t edge = 0; edge < graph_.edges().size(); ++edge) {
            if (board_.isPlaced(graph_.edges()[edge].from) && board_.isPlaced(graph_.edges()[edge].to)) {
                addJoint(edge);
            }
        }
        return std::move(layout_);
    }

private:
    std::size_t choice(std::uint64_t stream, std::size_t count) const {
        return count == 1 ? 0 : (static_cast<std::uint64_t>(derivedSeed(seed_, stream)) >> 32U) * count >> 32U;
    }

    std::uint32_t addPiece(std::uint32_t piece, std::uint32_t source, std::optional<Transform> pinned) {
        const Variant& variant = *board_[piece].variant;
        const Transform drawn = variant.transforms[choice(std::uint64_t{piece} * 3, variant.transforms.size())];
        layout_.rooms.push_back(
            {source, variant.templateIndex, board_[piece].at, pinned.value_or(drawn), piece >= graph_.roomCount()});
        return static_cast<std::uint32_t>(layout_.rooms.size() - 1);
    }

    void addJoint(std::uint32_t edge) {
        const Joint& joint = board_.jointOf(edge);
        const bool forwards = joint.nearEnd == End::From;
        const DoorSide from{positions_[graph_.edges()[edge].from], forwards ? joint.doors.near : joint.doors.far};
        const DoorSide to{positions_[graph_.edges()[edge].to], forwards ? joint.doors.far : joint.doors.near};
        if (const Passage* passage = joint.doors.passage) {
            const std::uint32_t corridor = addPiece(board_.corridorOf(edge), edge, std::nullopt);
            addDoor(edge, from, {corridor, forwards ? &passage->near : &passage->far}, true);
            addDoor(edge, {corridor, forwards ? &passage->far : &passage->near}, to, false);
        } else {
            addDoor(edge, from, to, true);
        }
    }

    void addDoor(std::uint32_t edge, DoorSide from, DoorSide to, bool isGate) {
        const Box starts = intersection(from.port->starts + layout_.rooms[from.room].origin,
                                        to.port->starts + layout_.rooms[to.room].origin);
        const Point along = stepAlongWall(from.port->facing);
        const std::size_t position = choice(std::uint64_t{edge} * 3 + (isGate ? 1 : 2),
                                            static_cast<std::size_t>(std::max(starts.width(), starts.height())));
        const Point first = starts.topLeft() + along * static_cast<int>(position);
        layout_.doors.push_back({edge, from.room, to.room,
                                 Box::spanning(first, first + along * (from.port->length - 1)), from.port->facing,
                                 isGate, socketIndex(*from.port), socketIndex(*to.port)});
    }

    const Board& board_;
    const RoomGraph& graph_;
    Seed seed_;
    FloorLayout layout_;
    /// Where each placed room is in the layout's list.
    Few<std::uint32_t> positions_;
};

} // namespace

FloorLayout floorLayoutOf(const Board& board, const Puzzle& puzzle, const Shared<Floor>& graph, Seed seed) {
    return LayoutWriter(board, puzzle, graph, seed).write();
}

} // namespace warren
