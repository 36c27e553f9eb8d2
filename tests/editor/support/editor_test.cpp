#include "tests/editor/support/editor_test.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QTest>

namespace warren::test {

EditorTest::EditorTest() {
    QSettings().clear();
    QDir(Autosave::folder()).removeRecursively();
    restart();
}

EditorTest::~EditorTest() {
    EXPECT_EQ(answers_.join(", ").toStdString(), "") << "Nothing asked for these answers";
}

QString EditorTest::nextAnswer(const QString& question, const QString& safeAnswer) {
    lastQuestion_ = question;
    EXPECT_FALSE(answers_.isEmpty()) << "There is no answer to: " << lastQuestion();
    return answers_.isEmpty() ? safeAnswer : answers_.takeFirst();
}

void EditorTest::restart() {
    window_.reset();
    window_ = std::make_unique<MainWindow>();
    const auto chooseFile = [this](const QString& /*title*/, const QString& suggestion, const QString& /*filter*/) {
        return nextAnswer(suggestion, {});
    };
    workbench().dialogs() = {
        [this](const Question& question) {
            QString given = nextAnswer(question.heading + '\n' + question.detail, question.answers.back());
            EXPECT_TRUE(question.answers.contains(given)) << lastQuestion();
            return given;
        },
        chooseFile, chooseFile, [this](const QColor& current) { return QColor(nextAnswer(current.name(), {})); },
        [chooseFile](const auto&... request) { return chooseFile(request...).split('\n', Qt::SkipEmptyParts); }};
    QObject::connect(&workbench(), &Workbench::notified, [this](const QString& message) { lastNotice_ = message; });
    window_->setWindowState(Qt::WindowNoState);
    window_->resize(1366, 768);
    window_->show();
    window_->activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(window_.get()));
}

void EditorTest::open(Project project) {
    document().open(std::move(project));
    QApplication::processEvents();
}

void EditorTest::settle() {
    if (!QTest::qWaitFor([this] { return controller().state() == GenerationController::State::Idle; }, 60'000)) {
        throw std::runtime_error("The generator did not finish");
    }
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
