#include "tests/editor/support/input.h"

#include <QApplication>
#include <QComboBox>
#include <QTest>

namespace warren::test {
namespace {

void sendMouse(Canvas& canvas, QEvent::Type type, QPointF at, Held held) {
    const QPointF pixel = canvas.toScreen().map(at);
    QMouseEvent event(type, pixel, canvas.mapToGlobal(pixel), type == QEvent::MouseMove ? Qt::NoButton : held.button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : held.button, held.modifiers);
    QApplication::sendEvent(&canvas, &event);
}

} // namespace

void hover(Canvas& canvas, QPointF at, Qt::KeyboardModifiers modifiers) {
    moveTo(canvas, at, {Qt::NoButton, modifiers});
}

void press(Canvas& canvas, QPointF at, Held held) {
    hover(canvas, at, held.modifiers);
    sendMouse(canvas, QEvent::MouseButtonPress, at, held);
}

void moveTo(Canvas& canvas, QPointF at, Held held) {
    sendMouse(canvas, QEvent::MouseMove, at, held);
}

void release(Canvas& canvas, QPointF at, Held held) {
    sendMouse(canvas, QEvent::MouseButtonRelease, at, held);
}

void click(Canvas& canvas, QPointF at, Held held) {
    drag(canvas, {at}, held);
}

void doubleClick(Canvas& canvas, QPointF at) {
    click(canvas, at);
    sendMouse(canvas, QEvent::MouseButtonDblClick, at, {});
    release(canvas, at);
}

void drag(Canvas& canvas, const std::vector<QPointF>& path, Held held) {
    press(canvas, path.front(), held);
    for (std::size_t index = 1; index < path.size(); ++index) {
        moveTo(canvas, path[index], held);
    }
    release(canvas, path.back(), held);
}

void wheel(Canvas& canvas, QPointF at, int notches) {
    const QPointF pixel = canvas.toScreen().map(at);
    QWheelEvent event(pixel, canvas.mapToGlobal(pixel), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                      Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&canvas, &event);
}

void pressKeys(const QString& keys) {
    QWidget* focused = QApplication::focusWidget();
    QTest::keySequence(focused != nullptr ? focused : QApplication::activeWindow(), QKeySequence(keys));
}

void typeInto(QWidget& box, const QString& text) {
    box.setFocus();
    QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&box, Qt::Key_Backspace);
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
}

void choose(QWidget& comboBox, const QString& text) {
    auto& box = dynamic_cast<QComboBox&>(comboBox);
    const int row = box.findText(text);
    if (row < 0) {
        throw std::runtime_error("There is no choice named " + text.toStdString());
    }
    box.setCurrentIndex(row);
    emit box.activated(row);
}

void click(QWidget& widget) {
    // Only the left end of a wide check box takes clicks.
    QTest::mouseClick(&widget, Qt::LeftButton, {}, QPoint(std::min(8, widget.width() / 2), widget.height() / 2));
}

} // namespace warren::test
