#include "editor/overlay_controls/map_overlays.h"

#include "core/play/play_wording.h"
#include "editor/art/art_session.h"
#include "editor/drawing/overlays/gate_painter.h"
#include "editor/drawing/overlays/viewpoint_map.h"
#include "editor/drawing/printable.h"
#include "editor/forms/qt_text.h"
#include "editor/look/theme.h"

#include <QPainter>

namespace warren {
namespace {

Viewport viewportOfMap(const MapCanvas& canvas) {
    return {canvas.rect(), canvas.toScreen().map(QPointF()), canvas.scale()};
}

/// Carries a fixture over the map, and says at each tile whether it could be pinned there.
class PinFixtureGesture final : public Gesture {
public:
    PinFixtureGesture(MapCanvas& canvas, Workbench& workbench, std::shared_ptr<const Dungeon> dungeon,
                      const FloorOverlay::Token& token)
        : canvas_(canvas), workbench_(workbench), dungeon_(std::move(dungeon)), token_(token) {}

    void update(const PointerEvent& event) override {
        if (!event.dragged) {
            return;
        }
        if (std::exchange(tile_, event.cell()) != event.cell()) {
            // On an older floor, the fixture's place in its room's list may be another's by now.
            pinned_ = workbench_.service<GenerationController>()->isUpToDate()
                          ? pinFixture(workbench_.document().committed(), *dungeon_, dungeon_->fixtures[token_.fixture],
                                       *tile_)
                          : std::unexpected(std::string("This map is out of date, so nothing can be pinned on it."));
        }
        canvas_.setStatus(pinned_ ? QObject::tr("Release to pin it here.") : qtText(pinned_.error()));
    }

    void finish(const PointerEvent& event) override {
        update(event);
        if (tile_) {
            workbench_.document().apply(QObject::tr("Pin Fixture"), pinned_);
        }
    }

    void cancel() override {}

    void paint(QPainter& painter) const override {
        if (!tile_) {
            return;
        }
        const MapPalette& palette = mapPalette();
        const QPointF middle = viewportOfMap(canvas_).middleOf(*tile_);
        const QRectF area = squareAround(middle, glyphSideAt(canvas_.scale()));
        const QColor colour = pinned_ ? QColor(glyph_colours::active) : palette.fault;
        painter.resetTransform();
        painter.setPen(QPen(colour, 2));
        painter.setBrush(withAlpha(colour, 0.3F));
        painter.drawRoundedRect(grown(area, 3), 3, 3);
        painter.setOpacity(pinned_ ? 1 : 0.45);
        paintToken(painter, token_.glyph, area, palette);
    }

private:
    MapCanvas& canvas_;
    Workbench& workbench_;
    std::shared_ptr<const Dungeon> dungeon_;
    FloorOverlay::Token token_;
    std::optional<Point> tile_;
    EditResult pinned_;
};

class BadgeClick final : public Gesture {
public:
    BadgeClick(Workbench& workbench, Problem problem) : workbench_(workbench), problem_(std::move(problem)) {}

    void update(const PointerEvent& /*event*/) override {}
    void finish(const PointerEvent& event) override {
        if (!event.dragged) {
            workbench_.openProblem(problem_);
        }
    }
    void cancel() override {}

private:
    Workbench& workbench_;
    Problem problem_;
};

class MapOverlays final : public FixtureExtra {
public:
    MapOverlays(MapCanvas& canvas, const OverlaySession& session, FixtureSelection& selection)
        : FixtureExtra(canvas, selection), canvas_(canvas), view_(session.view()) {
        connect(&session, &OverlaySession::changed, &canvas, [&canvas, &session] {
            canvas.setLabelLayer(labelLayerUnder(session.view()));
            canvas.update();
        });
    }

    void paint(QPainter& painter) const override {
        const FloorOverlay* overlay = floor();
        if (overlay == nullptr) {
            return;
        }
        painter.resetTransform();
        painter.setOpacity(canvas_.isFaded() ? 0.4 : 1);
        paintFloor(painter, *canvas_.scene(), viewportOfMap(canvas_), mapPalette(),
                   {overlayLayer(view_, selection().workbench().service<ArtSession>()->showsMapArt())});
        if (canvas_.scale() < leastGlyphScale) {
            return;
        }
        const FloorOverlay::Token* hovered =
            canvas_.pointer() && !canvas_.hasGesture() ? tokenAt(*canvas_.pointer()) : nullptr;
        const QRectF near = grown(canvas_.visibleArea(), 2);
        for (const FloorOverlay::Token& token : overlay->tokens) {
            if (token.fixture != none && near.contains(token.at.x, token.at.y) && view_.shows(token)) {
                paintMarks(painter, token, &token == hovered);
            }
        }
    }

    QString describe(QPointF at) const override {
        if (const Problem* problem = problemAt(at)) {
            return qtText(problem->message);
        }
        const FloorOverlay::Token* token = tokenAt(at);
        if (token == nullptr) {
            const FloorOverlay* overlay = floor();
            return overlay != nullptr && view_.viewpoints
                       ? describeViewpoint(dungeon(), *view_.viewpoints,
                                           static_cast<std::uint32_t>(overlay - view_.scene->floors.data()), at,
                                           canvas_.scale())
                       : QString();
        }
        if (token->fixture == none) {
            return token->glyph.emblem == Emblem::StairsDown ? tr("Stairs to the next floor.") : tr("Stairs back.");
        }
        const PlacedFixture& fixture = dungeon().fixtures[token->fixture];
        return capitalised(nameOf(fixture.what) + ". " + whyItIsThere(dungeon(), fixture));
    }

    QString hint(QPointF at) const override {
        if (problemAt(at) != nullptr) {
            return tr("Click to open the problem.");
        }
        return refAt(at) ? tr("Drag to pin it to another tile.") : QString();
    }

    std::unique_ptr<Gesture> press(const PointerEvent& event) override {
        if (const Problem* problem = problemAt(event.at)) {
            selection().select(std::nullopt);
            return std::make_unique<BadgeClick>(selection().workbench(), *problem);
        }
        selection().select(refAt(event.at));
        const FloorOverlay::Token* token = tokenAt(event.at);
        return token == nullptr || token->fixture == none
                   ? nullptr
                   : std::make_unique<PinFixtureGesture>(canvas_, selection().workbench(), view_.scene->dungeon,
                                                         *token);
    }

    bool showMenu(QPointF at, QPoint globalPosition) override {
        selection().select(refAt(at));
        if (tokenAt(at) != nullptr) {
            selection().showMenu(&canvas_, globalPosition);
        }
        return tokenAt(at) != nullptr;
    }

private:
    const Dungeon& dungeon() const { return *view_.scene->dungeon; }

    const FloorOverlay* floor() const {
        const std::uint32_t index = view_.scene && canvas_.scene() != nullptr
                                        ? view_.scene->indexOfFloor(canvas_.scene()->floor().graph->id)
                                        : none;
        return index == none ? nullptr : &view_.scene->floors[index];
    }

    const Problem* problemAt(QPointF at) const {
        const FloorOverlay* overlay = floor();
        if (overlay == nullptr || !view_.shows(Overlay::Badges)) {
            return nullptr;
        }
        const Viewport viewport = viewportOfMap(canvas_);
        const QPointF pixel = canvas_.toScreen().map(at);
        const auto badge = std::ranges::find_if(overlay->badges, [&](const FloorOverlay::Badge& each) {
            return QLineF(each.centreIn(viewport), pixel).length() <= badgePixels / 2;
        });
        return badge == overlay->badges.end() ? nullptr : &view_.scene->problems[badge->problem];
    }

    /// The nearest, since glyphs overlap when tiles are small.
    const FloorOverlay::Token* tokenAt(QPointF at) const {
        const FloorOverlay* overlay = floor();
        if (overlay == nullptr || canvas_.scale() < leastGlyphScale) {
            return nullptr;
        }
        const FloorOverlay::Token* nearest = nullptr;
        double reach = glyphSideAt(canvas_.scale()) / 2 / canvas_.scale();
        for (const FloorOverlay::Token& token : overlay->tokens) {
            const double distance = std::max(std::abs(token.at.x + 0.5 - at.x()), std::abs(token.at.y + 0.5 - at.y()));
            if (distance <= reach && view_.shows(token)) {
                reach = distance;
                nearest = &token;
            }
        }
        return nearest;
    }

    std::optional<FixtureRef> refAt(QPointF at) const {
        const FloorOverlay::Token* token = canvas_.isFaded() ? nullptr : tokenAt(at);
        return token == nullptr || token->fixture == none ? std::nullopt
                                                          : refOf(dungeon(), dungeon().fixtures[token->fixture]);
    }

    /// A pin's head, and for the fixture in hand a ring and a wire to each door that it opens.
    void paintMarks(QPainter& painter, const FloorOverlay::Token& token, bool isHovered) const {
        const PlacedFixture& fixture = dungeon().fixtures[token.fixture];
        const MapPalette& palette = mapPalette();
        const Viewport viewport = viewportOfMap(canvas_);
        const QPointF middle = viewport.middleOf(token.at);
        const QRectF area = squareAround(middle, glyphSideAt(viewport.scale));
        if (isHovered || (selection().ref() && refOf(dungeon(), fixture) == selection().ref())) {
            for (const std::uint32_t gate : floor()->gates) {
                const bool isItsKey = fixture.what.kind == FixtureKind::Item && fixture.item != none &&
                                      dungeon().gates[gate].key == fixture.item;
                if (gate == fixture.gate || isItsKey) {
                    paintWire(painter, {middle, viewport.middleOf(dungeon().doorOf(gate).tiles)}, token.glyph, 3);
                }
            }
            paintToken(painter, token.glyph, area, palette);
            painter.setPen(QPen(palette.selection, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(grown(area, 2), 5, 5);
        }
        if (fixture.reason == Reason::Pinned) {
            painter.setPen(palette.ink);
            painter.setBrush(Qt::white);
            painter.drawEllipse(area.topRight() + QPointF(-1, 1), area.width() / 6, area.width() / 6);
        }
    }

    MapCanvas& canvas_;
    const OverlayView& view_;
};

} // namespace

void addMapOverlays(MapCanvas& canvas, const OverlaySession& session, FixtureSelection& selection) {
    new MapOverlays(canvas, session, selection);
}

} // namespace warren
