#include "editor/graph/graph_gestures.h"

#include "core/edit/graph_clipping.h"
#include "core/edit/graph_edits.h"
#include "editor/graph/graph_painting.h"
#include "editor/look/theme.h"

#include <QPainter>

#include <set>

namespace warren {
namespace {

QPen screenPen(const QColor& colour, double pixels, Qt::PenStyle style = Qt::SolidLine) {
    QPen pen(colour, pixels, style);
    pen.setCosmetic(true);
    return pen;
}

QColor faintAccent() {
    return withAlpha(theme().accent, 0.14F);
}

bool addsToSelection(const PointerEvent& event) {
    return event.shift() || event.control();
}

/// A click on the subject.
void pickSubject(GraphSession& session, const Subject& subject, const PointerEvent& event) {
    std::vector<Subject> subjects;
    if (addsToSelection(event)) {
        subjects = session.subjectsOf(session.selected());
    }
    if (std::erase(subjects, subject) == 0) {
        subjects.push_back(subject);
    }
    session.document().select(std::move(subjects));
}

class GraphSelectGesture : public Gesture {
public:
    GraphSelectGesture(GraphSession& session, GraphHit pressed, const PointerEvent& press)
        : session_(session), pressed_(std::move(pressed)), start_(press.at), before_(session.document().selection()) {
        if (addsToSelection(press)) {
            kept_ = session.subjectsOf(session.selected());
        }
    }

    void update(const PointerEvent& event) override {
        if (!event.dragged) {
            return;
        }
        box_ = QRectF(start_, event.at).normalized();
        std::set<std::pair<SubjectKind, std::string_view>> had;
        for (const Subject& subject : kept_) {
            had.emplace(subject.kind, subject.id);
        }
        std::vector<Subject> subjects = kept_;
        std::ranges::copy_if(graphSubjectsIn(session_.scene(), box_), std::back_inserter(subjects),
                             [&](const Subject& subject) { return !had.contains({subject.kind, subject.id}); });
        session_.document().select(std::move(subjects));
    }

    void finish(const PointerEvent& event) override {
        if (event.dragged) {
            update(event);
        } else if (pressed_) {
            pickSubject(session_, pressed_.subject, event);
        } else {
            session_.document().select(kept_);
        }
    }

    void cancel() override { session_.document().setSelection(before_); }

    void paint(QPainter& painter) const override {
        if (!box_.isNull()) {
            painter.setPen(screenPen(theme().accent, 1));
            painter.setBrush(faintAccent());
            painter.drawRect(box_);
        }
    }

private:
    GraphSession& session_;
    GraphHit pressed_;
    QPointF start_;
    Selection before_;
    std::vector<Subject> kept_;
    QRectF box_;
};

class GraphMoveGesture : public Gesture {
public:
    GraphMoveGesture(GraphSession& session, Subject room, const PointerEvent& press)
        : session_(session), room_(std::move(room)), start_(press.at), copies_(press.control() && press.alt()),
          anchor_(session.scene().nodeOf(RoomId(room_.id))->position) {}

    void update(const PointerEvent& event) override {
        if (!event.dragged || (!base_ && !begin(event))) {
            return;
        }
        const Point offset = offsetAt(event);
        if (offset != std::exchange(offset_, offset)) {
            session_.document().preview(moveRooms(base_->project, room_.floor, base_->part.rooms, offset));
        }
    }

    void finish(const PointerEvent& event) override {
        if (!event.dragged) {
            pickSubject(session_, room_, event);
            return;
        }
        update(event);
        if (offset_ == Point{}) {
            cancel();
        } else {
            session_.document().commit(copies_ ? QObject::tr("Duplicate Rooms") : QObject::tr("Move Rooms"),
                                       {.select = session_.subjectsOf(base_->part)});
        }
    }

    void cancel() override { session_.document().cancel(); }

private:
    bool begin(const PointerEvent& event) {
        if (!std::ranges::contains(session_.document().selection().subjects, room_)) {
            pickSubject(session_, room_, event);
        }
        const Project project = session_.positioned();
        const GraphPart part = session_.selected();
        GraphResult base = copies_
                               ? pasteGraph(project, room_.floor, graphClipping(project, room_.floor, part.rooms), {})
                               : GraphEdit{project, part};
        if (base) {
            base_ = std::move(*base);
        } else {
            session_.apply({}, base);
        }
        return base_.has_value();
    }

    /// The room that was grabbed lands on the grid, and the others keep their distance from it.
    Point offsetAt(const PointerEvent& event) const {
        const QPointF moved = event.at - start_;
        const int step = event.control() && !copies_ ? 1 : graphSnapStep;
        Point offset = snappedPosition(QPointF(anchor_.x, anchor_.y) + moved, step) - anchor_;
        if (event.shift()) {
            (std::abs(moved.x()) > std::abs(moved.y()) ? offset.y : offset.x) = 0;
        }
        return offset;
    }

    GraphSession& session_;
    Subject room_;
    QPointF start_;
    bool copies_;
    Point anchor_;
    std::optional<GraphEdit> base_;
    Point offset_;
};

class GraphConnectGesture : public Gesture {
public:
    GraphConnectGesture(GraphSession& session, Subject room, double scale)
        : session_(session), room_(std::move(room)), from_(room_.id), scale_(scale),
          fromBox_(session.scene().nodeOf(from_)->box()) {}

    void update(const PointerEvent& event) override {
        const GraphScene& scene = session_.scene();
        const GraphHit hit = graphHitAt(scene, event.at, scale_);
        target_ = hit.isRoom() ? std::optional(RoomId(hit.subject.id)) : std::nullopt;
        position_ = target_ ? scene.nodeOf(*target_)->position : newRoomPosition(event);
        // A drag that ends where it began, or too near for a new room, does nothing.
        leads_ = event.dragged && (target_ ? target_ != from_ : !nodeBoxAt(position_).intersects(fromBox_));
        refused_ = target_ && connectionFault(*scene.floor, from_, *target_);
        pointer_ = event.at;
    }

    void finish(const PointerEvent& event) override {
        update(event);
        if (!event.dragged) {
            pickSubject(session_, room_, event);
        } else if (leads_ && target_) {
            session_.apply(QObject::tr("Connect Rooms"),
                           connectRooms(session_.positioned(), room_.floor, {from_, *target_}));
        } else if (leads_) {
            session_.apply(QObject::tr("Add Room"), addRoom(session_.positioned(), room_.floor, position_, from_));
        }
    }

    void cancel() override {}

    void paint(QPainter& painter) const override {
        if (!pointer_ || fromBox_.contains(*pointer_)) {
            return;
        }
        const QRectF box = nodeBoxAt(position_);
        const QColor colour = leads_ && refused_ ? theme().error : theme().accent;
        const QPointF end = leads_ ? rimTowards(box, fromBox_.center()) : *pointer_;
        const QLineF line(rimTowards(fromBox_, end), end);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(screenPen(colour, 2));
        painter.drawLine(line);
        if (leads_ && target_) {
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box.adjusted(-3, -3, 3, 3), nodeCornerRadius + 3, nodeCornerRadius + 3);
        } else if (leads_) {
            paintGhostNode(painter, position_);
        }
        paintArrowHead(painter, line, 12, colour);
    }

private:
    GraphSession& session_;
    Subject room_;
    RoomId from_;
    double scale_;
    QRectF fromBox_;
    std::optional<QPointF> pointer_;
    std::optional<RoomId> target_;
    Point position_;
    bool leads_ = false;
    bool refused_ = false;
};

class GraphAddGesture : public Gesture {
public:
    GraphAddGesture(GraphSession& session, const PointerEvent& press)
        : session_(session), position_(newRoomPosition(press)) {}

    void update(const PointerEvent& event) override { position_ = newRoomPosition(event); }
    void finish(const PointerEvent& event) override {
        session_.apply(QObject::tr("Add Room"),
                       addRoom(session_.positioned(), session_.floorId(), newRoomPosition(event)));
    }
    void cancel() override {}
    void paint(QPainter& painter) const override { paintGhostNode(painter, position_); }

private:
    GraphSession& session_;
    Point position_;
};

} // namespace

std::unique_ptr<Gesture> graphSelectGesture(GraphSession& session, const GraphHit& pressed, const PointerEvent& press) {
    return std::make_unique<GraphSelectGesture>(session, pressed, press);
}

std::unique_ptr<Gesture> graphMoveGesture(GraphSession& session, const Subject& room, const PointerEvent& press) {
    return std::make_unique<GraphMoveGesture>(session, room, press);
}

std::unique_ptr<Gesture> graphConnectGesture(GraphSession& session, const Subject& room, double scale) {
    return std::make_unique<GraphConnectGesture>(session, room, scale);
}

std::unique_ptr<Gesture> graphAddGesture(GraphSession& session, const PointerEvent& press) {
    return std::make_unique<GraphAddGesture>(session, press);
}

Point newRoomPosition(const PointerEvent& event) {
    return snappedPosition(event.at, event.control() ? 1 : graphSnapStep);
}

void paintGhostNode(QPainter& painter, Point position) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(screenPen(theme().accent, 1.5, Qt::DashLine));
    painter.setBrush(faintAccent());
    painter.drawRoundedRect(nodeBoxAt(position), nodeCornerRadius, nodeCornerRadius);
}

} // namespace warren
