#pragma once

#include "editor/actions/edit_target.h"
#include "editor/canvas/tool.h"

#include <QObject>

namespace warren {

class Canvas;

/// Things that one feature lays over another's canvas, which owns it. It is asked before the canvas's tool, and takes
/// the Edit menu while it has something to delete. Points are in the canvas's units.
class CanvasExtra : public QObject, public EditTarget {
public:
    explicit CanvasExtra(Canvas& canvas);

    virtual void paint(QPainter& painter) const = 0;
    /// Plain words for the tooltip and the status bar. Empty where it has nothing, which leaves the pointer to the
    /// tool.
    virtual QString describe(QPointF /*at*/) const { return {}; }
    /// How to use what it describes there.
    virtual QString hint(QPointF /*at*/) const { return {}; }
    /// Any press of the left button. Null leaves it to the tool.
    virtual std::unique_ptr<Gesture> press(const PointerEvent& /*event*/) { return nullptr; }
    /// A right click on what it describes. False leaves it to the canvas.
    virtual bool showMenu(QPointF /*at*/, QPoint /*globalPosition*/) { return false; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace warren
