#include "editor/graph/graph_scene.h"

#include "core/arrange/spacing.h"
#include "core/model/id_index.h"
#include "core/model/limits.h"

#include <cmath>

namespace warren {

Point snappedPosition(QPointF at, int step) {
    const auto snapped = [&](double value) {
        return step * qRound(std::clamp<double>(value, -limits::coordinate, limits::coordinate) / step);
    };
    return {snapped(at.x()), snapped(at.y())};
}

QRectF nodeBoxAt(Point position) {
    return {QPointF(position.x - nodeSize.width / 2.0, position.y - nodeSize.height / 2.0),
            QSizeF(nodeSize.width, nodeSize.height)};
}

QPointF rimTowards(const QRectF& box, QPointF target) {
    const QPointF way = target - box.center();
    return box.center() +
           way / std::max({1.0, 2 * std::abs(way.x()) / box.width(), 2 * std::abs(way.y()) / box.height()});
}

QRectF GraphNode::box() const {
    return nodeBoxAt(position);
}

GraphScene::GraphScene(Shared<Floor> shown, const std::vector<Point>& positions) : floor(std::move(shown)) {
    nodes.reserve(positions.size());
    for (std::size_t index = 0; index < positions.size(); ++index) {
        nodes.push_back({&floor->rooms[index], positions[index]});
    }
    const IdIndex<RoomId> rooms(floor->rooms);
    links.reserve(floor->connections.size());
    for (const Connection& connection : floor->connections) {
        const auto from = rooms.find(connection.from);
        const auto to = rooms.find(connection.to);
        if (from && to && from != to) {
            const QRectF a = nodes[*from].box();
            const QRectF b = nodes[*to].box();
            links.push_back({&connection, {rimTowards(a, b.center()), rimTowards(b, a.center())}});
        }
    }
}

void GraphScene::mark(const GraphPart& selected, const Problems& problems) {
    std::unordered_map<std::string_view, GraphMarks> roomMarks;
    std::unordered_map<std::string_view, GraphMarks> linkMarks;
    for (const RoomId& room : selected.rooms) {
        roomMarks[room.text()].selected = true;
    }
    for (const ConnectionId& connection : selected.connections) {
        linkMarks[connection.text()].selected = true;
    }
    for (const Problem& problem : problems) {
        for (const Subject& subject : problem.subjects) {
            if (subject.floor == floor->id) {
                GraphMarks& marks = (subject.kind == SubjectKind::Room ? roomMarks : linkMarks)[subject.id];
                marks.problem = marks.problem == Severity::Error ? Severity::Error : problem.severity;
                marks.mustCross = marks.mustCross || problem.code == "not_planar";
            }
        }
    }
    const auto marksIn = [](const auto& all, const std::string& id) {
        const auto found = all.find(id);
        return found == all.end() ? GraphMarks{} : found->second;
    };
    for (GraphNode& node : nodes) {
        node.marks = marksIn(roomMarks, node.room->id.text());
    }
    for (GraphLink& link : links) {
        link.marks = marksIn(linkMarks, link.connection->id.text());
    }
}

const GraphNode* GraphScene::nodeOf(const RoomId& room) const {
    const auto index = indexOf(floor->rooms, room);
    return index ? &nodes[*index] : nullptr;
}

QRectF GraphScene::bounds(bool selectedOnly) const {
    QRectF all;
    for (const GraphNode& node : nodes) {
        if (node.marks.selected || !selectedOnly) {
            all |= node.box().adjusted(-12, -16, 12, 16);
        }
    }
    for (const GraphLink& link : links) {
        if (link.marks.selected) {
            all |= link.bounds();
        }
    }
    return all;
}

} // namespace warren
