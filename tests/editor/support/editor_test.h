#pragma once

#include "editor/app/main_window.h"
#include "editor/generation/generation_controller.h"
#include "tests/editor/support/input.h"

#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace warren::test {

/// The real window with every feature, shown and active at 1366x768, with settings of its own.
class EditorTest : public testing::Test {
protected:
    EditorTest();
    ~EditorTest() override;

    void open(Project project);
    MainWindow& window() { return *window_; }
    Workbench& workbench() { return window_->workbench(); }
    Document& document() { return workbench().document(); }
    const Project& project() { return document().project(); }
    GenerationController& controller() { return *workbench().service<GenerationController>(); }
    /// Waits for the run that the last edit started.
    void settle();
    /// Shows the page and gives its canvas the focus.
    Canvas& showPage(const QString& id);
    /// Throws if there is no such action or it is disabled.
    void trigger(const QString& actionId);
    /// Closes the window without asking, as a kill would, and opens another with the same settings.
    void restart();

    /// Queues what the next dialogs are told: a button's text, or paths, one a line. A dialog with no answer fails the
    /// test.
    void answer(const QStringList& answers) { answers_ << answers; }
    /// The words of the last question, and of the last passing message.
    std::string lastQuestion() const { return lastQuestion_.toStdString(); }
    std::string lastNotice() const { return lastNotice_.toStdString(); }
    /// In a folder that goes when the test ends.
    QString scratchPath(const QString& name) const { return scratch_.filePath(name); }

    /// The widget with this object name. Throws if there is none.
    template <class Widget = QWidget>
    Widget& widget(const QString& name) {
        auto* found = window_->findChild<Widget*>(name);
        if (found == nullptr) {
            throw std::runtime_error("No widget is named " + name.toStdString());
        }
        return *found;
    }

private:
    QString nextAnswer(const QString& question, const QString& safeAnswer);

    QTemporaryDir scratch_;
    QStringList answers_;
    QString lastQuestion_;
    QString lastNotice_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace warren::test
