#include "tests/editor_bench/timed_editor.h"

#include "core/sweep/stopwatch.h"
#include "editor/graph/graph_session.h"
#include "editor/templates/template_canvas.h"
#include "tests/editor/support/input.h"

#include <QApplication>
#include <QTest>
#include <QThread>

namespace warren::bench {
namespace {

/// A floor tile with floor all round it, where a pit blocks no door and no path.
std::optional<Point> openFloorOf(const Grid<Tile>& tiles) {
    for (const Point tile : tiles.box().points()) {
        if (std::ranges::all_of(Box::at(tile).grown(1).points(),
                                [&](Point each) { return tiles.at(each) == Tile::Floor; })) {
            return tile;
        }
    }
    return std::nullopt;
}

} // namespace

TimedEditor::TimedEditor() : workbench_(window_.workbench()), generation_(*workbench_.service<GenerationController>()) {
    workbench_.dialogs().ask = [](const Question& question) -> QString {
        throw std::runtime_error((question.heading + ' ' + question.detail).toStdString());
    };
    window_.findChild<Canvas*>("previewCanvas")->installEventFilter(this);
    window_.setWindowState(Qt::WindowNoState);
    window_.resize(1366, 768);
    window_.show();
    window_.activateWindow();
    if (!QTest::qWaitForWindowActive(&window_)) {
        throw std::runtime_error("The window did not open.");
    }
}

void TimedEditor::open(const QString& path) {
    workbench_.document().history().setClean();
    workbench_.showPage(pages::map);
    awaitPreview([&] { window_.files().open(path); });
}

void TimedEditor::nextSeed() {
    awaitPreview([] { test::pressKeys("F6"); });
}

void TimedEditor::edit() {
    awaitPreview([this] { test::click(*workbench_.currentCanvas(), target_); });
}

void TimedEditor::undo() {
    awaitPreview([] { test::pressKeys("Ctrl+Z"); });
}

double TimedEditor::holdOf(const std::function<void()>& cause) {
    double longest = 0;
    const auto time = [&](const std::function<void()>& step) {
        const Stopwatch stopwatch;
        step();
        longest = std::max(longest, stopwatch.milliseconds());
    };
    const auto isWorking = [&] {
        return generation_.state() == GenerationController::State::Running ||
               workbench_.service<GraphSession>()->isArranging();
    };
    time(cause);
    constexpr int quietPasses = 10;
    for (int quiet = 0; quiet < quietPasses; quiet = isWorking() ? 0 : quiet + 1) {
        time([] { QApplication::processEvents(); });
        QThread::msleep(1);
    }
    return longest;
}

bool TimedEditor::pickUpBrush() {
    const auto& templates = workbench_.document().project().templates;
    const auto largest = std::ranges::max_element(
        templates, {}, [](const auto& each) { return each->tiles.width() * each->tiles.height(); });
    const auto tile = largest == templates.end() ? std::nullopt : openFloorOf((*largest)->tiles);
    if (!tile) {
        return false;
    }
    workbench_.reveal({Subject::of((*largest)->id)});
    auto& canvas = dynamic_cast<TemplateCanvas&>(show(pages::templates));
    test::pressKeys("B");
    test::pressKeys("3");
    target_ = test::centreOf(*tile + canvas.board().shown().origin);
    return true;
}

Canvas& TimedEditor::show(const QString& page) {
    workbench_.showPage(page);
    auto& graph = *workbench_.service<GraphSession>();
    while (page == pages::graph && !graph.isReady() && graph.isArranging()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    Canvas& canvas = *workbench_.currentCanvas();
    canvas.setFocus();
    canvas.fit();
    QApplication::processEvents();
    return canvas;
}

bool TimedEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        previewIsCurrent_ = generation_.state() == GenerationController::State::Idle;
    }
    return false;
}

void TimedEditor::awaitPreview(const std::function<void()>& cause) {
    cause();
    if (generation_.state() != GenerationController::State::Running) {
        throw std::runtime_error("A step that should change the floor did not.");
    }
    previewIsCurrent_ = false;
    while (!previewIsCurrent_) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace warren::bench
