#pragma once

#include "core/geometry/point.h"

#include <QPointF>
#include <QString>

#include <cmath>
#include <memory>

class QPainter;

namespace warren {

inline Point cellAt(QPointF at) {
    return {static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y()))};
}

struct PointerEvent {
    /// In the canvas's own units, such as tiles.
    QPointF at;
    /// The button that began the gesture; none while hovering.
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
    /// The pointer has moved a few pixels since the press, so this is a drag and not a click.
    bool dragged = false;

    Point cell() const { return cellAt(at); }
    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
    bool alt() const { return modifiers.testFlag(Qt::AltModifier); }
};

/// One press, drag and release. It ends in exactly one call of `finish` or `cancel`.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// The pointer moved, or a modifier key changed.
    virtual void update(const PointerEvent& event) = 0;
    virtual void finish(const PointerEvent& event) = 0;
    virtual void cancel() = 0;
    /// Over the content, in the canvas's units.
    virtual void paint(QPainter& /*painter*/) const {}
};

/// What the pointer does on a canvas. The canvas repaints after each call.
class Tool {
public:
    virtual ~Tool() = default;

    /// Left or right button. A right press that starts no gesture opens the canvas's context menu.
    virtual std::unique_ptr<Gesture> press(const PointerEvent& event) = 0;
    /// False treats the second click as another press.
    virtual bool doubleClick(const PointerEvent& /*event*/) { return false; }
    virtual void hover(const PointerEvent& /*event*/) {}
    /// The pointer left the canvas, or another tool took over.
    virtual void leave() {}
    /// Esc: drops any pending state, and says whether there was some.
    virtual bool backOut() { return false; }
    /// Keys that are no action's shortcut, such as Enter. True if it used the key.
    virtual bool key(Qt::Key /*key*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }
    /// The ghost under the pointer, in the canvas's units. Not called during a gesture.
    virtual void paint(QPainter& /*painter*/) const {}
    virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }
    /// How to use it, for the status bar.
    virtual QString hint() const { return {}; }
};

} // namespace warren
