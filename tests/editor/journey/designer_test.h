#pragma once

#include "editor/generation/generated.h"
#include "tests/editor/support/editor_test.h"

namespace warren::test {

/// Gives the window nothing but mouse and key events, so a step fails if its target is hidden or lacks the focus.
class DesignerTest : public EditorTest {
protected:
    void clickOn(const QString& widgetName);
    /// Opens a combo box and walks its list with the arrow keys.
    void pick(const QString& widgetName, const QString& text);
    /// On the page in view, in its canvas's units. One point is a click.
    void dragThrough(const std::vector<QPointF>& path);
    void doubleClickAt(QPointF at);
    static void keys(const QString& sequence);
    /// Types into whatever has the focus, and presses Enter.
    static void enter(const QString& text);

    /// Waits for the run that the last edit started.
    const Generated& generated();
    /// Saves NAME.png in the folder that WARREN_SCREENSHOTS names, if it is set.
    void photograph(const QString& name);

private:
    QPoint inWindow(QPointF onCanvas);
};

} // namespace warren::test
