#pragma once

#include "editor/canvas/tool.h"
#include "editor/templates/board/drawing_board.h"

#include <QCoreApplication>

#include <functional>

namespace warren {

/// A tool of the template canvas.
class BoardTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(BoardTool)

public:
    explicit BoardTool(DrawingBoard& board) : board_(board) {}

    std::unique_ptr<Gesture> press(const PointerEvent& event) final;
    void hover(const PointerEvent& event) final { hovered_ = event; }
    void leave() final { hovered_.reset(); }
    /// Forgets what it knew of the last template.
    virtual void reset() {}

protected:
    /// The steps of a drag. `update` runs at the press and then for each new tile or modifier. Esc drops the draft.
    struct Drag {
        std::function<void(const PointerEvent&)> update;
        std::function<void(const PointerEvent&)> finish;
        std::function<void(QPainter&)> paint;
        std::function<void()> cancel;
    };

    /// Called only while there is a template.
    virtual std::optional<Drag> begin(const PointerEvent& event) = 0;

    DrawingBoard& board() const { return board_; }
    /// The pointer, while it is over a template's canvas.
    const PointerEvent* hovered() const { return hovered_ && board_.hasTemplate() ? &*hovered_ : nullptr; }

private:
    class DragGesture;

    DrawingBoard& board_;
    std::optional<PointerEvent> hovered_;
};

} // namespace warren
