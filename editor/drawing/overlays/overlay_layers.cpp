#include "editor/drawing/overlays/overlay_layers.h"

#include "editor/drawing/overlays/gate_painter.h"
#include "editor/drawing/overlays/viewpoint_map.h"
#include "editor/drawing/room_labels.h"
#include "editor/drawing/tile_fill.h"

#include <QPainter>

#include <cmath>

namespace warren {
namespace {

/// In pixels a tile. Below it a glyph hides the whole sprite, and says more.
constexpr double leastSpriteScale = 16;

/// One painting of one floor. Each part passes over what is out of view.
class OverlayPainter {
public:
    OverlayPainter(QPainter& painter, const MapFrame& frame, const OverlayView& view, std::uint32_t floor,
                   bool isOverArt)
        : painter_(painter), frame_(frame), viewport_(frame.viewport), view_(view), dungeon_(*view.scene->dungeon),
          floor_(floor), overlay_(view.scene->floors[floor]), side_(glyphSideAt(viewport_.scale)),
          near_(grown(viewport_.pixels, 2 * side_ + 5 * badgePixels)),
          sparesSprites_(isOverArt && viewport_.scale >= leastSpriteScale) {}

    void paint() {
        paintAreas();
        const bool hasRoute = view_.shows(Overlay::RouteLine) && view_.route;
        if (hasRoute) {
            paintTrails();
        }
        if (viewport_.scale >= leastGlyphScale) {
            paintWires();
            paintLocks();
            paintTokens();
        }
        if (hasRoute) {
            paintStepNumbers();
        }
        if (view_.shows(Overlay::Viewpoints) && view_.viewpoints) {
            paintViewpointMap(painter_, frame_, *view_.viewpoints, floor_);
        }
        paintBadges();
    }

private:
    std::vector<const FloorOverlay::Area*> areasInView() const {
        std::vector<const FloorOverlay::Area*> areas;
        for (const FloorOverlay::Area& area : overlay_.areas) {
            if (view_.shows(area.stage == none ? Overlay::Unreachable : Overlay::Order) &&
                std::ranges::binary_search(frame_.rooms, area.room)) {
                areas.push_back(&area);
            }
        }
        return areas;
    }

    void paintAreas() {
        const std::vector<const FloorOverlay::Area*> areas = areasInView();
        const std::uint32_t last = view_.scene->lastStage;
        {
            TileFill tint(painter_, viewport_);
            for (const FloorOverlay::Area* area : areas) {
                const bool isWhole = area->tiles.empty();
                const Point origin = isWhole ? frame_.scene.floor().rooms[area->room].origin : Point{};
                const auto& tiles = isWhole ? frame_.scene.rooms()[area->room].geometry->open : area->tiles;
                if (area->stage != none || viewport_.scale < 4) {
                    tint.add(
                        tiles, origin,
                        withAlpha(area->stage == none ? frame_.palette.fault : stageColour(area->stage, last), 0.24F));
                    continue;
                }
                for (const QRectF& part : tiles) {
                    paintHatching(painter_, viewport_.toPixels(part.translated(origin.x, origin.y)) & viewport_.pixels,
                                  frame_.palette);
                }
            }
        }
        for (const FloorOverlay::Area* area : areas) {
            if (area->stage != none && area->corner && viewport_.scale >= 5) {
                paintNumber(painter_, viewport_.middleOf(*area->corner), area->stage + 1,
                            stageColour(area->stage, last), frame_.palette, NumberShape::Square);
            }
        }
    }

    void paintTrail(std::size_t step, const QColor& colour, double halfWidth) {
        const std::vector<Position>& corners = view_.route->steps[step].corners;
        TileFill fill(painter_, viewport_, halfWidth);
        for (std::size_t index = 1; index < corners.size(); ++index) {
            const QRectF stretch = grown(areaOf(Box::spanning(corners[index - 1].at, corners[index].at)), -0.5);
            if (corners[index - 1].floor == floor_ && corners[index].floor == floor_ &&
                grown(viewport_.toPixels(stretch), 1).intersects(near_)) {
                fill.add(stretch, colour);
            }
        }
    }

    QColor colourOfStep(std::size_t step) const {
        const QColor colour = routeColour(frame_.palette, view_.route->strandsAt(step));
        return view_.step.value_or(step) == step ? colour : blended(colour, frame_.palette.floor, 0.55F);
    }

    void paintTrails() {
        const double halfWidth = viewport_.scale < 6 ? 0.5 : 1;
        for (std::size_t step = 0; step < view_.route->steps.size(); ++step) {
            paintTrail(step, colourOfStep(step), halfWidth);
        }
        if (view_.step) {
            paintTrail(*view_.step, colourOfStep(*view_.step), halfWidth + 1);
        }
    }

    void paintStepNumber(std::size_t step) {
        const std::vector<Position>& corners = view_.route->steps[step].corners;
        if (corners.empty() || corners.back().floor != floor_ ||
            !near_.contains(viewport_.middleOf(corners.back().at))) {
            return;
        }
        const QPointF end = viewport_.middleOf(corners.back().at);
        if (view_.step == step || view_.route->strandsAt(step)) {
            painter_.setRenderHint(QPainter::Antialiasing);
            painter_.setPen(QPen(colourOfStep(step), 2.5));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(end, side_ * 0.6 + 5, side_ * 0.6 + 5);
        }
        paintNumber(painter_, end + QPointF(-1, 1) * (side_ / 2 + 5), step + 1, colourOfStep(step), frame_.palette);
    }

    void paintStepNumbers() {
        for (std::size_t step = 0; step < view_.route->steps.size() && viewport_.scale >= 5; ++step) {
            paintStepNumber(step);
        }
        if (view_.step) {
            paintStepNumber(*view_.step);
        }
    }

    void paintWires() {
        for (const FloorOverlay::Token& token : overlay_.tokens) {
            const std::uint32_t gate = token.fixture == none ? none : dungeon_.fixtures[token.fixture].gate;
            if (gate == none || !view_.shows(Overlay::Wires) ||
                (token.glyph.isDashed && !view_.shows(Overlay::Hidden))) {
                continue;
            }
            const QLineF wire(viewport_.middleOf(token.at), viewport_.middleOf(dungeon_.doorOf(gate).tiles));
            if (grown(QRectF(wire.p1(), wire.p2()).normalized(), 1).intersects(near_)) {
                paintWire(painter_, wire, token.glyph, viewport_.scale < 8 ? 1 : 1.8);
            }
        }
    }

    double markSide() const { return sparesSprites_ ? std::max(viewport_.scale * 0.4, 11.0) : side_; }
    QPointF markOffset() const { return sparesSprites_ ? QPointF(1, 1) * viewport_.scale * 0.45 : QPointF(); }

    void paintLocks() {
        GlyphStamp stamp(painter_, frame_.palette, markSide());
        for (const std::uint32_t gate : overlay_.gates) {
            if (!view_.shows(Overlay::Locks) || !near_.contains(viewport_.middleOf(dungeon_.doorOf(gate).tiles))) {
                continue;
            }
            const bool isDisguised = dungeon_.gates[gate].kind == DoorKind::Secret && !view_.shows(Overlay::Hidden);
            if (!sparesSprites_) {
                paintGate(painter_, stamp, frame_, dungeon_, gate,
                          isDisguised ? GateState::Disguised : GateState::Marked);
            } else if (!isDisguised) {
                const Gate& lock = dungeon_.gates[gate];
                paintWayOver(stamp, viewport_, dungeon_, gate);
                if (const auto glyph = lockGlyph(lock.kind, dungeon_.items, lock.key)) {
                    stamp.stamp(*glyph, viewport_.middleOf(dungeon_.doorOf(gate).tiles.bottomRight()) + markOffset());
                }
            }
        }
    }

    void paintTokens() {
        GlyphStamp stamp(painter_, frame_.palette, markSide());
        for (const FloorOverlay::Token& token : overlay_.tokens) {
            if (near_.contains(viewport_.middleOf(token.at)) && view_.shows(token)) {
                stamp.stamp(token.glyph, viewport_.middleOf(token.at) + markOffset());
            }
        }
    }

    void paintBadges() {
        GlyphStamp stamp(painter_, frame_.palette, badgePixels);
        for (const FloorOverlay::Badge& badge : overlay_.badges) {
            if (view_.shows(Overlay::Badges) && near_.contains(badge.centreIn(viewport_))) {
                stamp.stamp(badgeGlyph(view_.scene->problems[badge.problem].severity, frame_.palette),
                            badge.centreIn(viewport_));
            }
        }
    }

    QPainter& painter_;
    const MapFrame& frame_;
    const Viewport& viewport_;
    const OverlayView& view_;
    const Dungeon& dungeon_;
    std::uint32_t floor_;
    const FloorOverlay& overlay_;
    double side_;
    /// A mark whose middle is in here may reach into view.
    QRectF near_;
    bool sparesSprites_;
};

} // namespace

MapLayer overlayLayer(OverlayView view, bool isOverArt) {
    return [view = std::move(view), isOverArt](QPainter& painter, const MapFrame& frame) {
        if (const std::uint32_t floor = view.scene->indexOfFloor(frame.scene.floor().graph->id); floor != none) {
            OverlayPainter(painter, frame, view, floor, isOverArt).paint();
        }
    };
}

MapLayer labelLayerUnder(OverlayView view) {
    if (!view.viewpoints) {
        return paintLabelLayer;
    }
    return [view = std::move(view)](QPainter& painter, const MapFrame& frame) {
        const std::uint32_t floor = view.scene->indexOfFloor(frame.scene.floor().graph->id);
        paintLabels(painter, frame,
                    [&](std::uint32_t room) { return numberAreasIn(*view.viewpoints, floor, room, frame.viewport); });
    };
}

void paintHatching(QPainter& painter, const QRectF& area, const MapPalette& palette) {
    constexpr double gap = 7;
    QList<QLineF> lines;
    // Each line is x + y = sum, so those of neighbouring areas meet.
    for (int count = static_cast<int>(std::ceil((area.left() + area.top()) / gap));
         count * gap < area.right() + area.bottom(); ++count) {
        const double sum = count * gap;
        const double left = std::max(area.left(), sum - area.bottom());
        const double right = std::min(area.right(), sum - area.top());
        lines.emplace_back(left, sum - left, right, sum - right);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(blended(palette.floor, palette.fault, 0.65F), 1, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

void paintWire(QPainter& painter, const QLineF& line, const Glyph& from, double width) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(QColor(from.colour), 0.85F), width, from.isDashed ? Qt::DashLine : Qt::SolidLine));
    painter.drawLine(line);
}

QRectF areaOfNumber(QPointF centre, std::size_t number) {
    QRectF pill(0, 0, 9 + 6.5 * static_cast<double>(std::to_string(number).size()), 15);
    pill.moveCenter(centre);
    return pill;
}

void paintNumber(QPainter& painter, QPointF centre, std::size_t number, const QColor& colour, const MapPalette& palette,
                 NumberShape shape) {
    const QRectF pill = areaOfNumber(centre, number);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette.ink);
    painter.setBrush(colour);
    const double corner = shape == NumberShape::Round ? 7.5 : 0;
    painter.drawRoundedRect(pill, corner, corner);
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(inkOn(colour));
    painter.drawText(pill, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    painter.restore();
}

QColor stageColour(std::uint32_t stage, std::uint32_t lastStage) {
    // From yellow through green and blue to violet. Red is left to what is wrong.
    return QColor::fromHsv(55 + static_cast<int>(stage * 235 / std::max(lastStage, 2U)), 190, 225);
}

QColor routeColour(const MapPalette& palette, bool strands) {
    return strands ? palette.fault : QColor(0x12a594);
}

Glyph badgeGlyph(Severity severity, const MapPalette& palette) {
    return {Emblem::Alert, severity == Severity::Error ? palette.fault.rgb() : 0xffffd23f};
}

} // namespace warren
