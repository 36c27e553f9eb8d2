#include "tests/editor/support/input.h"

#include <QTest>

#include <gtest/gtest.h>

namespace warren::test {
namespace {

/// Writes down all that happens to it.
class LoggingCanvas : public Canvas, public Tool {
public:
    LoggingCanvas() : Canvas(10) {
        resize(400, 300);
        setView({{0, 0}, 1});
        setTool(this);
    }

    std::unique_ptr<Gesture> press(const PointerEvent& /*event*/) override { return std::make_unique<Drag>(log); }
    bool backOut() override { return std::exchange(hasPending, false); }
    bool canEdit(EditCommand /*command*/) const override { return true; }
    void edit(EditCommand command) override { log += command == EditCommand::SelectNone ? "deselect " : "edit "; }

    std::string log;
    bool hasPending = true;

protected:
    void paintContent(QPainter& /*painter*/, const QRectF& /*visible*/) override {}
    QRectF contentBounds() const override { return {100, 100, 74, 20}; }
    void nudge(Point step, bool large) override { log += step == Point{-1, 0} && large ? "far-left " : "nudge "; }

private:
    struct Drag : Gesture {
        explicit Drag(std::string& into) : log(into) {}
        void update(const PointerEvent& event) override { log += event.shift() ? "shift " : "move "; }
        void finish(const PointerEvent& event) override { log += event.dragged ? "drop " : "click "; }
        void cancel() override { log += "cancel "; }
        std::string& log;
    };
};

TEST(CanvasInput, ADragStartsOnlyAfterAFewPixels) {
    LoggingCanvas canvas;
    drag(canvas, {{0, 0}, {0.2, 0}});
    drag(canvas, {{0, 0}, {3, 0}, {0, 0}});
    EXPECT_EQ(canvas.log, "move click move move drop ");
}

TEST(CanvasInput, EscapeBacksOutOneLevelAtATime) {
    LoggingCanvas canvas;
    press(canvas, {0, 0});
    QTest::keyPress(&canvas, Qt::Key_Shift);
    QTest::keyClick(&canvas, Qt::Key_Escape);
    release(canvas, {0, 0});
    EXPECT_TRUE(canvas.hasPending);
    QTest::keyClick(&canvas, Qt::Key_Escape);
    EXPECT_EQ(canvas.log, "shift cancel ");
    QTest::keyClick(&canvas, Qt::Key_Escape);
    QTest::keyClick(&canvas, Qt::Key_Left, Qt::ShiftModifier);
    EXPECT_EQ(canvas.log, "shift cancel deselect far-left ");
}

TEST(CanvasInput, TheWheelZoomsAboutThePointer) {
    LoggingCanvas canvas;
    const QPointF before = canvas.toScreen().map(QPointF(12, -7));
    wheel(canvas, {12, -7}, 2);
    EXPECT_NEAR(canvas.view().zoom, 1.44, 1e-9);
    EXPECT_LE((canvas.toScreen().map(QPointF(12, -7)) - before).manhattanLength(), 1);
}

TEST(CanvasInput, SpaceAndTheMiddleButtonPanAndATapFits) {
    LoggingCanvas canvas;
    drag(canvas, {{0, 0}, {5, 0}}, {Qt::MiddleButton});
    QTest::keyPress(&canvas, Qt::Key_Space);
    drag(canvas, {{0, 0}, {0, 3}});
    QTest::keyRelease(&canvas, Qt::Key_Space);
    EXPECT_EQ(canvas.view().centre, QPointF(-5, -3));
    EXPECT_EQ(canvas.log, "");
    QTest::keyClick(&canvas, Qt::Key_Space);
    EXPECT_EQ(canvas.view().centre, QPointF(137, 110));
    EXPECT_DOUBLE_EQ(canvas.view().zoom, 0.5);
}

} // namespace
} // namespace warren::test
