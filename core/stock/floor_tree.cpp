#include "core/stock/floor_tree.h"

namespace warren {

FloorTree::FloorTree(const Dungeon& dungeon, std::uint32_t floor, const Buckets& leaving, const Buckets& arriving) {
    const DungeonFloor& ground = dungeon.floors[floor];
    const std::uint32_t first = ground.rooms.front().firstRegion;
    std::vector<std::uint32_t> nodeOf(
        ground.rooms.back().firstRegion + ground.rooms.back().terrain->parts().size() - first, none);
    nodes.reserve(nodeOf.size());
    nodes.push_back({ground.entry ? ground.entry->region : first});
    nodeOf[nodes.front().region - first] = 0;

    const auto meet = [&](std::uint32_t node, std::uint32_t region, std::uint32_t gate) {
        if (dungeon.regions[region].floor != floor) {
            return;
        }
        std::uint32_t other = nodeOf[region - first];
        if (other == none) {
            nodeOf[region - first] = static_cast<std::uint32_t>(nodes.size());
            nodes[node].isLeaf = false;
            nodes.push_back({region, node, gate});
        } else if (other > node && (nodes[other].parent != node || nodes[other].gate != gate)) {
            // This closes a loop, which runs up both branches to where they meet.
            while (other != node) {
                std::uint32_t& later = other > node ? other : node;
                nodes[later].isBehindABridge = false;
                later = nodes[later].parent;
            }
        }
    };
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        const std::uint32_t region = nodes[node].region;
        for (const std::uint32_t index : leaving[region]) {
            meet(node, dungeon.crossings[index].to, dungeon.crossings[index].gate);
        }
        for (const std::uint32_t index : arriving[region]) {
            meet(node, dungeon.crossings[index].from, dungeon.crossings[index].gate);
        }
    }

    const std::uint32_t goal = roomWithRole(dungeon.graphOf(floor), RoomRole::Goal);
    const auto end =
        std::ranges::find(nodes, goal, [&](const Node& node) { return dungeon.regions[node.region].room; });
    for (auto node = end == nodes.end() ? none : static_cast<std::uint32_t>(end - nodes.begin()); node != none;
         node = nodes[node].parent) {
        nodes[node].leadsToGoal = true;
    }
}

} // namespace warren
