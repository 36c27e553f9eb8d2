#include "editor/templates/board_tool.h"

namespace warren {

class BoardTool::DragGesture : public Gesture {
public:
    DragGesture(BoardTool& tool, Drag drag) : tool_(tool), drag_(std::move(drag)) {}

    void update(const PointerEvent& event) override {
        tool_.hover(event);
        drag_.update(event);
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
    BoardTool& tool_;
    Drag drag_;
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
