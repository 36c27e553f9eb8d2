#pragma once

#include "core/edit/graph_part.h"
#include "core/problems/problem.h"

#include <QLineF>
#include <QRectF>

namespace warren {

/// How a room or a connection stands out.
struct GraphMarks {
    bool selected = false;
    /// The worst of the problems that it is a subject of.
    std::optional<Severity> problem;
    /// One of a set of connections that cannot all lie flat.
    bool mustCross = false;
};

struct GraphNode {
    const Room* room = nullptr;
    Point position;
    GraphMarks marks;

    QRectF box() const;
};

struct GraphLink {
    const Connection* connection = nullptr;
    /// From the rim of one node to the rim of the other.
    QLineF line;
    GraphMarks marks;

    QRectF bounds() const { return QRectF(line.p1(), line.p2()).normalized().adjusted(-12, -12, 12, 12); }
};

/// One floor as the graph canvas shows it. Painters and hit tests read it and nothing else.
struct GraphScene {
    GraphScene() = default;
    GraphScene(Shared<Floor> shown, const std::vector<Point>& positions);

    void mark(const GraphPart& selected, const Problems& problems);

    /// Null when there is none.
    const GraphNode* nodeOf(const RoomId& room) const;
    QRectF bounds(bool selectedOnly = false) const;

    /// Keeps alive what the nodes and links point to.
    Shared<Floor> floor;
    /// In the order of the floor's rooms.
    std::vector<GraphNode> nodes;
    /// Connections that lack a room at either end, or loop back, have none.
    std::vector<GraphLink> links;
};

inline constexpr int graphSnapStep = 20;

/// The nearest multiple of `step` that a file can hold.
Point snappedPosition(QPointF at, int step = graphSnapStep);
QRectF nodeBoxAt(Point position);
/// Where a line from the middle of `box` towards `target` leaves it.
QPointF rimTowards(const QRectF& box, QPointF target);

} // namespace warren
