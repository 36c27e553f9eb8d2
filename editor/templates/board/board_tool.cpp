#include "editor/templates/board/board_tool.h"

namespace warren {

class BoardTool::DragGesture : public Gesture {
public:
    DragGesture(BoardTool& tool, Drag drag) : tool_(tool), drag_(std::move(drag)) {}

    void update(const PointerEvent& event) override {
        tool_.hover(event);
        if (const Input input{event.cell(), event.modifiers, event.dragged}; std::exchange(last_, input) != input) {
            drag_.update(event);
        }
    }

    void finish(const PointerEvent& event) override {
        update(event);
        drag_.finish(event);
    }

    void cancel() override {
        tool_.board().cancel();
        if (drag_.cancel) {
            drag_.cancel();
        }
    }

    void paint(QPainter& painter) const override {
        if (drag_.paint) {
            drag_.paint(painter);
        }
    }

private:
    /// All that a drag depends on, so that moving within a tile costs nothing.
    using Input = std::tuple<Point, Qt::KeyboardModifiers, bool>;

    BoardTool& tool_;
    Drag drag_;
    std::optional<Input> last_;
};

std::unique_ptr<Gesture> BoardTool::press(const PointerEvent& event) {
    std::optional<Drag> drag = board_.hasTemplate() ? begin(event) : std::nullopt;
    if (!drag) {
        return nullptr;
    }
    auto gesture = std::make_unique<DragGesture>(*this, std::move(*drag));
    gesture->update(event);
    return gesture;
}

} // namespace warren
