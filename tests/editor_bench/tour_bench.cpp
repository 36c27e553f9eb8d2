#include "tests/editor_bench/tour_bench.h"

#include "core/sweep/stopwatch.h"
#include "tests/editor/support/input.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <set>

namespace warren::bench {
namespace {

/// From everything in view to single tiles and back, with a pan at each notch of the wheel.
void timeRoaming(benchmark::State& state, TimedEditor& editor, const QString& path, const QString& page,
                 const QString& toggle) {
    editor.open(path);
    Canvas& canvas = editor.show(page);
    const auto switchLook = [&] { editor.holdOf([&] { editor.trigger(toggle); }); };
    if (!toggle.isEmpty()) {
        switchLook();
    }
    constexpr int notches = 24;
    constexpr int pansPerNotch = 4;
    double worst = 0;
    double total = 0;
    const auto frame = [&](const std::function<void()>& move) {
        const Stopwatch stopwatch;
        move();
        QApplication::processEvents();
        total += stopwatch.milliseconds();
        worst = std::max(worst, stopwatch.milliseconds());
    };
    for ([[maybe_unused]] auto round : state) {
        for (int notch = 0; notch < 2 * notches; ++notch) {
            frame([&] { test::wheel(canvas, canvas.view().centre, notch < notches ? 1 : -1); });
            for (int pan = 0; pan < pansPerNotch; ++pan) {
                CanvasView view = canvas.view();
                view.centre += QPointF(23, 11) * (notch % 2 == 0 ? 1 : -1) / canvas.scale();
                frame([&] { canvas.setView(view); });
            }
        }
        state.SetIterationTime(total / (2 * notches * (1 + pansPerNotch)) / 1000);
    }
    state.counters["worst_ms"] = worst;
    if (!toggle.isEmpty()) {
        switchLook();
    }
}

/// Commands that wait for an answer, or leave the page or the project.
bool interrupts(const ActionSpec& spec) {
    static const std::set<QString> others{"file.new",    "file.close",  "file.quit",      "file.export",
                                          "edit.rename", "help.about",  "help.shortcuts", "help.manual",
                                          "play.start",  "sweep.start", "play.leave"};
    return spec.text.endsWith("…") || spec.id.startsWith("view.page.") || others.contains(spec.id);
}

class CommandTour {
public:
    CommandTour(TimedEditor& editor, QString page) : editor_(editor), page_(std::move(page)) {}

    void run() {
        Workbench& workbench = editor_.workbench();
        note("show", [&] { workbench.showPage(page_); });
        const Floor& floor = *workbench.document().project().floors.front();
        const std::vector<Subject> one{Subject::of(floor.id, floor.rooms[floor.rooms.size() / 2].id)};
        std::vector<Subject> all;
        all.reserve(floor.rooms.size());
        for (const Room& room : floor.rooms) {
            all.push_back(Subject::of(floor.id, room.id));
        }
        const std::vector<Subject> set{Subject::of(floor.rooms.front().set)};
        const bool hasRooms = page_ == pages::map || page_ == pages::graph;
        runEach("", hasRooms ? one : std::vector<Subject>{});
        if (hasRooms) {
            runEach(" (all)", all);
            note("select a set", [&] { workbench.document().select(set); });
        }
    }

    double worst() const { return holds_.begin()->first; }
    std::string slowest() const {
        constexpr double noticeable = 30;
        std::string words;
        for (const auto& [milliseconds, name] : holds_) {
            if (words.empty() || milliseconds > noticeable) {
                words += fmt::format("{} {:.0f}; ", name.toStdString(), milliseconds);
            }
        }
        return words;
    }

private:
    void note(const QString& name, const std::function<void()>& cause) { holds_.emplace(editor_.holdOf(cause), name); }

    /// Each command starts from the same project, page and selection.
    void runEach(const QString& suffix, const std::vector<Subject>& selection) {
        Workbench& workbench = editor_.workbench();
        Document& document = workbench.document();
        for (const auto& [spec, action] : workbench.actions().entries()) {
            const bool isOwn = spec.page == page_ || (spec.page == everyPage && workbench.currentCanvas() != nullptr);
            const bool isShared = spec.page.isEmpty() && (page_ == pages::map || spec.id.startsWith("edit."));
            if (interrupts(spec) || !(isOwn || (isShared && (suffix.isEmpty() || spec.id.startsWith("edit."))))) {
                continue;
            }
            if (document.selection().subjects != selection || workbench.currentPage()->id != page_) {
                note("select" + suffix, [&] {
                    workbench.showPage(page_);
                    document.select(selection);
                });
            }
            if (workbench.currentCanvas() != nullptr) {
                workbench.currentCanvas()->setFocus();
            }
            const int steps = document.history().index();
            note(spec.id + suffix, [action = action] { action->trigger(); });
            while (document.history().index() > steps) {
                note("undo " + spec.id + suffix, [&] { document.undo(); });
            }
            while (document.history().index() < steps) {
                note("redo " + spec.id + suffix, [&] { document.redo(); });
            }
            if (action->isCheckable() || spec.id == "view.theme") {
                note(spec.id + suffix + " back", [action = action] { action->trigger(); });
            }
        }
    }

    TimedEditor& editor_;
    QString page_;
    std::multimap<double, QString, std::greater<>> holds_;
};

void timeCommands(benchmark::State& state, TimedEditor& editor, const QString& path, const QString& page) {
    // Save is among them.
    const QTemporaryDir folder;
    QFile::copy(path, folder.filePath("copy.warren"));
    editor.workbench().document().history().setClean();
    state.counters["open_ms"] = editor.holdOf([&] { editor.files().open(folder.filePath("copy.warren")); });
    CommandTour tour(editor, page);
    for ([[maybe_unused]] auto round : state) {
        tour.run();
        state.SetIterationTime(tour.worst() / 1000);
    }
    state.SetLabel(tour.slowest());
    editor.workbench().document().history().setClean();
    editor.files().close();
}

} // namespace

void addTourBenchmarks(TimedEditor& editor, const QFileInfo& level) {
    const auto add = [&](const QString& name, auto run, const auto&... arguments) {
        benchmark::RegisterBenchmark(qPrintable(name + '/' + level.completeBaseName()), run, std::ref(editor),
                                     level.absoluteFilePath(), QString(arguments)...)
            ->UseManualTime()
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    };
    add("roam_map", timeRoaming, pages::map, "");
    add("roam_art", timeRoaming, pages::map, "map.art");
    add("roam_graph", timeRoaming, pages::graph, "");
    for (const Page& page : editor.workbench().allPages()) {
        add("commands_" + page.id, timeCommands, page.id);
    }
}

} // namespace warren::bench
