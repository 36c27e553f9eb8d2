#include "editor/art/art_tools.h"

#include "core/art/built_in.h"
#include "core/edit/tile_strokes.h"
#include "editor/look/theme.h"
#include "editor/templates/board/board_marks.h"

#include <QPainter>

namespace warren {
namespace {

/// The stamp's cells with its middle on the pointer.
Box stampAt(const Grid<ArtCell>& stamp, Point cell) {
    return stamp.box() + (cell - Point{(stamp.width() - 1) / 2, (stamp.height() - 1) / 2});
}

/// The part of a dragged box that lies on the surface.
Box draggedOn(const ArtSurface& surface, Point from, Point to) {
    const QRect bounds = surface.bounds().toAlignedRect();
    return intersection(Box::spanning(from, to), {bounds.left(), bounds.top(), bounds.right(), bounds.bottom()});
}

class PaintArtGesture : public Gesture {
public:
    PaintArtGesture(ArtCanvas& canvas, ArtToolKind kind, const PointerEvent& event)
        : document_(canvas.session().document()), surface_(canvas.surface()), stamp_(canvas.session().stamp()),
          kind_(kind), erases_(kind == ArtToolKind::Eraser || event.button == Qt::RightButton), path_{event.cell()} {
        show(event);
    }

    void update(const PointerEvent& event) override {
        if (event.cell() != path_.back()) {
            path_.push_back(event.cell());
            show(event);
        }
    }
    void finish(const PointerEvent& event) override {
        update(event);
        const bool isTheme = surface_->subject().kind == SubjectKind::Theme;
        document_.commit(isTheme ? QObject::tr("Map Theme")
                                 : (erases_ ? QObject::tr("Erase Art") : QObject::tr("Paint Art")));
    }
    void cancel() override { document_.cancel(); }

private:
    void show(const PointerEvent& event) {
        ArtStroke stroke{.pattern = erases_ ? nullptr : &stamp_, .anchor = path_.front(), .withShift = event.shift()};
        if (kind_ == ArtToolKind::Fill) {
            stroke.cells = surface_->regionAt(path_.front());
        } else if (kind_ == ArtToolKind::Rectangle) {
            stroke.cells = draggedOn(*surface_, path_.front(), path_.back()).points();
            stroke.anchor = Box::spanning(path_.front(), path_.back()).topLeft();
        } else {
            stroke.anchor = stampAt(stamp_, path_.front()).topLeft();
            for (const Point cell : pathTiles(path_)) {
                const std::vector<Point> covered = (erases_ ? Box::at(cell) : stampAt(stamp_, cell)).points();
                stroke.cells.insert(stroke.cells.end(), covered.begin(), covered.end());
            }
        }
        Project draft = document_.committed();
        surface_->apply(draft, stroke);
        document_.preview(std::move(draft));
    }

    Document& document_;
    /// As it was at the press.
    std::shared_ptr<ArtSurface> surface_;
    Grid<ArtCell> stamp_;
    ArtToolKind kind_;
    bool erases_;
    std::vector<Point> path_;
};

class PickArtGesture : public Gesture {
public:
    PickArtGesture(ArtCanvas& canvas, Point start)
        : canvas_(canvas), surface_(canvas.surface()), start_(start), end_(start) {}

    void update(const PointerEvent& event) override { end_ = event.cell(); }
    void finish(const PointerEvent& event) override {
        const Box area = draggedOn(*surface_, start_, event.cell());
        Grid<ArtCell> picked(area.empty() ? Size{} : area.size());
        for (const Point cell : area.points()) {
            picked[cell - area.topLeft()] = surface_->artAt(cell);
        }
        if (std::ranges::all_of(picked.cells(), &ArtCell::empty)) {
            canvas_.session().workbench().notify(QObject::tr("There is no art to pick there."));
        } else {
            canvas_.session().setStamp(std::move(picked));
        }
    }
    void cancel() override {}
    void paint(QPainter& painter) const override {
        paintFrame(painter, Box::spanning(start_, end_), theme().accent, Qt::DashLine);
    }

private:
    ArtCanvas& canvas_;
    std::shared_ptr<ArtSurface> surface_;
    Point start_;
    Point end_;
};

class ArtTool : public Tool {
public:
    ArtTool(ArtCanvas& canvas, ArtToolKind kind) : canvas_(canvas), kind_(kind) {}

    std::unique_ptr<Gesture> press(const PointerEvent& event) override {
        if (!canvas_.surface()) {
            return nullptr;
        }
        if (picks() || event.alt()) {
            return std::make_unique<PickArtGesture>(canvas_, event.cell());
        }
        return std::make_unique<PaintArtGesture>(canvas_, kind_, event);
    }

    void paint(QPainter& painter) const override {
        if (!canvas_.pointer() || !canvas_.surface()) {
            return;
        }
        const Point cell = cellAt(*canvas_.pointer());
        const bool stamps = kind_ == ArtToolKind::Stamp && !picks();
        const Box area = stamps ? stampAt(canvas_.session().stamp(), cell) : Box::at(cell);
        if (stamps) {
            paintStamp(painter, area.topLeft());
        }
        paintFrame(painter, area, kind_ == ArtToolKind::Eraser ? theme().error : theme().accent);
    }

    QString hint() const override {
        if (picks()) {
            return QObject::tr("Drag over tiles to take them as the stamp.");
        }
        if (canvas_.session().selectedTheme() != nullptr) {
            return QObject::tr("Click to map the stamp. Shift+click adds it as a variant; right-click clears.");
        }
        return QObject::tr("Drag to paint, right-drag to erase, Alt+drag to pick. X, Y and Z turn the stamp.");
    }

private:
    bool picks() const { return kind_ == ArtToolKind::Picker || canvas_.session().selectedTileset() != nullptr; }

    void paintStamp(QPainter& painter, Point corner) const {
        ArtSession& session = canvas_.session();
        painter.save();
        painter.setOpacity(0.75);
        for (const Point place : session.stamp().box().points()) {
            const ArtCell& art = session.stamp()[place];
            if (const Tileset* tileset = findTileset(session.document().project(), art.tileset)) {
                const Sheet sheet = session.sheets().sheetOf(*tileset);
                const QImage image = turnedImage(sheet.image.copy(sheet.rectOf(art.tile)), art.transform);
                const QSizeF size(image.width() * 1.0 / tileset->grid().width,
                                  image.height() * 1.0 / tileset->grid().height);
                const Point cell = corner + place;
                painter.drawImage(QRectF(QPointF(cell.x, cell.y + 1 - size.height()), size), image);
            }
        }
        painter.restore();
    }

    ArtCanvas& canvas_;
    ArtToolKind kind_;
};

} // namespace

std::unique_ptr<Tool> makeArtTool(ArtCanvas& canvas, ArtToolKind kind) {
    return std::make_unique<ArtTool>(canvas, kind);
}

} // namespace warren
