#pragma once

#include "editor/drawing/map_palette.h"
#include "editor/graph/graph_scene.h"

#include <QColor>
#include <QFont>
#include <QIcon>

#include <unordered_map>

class QPainter;

namespace warren {

/// A colour for each set, which tells rooms of different sets apart at any zoom.
class SetColours {
public:
    explicit SetColours(const Project& project);

    /// The error colour for a set that the project lacks.
    QColor of(const SetId& set) const;
    QIcon swatchOf(const SetId& set) const;

private:
    std::unordered_map<SetId, QColor> colours_;
};

/// How much there is room to draw.
enum class GraphDetail : std::uint8_t { Dots, Shapes, Names, Full };

/// What each layer of the graph paints with.
struct GraphFrame {
    QPainter& painter;
    const GraphScene& scene;
    const SetColours& colours;
    QRectF visible;
    /// Pixels for each unit.
    double scale = 1;

    GraphDetail detail() const;
    /// A width in units that is never less than `pixels` on screen.
    double atLeast(double units, double pixels) const { return std::max(units, pixels / scale); }
    QFont font(int size, bool bold = false) const;
};

/// The layers, from the bottom up.
void paintGraphLinks(const GraphFrame& frame);
void paintGraphNodes(const GraphFrame& frame);

/// The colour of a selection or a problem; invalid with neither.
QColor markColour(const GraphMarks& marks);
void paintArrowHead(QPainter& painter, const QLineF& line, double length, const QColor& colour);
/// A disc with a letter in it.
void paintGraphBadge(const GraphFrame& frame, QPointF centre, const QString& letter, const QColor& colour);
void paintProblemBadge(const GraphFrame& frame, QPointF centre, Severity severity);

inline constexpr double nodeCornerRadius = 7;

} // namespace warren
