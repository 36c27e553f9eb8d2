#pragma once

#include "editor/graph/graph_scene.h"

namespace warren {

/// What lies under a point of the graph.
struct GraphHit {
    /// A rim is the band round a node from which a drag connects.
    enum class Kind : std::uint8_t { Nothing, Node, Rim, Link };

    Kind kind = Kind::Nothing;
    /// The room or the connection.
    Subject subject;

    bool isRoom() const { return kind == Kind::Node || kind == Kind::Rim; }
    explicit operator bool() const { return kind != Kind::Nothing; }
};

/// `scale` is pixels for each unit, so that thin things stay easy to hit when zoomed out.
GraphHit graphHitAt(const GraphScene& scene, QPointF at, double scale);

/// The nearest connection within `reach` units.
GraphHit graphLinkAt(const GraphScene& scene, QPointF at, double reach);

/// The rooms that the box touches and the connections among them; with no rooms, the connections that it crosses.
std::vector<Subject> graphSubjectsIn(const GraphScene& scene, const QRectF& box);

} // namespace warren
