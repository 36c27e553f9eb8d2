#pragma once

#include "core/constraints/kit.h"

namespace warren {

/// One way through one corridor, from the room that is placed already to the room being placed.
struct Passage {
    const Variant* corridor = nullptr;
    Port near;
    Port far;
    /// Where the far door may start, seen from the start of the near one.
    Box shift;
    static constexpr std::uint32_t always = 1U << 16U;
    /// Out of `always`, how often a draw of it is kept, so that corridors come up by their weights.
    std::uint32_t share = 0;
    /// Round a bend, the two rooms overlap unless one of their doors has at most this margin.
    std::uint16_t nearMargin = UINT16_MAX;
    std::uint16_t farMargin = UINT16_MAX;

    /// The greatest margin that the far room's door may have, given the near room's.
    std::uint16_t marginLeftBy(const Port& nearDoor) const {
        return nearDoor.margin <= nearMargin ? UINT16_MAX : farMargin;
    }
};

/// The doors by which two rooms are joined.
struct JoinDoors {
    const Port* near = nullptr;
    /// Null for a direct join.
    const Passage* passage = nullptr;
    const Port* far = nullptr;
};

/// One way for two rooms to be joined.
struct Join : JoinDoors {
    /// Where the far room may lie, seen from the near one.
    Box offsets;
};

/// Where the corridor of a join may lie, once both rooms are placed.
inline Box corridorPositions(const JoinDoors& join, Point nearAt, Point farAt) {
    return intersection(differences(join.near->starts + nearAt, join.passage->near.starts),
                        differences(join.far->starts + farAt, join.passage->far.starts));
}

/// How the rooms of all connections with one corridor set and one compass direction can be joined.
class LinkRule {
public:
    LinkRule(const Kit& kit, const std::optional<SetId>& corridors, std::optional<Facing> direction, int minDistance);

    bool isDirect() const { return isDirect_; }
    bool hasDirection() const { return direction_.has_value(); }
    /// The mean distance between the two doors.
    int span() const { return span_; }
    /// The largest width or height of its corridors.
    int reach() const { return reach_; }

    /// Whether the room at `end` may use this port, by its role and the compass.
    bool allows(const Port& port, End end) const {
        return port.serves(end) &&
               (!direction_ || port.facing == (end == End::From ? *direction_ : opposite(*direction_)));
    }
    /// The passages that leave the room at `end` through a wall with this facing.
    const std::vector<Passage>& passages(End end, Facing facing) const {
        return passages_[static_cast<std::size_t>(end)][static_cast<std::size_t>(facing)];
    }

    /// Visits each way to join `far` to `near`, which is at `nearEnd`. The bodies may yet overlap.
    template <class Visit>
    void forEachJoin(const Variant& near, End nearEnd, const Variant& far, Visit visit) const {
        for (const Port& port : near.ports) {
            if (!allows(port, nearEnd)) {
                continue;
            }
            const auto arrive = [&](const Port& last, Box starts, const Passage* passage) {
                for (const Port& farPort : far.portsFacing(opposite(last.facing))) {
                    if (kit_->match(last, farPort) && allows(farPort, other(nearEnd))) {
                        visit(Join{{&port, passage, &farPort}, differences(starts, farPort.starts)});
                    }
                }
            };
            if (isDirect_) {
                arrive(port, port.starts, nullptr);
                continue;
            }
            for (const Passage& passage : passages(nearEnd, port.facing)) {
                if (kit_->match(port, passage.near)) {
                    arrive(passage.far, sums(port.starts, passage.shift), &passage);
                }
            }
        }
    }

private:
    const Kit* kit_;
    std::optional<Facing> direction_;
    bool isDirect_;
    int span_ = 0;
    int reach_ = 0;
    std::array<std::array<std::vector<Passage>, 4>, 2> passages_;
};

} // namespace warren
