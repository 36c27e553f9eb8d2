#pragma once

#include "editor/canvas/tool.h"
#include "editor/graph/graph_hits.h"
#include "editor/graph/graph_session.h"

namespace warren {

/// Chooses a gesture by what is under the pointer. `Select` can do everything; `Build` never moves a room, so that
/// a click adds one and a drag from any part of one connects.
class GraphTool : public Tool {
public:
    enum class Mode : std::uint8_t { Select, Build };

    /// What the tool needs from its canvas.
    struct Host {
        std::function<double()> scale = [] { return 1.0; };
        std::function<void(const RoomId&)> openRoom = [](const RoomId&) {};
    };

    GraphTool(GraphSession& session, Mode mode, Host host) : session_(session), mode_(mode), host_(std::move(host)) {}

    std::unique_ptr<Gesture> press(const PointerEvent& event) override;
    bool doubleClick(const PointerEvent& event) override;
    void hover(const PointerEvent& event) override { pointer_ = event; }
    void leave() override { pointer_.reset(); }
    void paint(QPainter& painter) const override;
    Qt::CursorShape cursor() const override;
    QString hint() const override;

private:
    GraphHit hitAt(QPointF at) const;
    GraphHit hovered() const { return pointer_ ? hitAt(pointer_->at) : GraphHit{}; }

    GraphSession& session_;
    Mode mode_;
    Host host_;
    std::optional<PointerEvent> pointer_;
};

} // namespace warren
