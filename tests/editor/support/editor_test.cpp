#include "tests/editor/support/editor_test.h"

#include <QApplication>
#include <QSettings>
#include <QTest>

namespace warren::test {

EditorTest::EditorTest() {
    QSettings().clear();
    restart();
}

void EditorTest::restart() {
    window_.reset();
    window_ = std::make_unique<MainWindow>();
    window_->resize(1366, 768);
    window_->show();
    window_->activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(window_.get()));
}

void EditorTest::open(Project project) {
    document().open(std::move(project));
    QApplication::processEvents();
}

Canvas& EditorTest::showPage(const QString& id) {
    workbench().showPage(id);
    QApplication::processEvents();
    Canvas& canvas = *workbench().currentCanvas();
    canvas.setFocus();
    return canvas;
}

void EditorTest::trigger(const QString& actionId) {
    QAction* action = workbench().actions().find(actionId);
    if (action == nullptr || !action->isEnabled()) {
        throw std::runtime_error("No enabled action is named " + actionId.toStdString());
    }
    action->trigger();
}

} // namespace warren::test
