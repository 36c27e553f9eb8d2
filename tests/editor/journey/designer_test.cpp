#include "tests/editor/journey/designer_test.h"

#include "editor/start/project_card.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QTest>

namespace warren::test {

void DesignerTest::clickOn(const QString& widgetName) {
    QApplication::processEvents();
    const QWidget& target = widget(widgetName);
    const QPoint middle = target.mapTo(&window(), target.rect().center());
    if (window().childAt(middle) != &target) {
        throw std::runtime_error(widgetName.toStdString() + " is out of sight");
    }
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, middle);
}

void DesignerTest::pick(const QString& widgetName, const QString& text) {
    clickOn(widgetName);
    const auto& box = widget<QComboBox>(widgetName);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int row = 0; row < box.findText(text); ++row) {
        QTest::keyClick(box.view(), Qt::Key_Down);
    }
    QTest::keyClick(box.view(), Qt::Key_Return);
    // With no window manager, nothing else hands the focus back when the list closes.
    QApplication::processEvents();
    window().activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window()));
    EXPECT_EQ(box.currentText().toStdString(), text.toStdString());
}

QPoint DesignerTest::inWindow(QPointF onCanvas) {
    const Canvas& canvas = *workbench().currentCanvas();
    const QPoint pixel = canvas.toScreen().map(onCanvas).toPoint();
    EXPECT_TRUE(canvas.rect().contains(pixel)) << onCanvas.x() << ", " << onCanvas.y() << " is out of sight";
    return canvas.mapTo(&window(), pixel);
}

void DesignerTest::dragThrough(const std::vector<QPointF>& path) {
    QWindow* surface = window().windowHandle();
    QTest::mouseMove(surface, inWindow(path.front()));
    QTest::mousePress(surface, Qt::LeftButton, {}, inWindow(path.front()));
    for (std::size_t index = 1; index < path.size(); ++index) {
        QTest::mouseMove(surface, inWindow(path[index]));
    }
    QTest::mouseRelease(surface, Qt::LeftButton, {}, inWindow(path.back()));
}

void DesignerTest::doubleClickAt(QPointF at) {
    QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, inWindow(at));
}

void DesignerTest::keys(const QString& sequence) {
    pressKeys(sequence);
    QApplication::processEvents();
}

void DesignerTest::enter(const QString& text) {
    ASSERT_NE(QApplication::focusWidget(), nullptr);
    QTest::keyClicks(QApplication::focusWidget(), text);
    keys("Return");
}

const Generated& DesignerTest::generated() {
    settle();
    return *controller().latest();
}

void DesignerTest::photograph(const QString& name) {
    const QString folder = qEnvironmentVariable("WARREN_SCREENSHOTS");
    if (folder.isEmpty()) {
        return;
    }
    if (document().isOpen()) {
        generated();
    }
    for (const QAbstractButton* button : widget("startPage").findChildren<QAbstractButton*>()) {
        if (const auto* card = dynamic_cast<const ProjectCard*>(button); card != nullptr && card->isVisible()) {
            EXPECT_TRUE(QTest::qWaitFor([card] { return card->hasPicture(); }, 60'000));
        }
    }
    widget("toast").hide();
    widget("status.hint").show();
    QApplication::processEvents();
    // For a PNG the lowest quality only means the tightest packing.
    EXPECT_TRUE(window().grab().save(QDir(folder).filePath(name + ".png"), "PNG", 0));
}

} // namespace warren::test
