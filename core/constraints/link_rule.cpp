#include "core/constraints/link_rule.h"

namespace warren {
namespace {

/// The farthest that the two doors' nearest tiles can be apart.
int widestGap(const Passage& passage) {
    const auto extent = [](const Port& port) { return stepAlongWall(port.facing) * (port.length - 1); };
    const Point near = extent(passage.near);
    const Point far = extent(passage.far);
    const Box shift = passage.shift;
    return std::max({shift.right - near.x, -shift.left - far.x, shift.bottom - near.y, -shift.top - far.y});
}

/// From the door at the `from` room to the door at the `to` room.
void addPassages(const Variant& corridor, const Port& in, const Port& out, std::vector<Passage>& passages) {
    if (!corridor.isBareDoorway) {
        if (&in != &out || in.capacity() > 1) {
            passages.push_back({&corridor, in, out, differences(out.starts, in.starts)});
        }
        return;
    }
    if (out.facing != opposite(in.facing) || out.length != in.length) {
        return;
    }
    for (const Point start : in.starts.points()) {
        const Point across =
            isHorizontalWall(in.facing) ? Point{start.x, out.starts.top} : Point{out.starts.left, start.y};
        if (out.starts.contains(across)) {
            passages.push_back({&corridor, in, out, Box::at(across - start)});
            passages.back().near.starts = Box::at(start);
            passages.back().far.starts = Box::at(across);
        }
    }
}

void noteMargins(Passage& passage) {
    if (isHorizontalWall(passage.near.facing) == isHorizontalWall(passage.far.facing)) {
        return;
    }
    // How far the wall of one door lies from the nearest tile of the other door: at least, and at most.
    const auto depthOf = [](const Port& wall, const Port& door) {
        const Box tiles = sums(door.starts, Box::spanning({}, stepAlongWall(door.facing) * (door.length - 1)));
        const Point out = stepTowards(wall.facing);
        const auto along = [&](Point point) { return point.x * out.x + point.y * out.y; };
        const Box apart = differences(wall.starts, tiles);
        const auto [least, most] = std::minmax({along(apart.topLeft()), along(apart.bottomRight())});
        return std::pair(least, most - (door.length - 1));
    };
    const auto [nearLeast, nearMost] = depthOf(passage.far, passage.near);
    const auto [farLeast, farMost] = depthOf(passage.near, passage.far);
    if (nearLeast >= 0 && farLeast >= 0) {
        passage.nearMargin = static_cast<std::uint16_t>(nearMost);
        passage.farMargin = static_cast<std::uint16_t>(farMost);
    }
}

void shareByWeight(const Project& project, std::vector<Passage>& passages) {
    std::map<std::uint32_t, int> counts;
    for (const Passage& passage : passages) {
        ++counts[passage.corridor->templateIndex];
    }
    const auto weightOf = [&](const Passage& passage) {
        return project.templates[passage.corridor->templateIndex]->weight / counts[passage.corridor->templateIndex];
    };
    double greatest = 0;
    for (const Passage& passage : passages) {
        greatest = std::max(greatest, weightOf(passage));
    }
    for (Passage& passage : passages) {
        passage.share = std::max(static_cast<std::uint32_t>(weightOf(passage) / greatest * Passage::always), 1U);
    }
}

} // namespace

LinkRule::LinkRule(const Kit& kit, const std::optional<SetId>& corridors, std::optional<Facing> direction,
                   int minDistance)
    : kit_(&kit), direction_(direction), isDirect_(!corridors) {
    if (isDirect_) {
        return;
    }
    std::vector<Passage> forwards;
    for (const Variant* corridor : kit.variantsOf(*corridors)) {
        reach_ = std::max({reach_, corridor->bounds.width(), corridor->bounds.height()});
        for (const Port& in : corridor->ports) {
            for (const Port& out : corridor->ports) {
                if (in.serves(End::To) && out.serves(End::From)) {
                    addPassages(*corridor, in, out, forwards);
                }
            }
        }
    }
    std::erase_if(forwards, [&](const Passage& passage) { return widestGap(passage) < minDistance; });
    shareByWeight(kit.project(), forwards);

    std::int64_t spans = 0;
    for (Passage& passage : forwards) {
        noteMargins(passage);
        spans += widestGap(passage);
        passages_[0][static_cast<std::size_t>(opposite(passage.near.facing))].push_back(passage);
        passages_[1][static_cast<std::size_t>(opposite(passage.far.facing))].push_back(
            {passage.corridor, passage.far, passage.near, differences(passage.near.starts, passage.far.starts),
             passage.share, passage.farMargin, passage.nearMargin});
    }
    span_ = forwards.empty() ? 0 : static_cast<int>(spans / std::ssize(forwards));
}

} // namespace warren
