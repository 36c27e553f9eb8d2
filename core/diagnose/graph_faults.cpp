#include "core/diagnose/graph_faults.h"

#include "core/graph/structure.h"
#include "core/problems/wording.h"

namespace warren {
namespace {

Problem apart(const Floor& floor, const std::vector<std::uint32_t>& part, std::uint32_t mainRoom) {
    Problem problem{"not_connected"};
    std::vector<RoomId> names;
    for (const std::uint32_t room : part) {
        names.push_back(floor.rooms[room].id);
        problem.subjects.push_back(Subject::of(floor.id, names.back()));
    }
    const bool isOne = part.size() == 1;
    problem.message = fmt::format("{} {} {} not connected to {} and the rest of the floor. Connect or delete {}.",
                                  isOne ? "Room" : "Rooms", listed(names), isOne ? "is" : "are",
                                  floor.rooms[mainRoom].id, isOne ? "it" : "them");
    return problem;
}

Problem crossing(const Floor& floor, const RoomGraph& graph, const std::vector<std::uint32_t>& edges) {
    std::map<std::uint32_t, int> degrees;
    for (const std::uint32_t edge : edges) {
        ++degrees[graph.edges()[edge].from];
        ++degrees[graph.edges()[edge].to];
    }
    Problem problem{"not_planar"};
    std::vector<RoomId> junctions;
    for (const auto& [room, degree] : degrees) {
        if (degree > 2) {
            junctions.push_back(floor.rooms[room].id);
            problem.subjects.push_back(Subject::of(floor.id, junctions.back()));
        }
    }
    for (const std::uint32_t edge : edges) {
        problem.subjects.push_back(Subject::of(floor.id, floor.connections[edge].id));
    }
    problem.message =
        fmt::format("The {} connections that link {} cannot all lie on one flat floor: two of them must cross. "
                    "Remove at least one; the rooms may need more gone to fit.",
                    edges.size(), listed(junctions));
    return problem;
}

} // namespace

Problems strayPartFaults(const Floor& floor, const RoomGraph& graph) {
    Problems faults;
    if (std::ranges::count(hopsFrom(graph, 0), unreached) == 0) {
        return faults;
    }
    const auto parts = connectedParts(graph);
    for (std::size_t part = 1; part < parts.size(); ++part) {
        faults.push_back(apart(floor, parts[part], parts[0][0]));
    }
    return faults;
}

Problems crossingFaults(const Floor& floor, const RoomGraph& graph) {
    const auto edges = edgesThatMustCross(graph);
    return edges.empty() ? Problems{} : Problems{crossing(floor, graph, edges)};
}

} // namespace warren
