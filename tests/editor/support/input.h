#pragma once

#include "editor/canvas/canvas.h"

#include <vector>

/// Mouse and keyboard input, as a user would give it. Points on a canvas are in the canvas's units.
namespace warren::test {

/// The middle of a cell.
inline QPointF centreOf(Point cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

struct Held {
    Qt::MouseButton button = Qt::LeftButton;
    Qt::KeyboardModifiers modifiers;
};

void hover(Canvas& canvas, QPointF at, Qt::KeyboardModifiers modifiers = {});
void press(Canvas& canvas, QPointF at, Held held = {});
void moveTo(Canvas& canvas, QPointF at, Held held = {});
void release(Canvas& canvas, QPointF at, Held held = {});
void click(Canvas& canvas, QPointF at, Held held = {});
void doubleClick(Canvas& canvas, QPointF at);
/// Presses at the first point, passes through the rest and releases at the last.
void drag(Canvas& canvas, const std::vector<QPointF>& path, Held held = {});
void wheel(Canvas& canvas, QPointF at, int notches);

/// Presses keys such as "Ctrl+Z" in the widget that has focus.
void pressKeys(const QString& keys);
/// Focuses a text or spin box, replaces its text and presses Enter.
void typeInto(QWidget& box, const QString& text);
/// Picks the entry with this text in a combo box. Throws if there is none.
void choose(QWidget& comboBox, const QString& text);
void click(QWidget& widget);

} // namespace warren::test
