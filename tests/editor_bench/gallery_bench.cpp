#include "tests/editor_bench/gallery_bench.h"

#include "editor/files/file_actions.h"
#include "editor/sweep/seed_grid.h"
#include "editor/sweep/sweep_feature.h"

#include <QApplication>
#include <QScrollBar>
#include <QThread>

#include <benchmark/benchmark.h>

namespace warren::bench {
namespace {

void timeGallery(benchmark::State& state, TimedEditor& editor) {
    Workbench& workbench = editor.workbench();
    SweepSession& session = *workbench.service<SweepSession>();
    workbench.document().open(newProject());
    workbench.showPage(pages::sweep);
    QScrollBar& scrollBar = *workbench.currentPage()->widget->findChild<SeedGrid*>()->verticalScrollBar();
    QApplication::processEvents();
    const auto noteWorst = [&](const char* counter, const std::function<void()>& step) {
        const Stopwatch stopwatch;
        step();
        QApplication::processEvents();
        state.counters[counter] = std::max(state.counters[counter].value, stopwatch.milliseconds());
    };
    for ([[maybe_unused]] auto round : state) {
        session.setOrder({.measure = Measure::Size});
        session.start({{Seed{1}, Seed{100'000}}});
        while (session.state() == SweepSession::State::Running) {
            noteWorst("filling_ms", [] {});
            QThread::msleep(2);
        }
    }
    for (const Measure measure : allMeasures) {
        noteWorst("sort_ms", [&] { session.setOrder({.measure = measure, .descending = true}); });
    }
    noteWorst("filter_ms", [&] { session.setFilter({.trait = 0}); });
    noteWorst("filter_ms", [&] { session.setFilter({}); });
    constexpr int jumps = 200;
    for (int jump = 0; jump < jumps; ++jump) {
        noteWorst("scroll_ms", [&] { scrollBar.setValue(scrollBar.maximum() / jumps * jump); });
    }
    noteWorst("restart_ms", [&] { session.start({{Seed{1}, Seed{1}}}); });
}

} // namespace

void addGalleryBenchmark(TimedEditor& editor) {
    benchmark::RegisterBenchmark("sweep_gallery", timeGallery, std::ref(editor))
        ->Iterations(1)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

} // namespace warren::bench
