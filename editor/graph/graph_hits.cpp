#include "editor/graph/graph_hits.h"

#include "editor/drawing/viewport.h"

#include <array>

namespace warren {
namespace {

GraphHit nodeHit(const GraphScene& scene, QPointF at, double margin, GraphHit::Kind kind) {
    // The last is painted on top.
    for (auto node = scene.nodes.rbegin(); node != scene.nodes.rend(); ++node) {
        if (grown(node->box(), margin).contains(at)) {
            return {kind, Subject::of(scene.floor->id, node->room->id)};
        }
    }
    return {};
}

double distanceToLine(const QLineF& line, QPointF at) {
    const QPointF along = line.p2() - line.p1();
    const double share = QPointF::dotProduct(at - line.p1(), along) / std::max(1.0, QPointF::dotProduct(along, along));
    return QLineF(line.pointAt(std::clamp(share, 0.0, 1.0)), at).length();
}

bool crossesBox(const QLineF& line, const QRectF& box) {
    const std::array diagonals{QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())};
    return box.contains(line.p1()) || box.contains(line.p2()) ||
           std::ranges::any_of(
               diagonals, [&](const QLineF& other) { return line.intersects(other) == QLineF::BoundedIntersection; });
}

} // namespace

GraphHit graphLinkAt(const GraphScene& scene, QPointF at, double reach) {
    GraphHit nearest;
    for (const GraphLink& link : scene.links) {
        if (!grown(link.bounds(), reach).contains(at)) {
            continue;
        }
        if (const double distance = distanceToLine(link.line, at); distance <= reach) {
            reach = distance;
            nearest = {GraphHit::Kind::Link, Subject::of(scene.floor->id, link.connection->id)};
        }
    }
    return nearest;
}

GraphHit graphHitAt(const GraphScene& scene, QPointF at, double scale) {
    if (GraphHit body = nodeHit(scene, at, -4, GraphHit::Kind::Node)) {
        return body;
    }
    if (GraphHit rim = nodeHit(scene, at, std::clamp(9 / scale, 6.0, 16.0), GraphHit::Kind::Rim)) {
        return rim;
    }
    return graphLinkAt(scene, at, std::max(9.0, 5 / scale));
}

std::vector<Subject> graphSubjectsIn(const GraphScene& scene, const QRectF& box) {
    std::vector<Subject> subjects;
    std::unordered_set<RoomId> rooms;
    for (const GraphNode& node : scene.nodes) {
        if (node.box().intersects(grown(box, 0.5))) {
            rooms.insert(node.room->id);
            subjects.push_back(Subject::of(scene.floor->id, node.room->id));
        }
    }
    for (const GraphLink& link : scene.links) {
        if (rooms.empty() ? crossesBox(link.line, box)
                          : rooms.contains(link.connection->from) && rooms.contains(link.connection->to)) {
            subjects.push_back(Subject::of(scene.floor->id, link.connection->id));
        }
    }
    return subjects;
}

} // namespace warren
