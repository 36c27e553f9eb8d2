#include "core/model/limits.h"
#include "core/sweep/stopwatch.h"
#include "editor/files/file_actions.h"
#include "editor/host/files.h"
#include "tests/editor/support/input.h"
#include "tests/editor_bench/gallery_bench.h"
#include "tests/editor_bench/timed_editor.h"
#include "tests/editor_bench/tour_bench.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <iostream>

namespace warren::bench {
namespace {

using Step = std::function<void()>;
using Stage = void (*)(benchmark::State&, TimedEditor&, const QString&);

/// A fixed count, because the untimed steps of a round may take far longer than the timed one.
constexpr int rounds = 10;

void timeRounds(benchmark::State& state, const Step& timed, const Step& untimed = [] {}) {
    double worst = 0;
    for ([[maybe_unused]] auto round : state) {
        untimed();
        const Stopwatch stopwatch;
        timed();
        const double milliseconds = stopwatch.milliseconds();
        state.SetIterationTime(milliseconds / 1000);
        worst = std::max(worst, milliseconds);
    }
    state.counters["worst_ms"] = worst;
}

bool openForDrawing(benchmark::State& state, TimedEditor& editor, const QString& path) {
    editor.open(path);
    const bool isReady = editor.pickUpBrush();
    if (!isReady) {
        state.SkipWithError("The largest template has no open floor to paint on.");
    }
    return isReady;
}

void timeOpening(benchmark::State& state, TimedEditor& editor, const QString& path) {
    timeRounds(state, [&] { editor.open(path); });
}

void timeSaving(benchmark::State& state, TimedEditor& editor, const QString& path) {
    const QTemporaryDir folder;
    QFile::copy(path, folder.filePath("copy.warren"));
    editor.open(folder.filePath("copy.warren"));
    timeRounds(state, [&] { editor.files().save(); });
    editor.files().close();
}

void timeEditing(benchmark::State& state, TimedEditor& editor, const QString& path) {
    if (!openForDrawing(state, editor, path)) {
        return;
    }
    double generating = 0;
    editor.edit();
    timeRounds(
        state,
        [&] {
            editor.edit();
            generating += editor.generated().milliseconds;
        },
        [&] {
            editor.undo();
            editor.nextSeed();
        });
    state.counters["generator_ms"] = benchmark::Counter(generating, benchmark::Counter::kAvgIterations);
    state.counters["rooms"] = editor.generated().isFound()
                                  ? static_cast<double>(editor.generated().scenes.at(0).floor().graph->rooms.size())
                                  : 0;
}

void timeUndoing(benchmark::State& state, TimedEditor& editor, const QString& path) {
    if (openForDrawing(state, editor, path)) {
        timeRounds(
            state, [&] { editor.undo(); },
            [&] {
                editor.nextSeed();
                editor.edit();
            });
    }
}

/// One more tile of a brush stroke, until the window shows it.
void timeStroke(benchmark::State& state, TimedEditor& editor, const QString& path) {
    if (!openForDrawing(state, editor, path)) {
        return;
    }
    Canvas& canvas = editor.show(pages::templates);
    QPointF at = editor.target();
    test::press(canvas, at);
    timeRounds(state, [&] {
        at.rx() += 1;
        test::moveTo(canvas, at);
        QApplication::processEvents();
    });
    canvas.cancelGesture();
    test::release(canvas, at);
}

void timeRepainting(benchmark::State& state, Canvas& canvas) {
    timeRounds(state, [&] { canvas.repaint(); });
}

void timeTemplate(benchmark::State& state, TimedEditor& editor, const QString& path) {
    if (openForDrawing(state, editor, path)) {
        timeRepainting(state, editor.show(pages::templates));
    }
}

void addEditorBenchmarks(TimedEditor& editor, const QFileInfo& level) {
    for (const auto& [name, stage] :
         std::initializer_list<std::pair<const char*, Stage>>{{"open/", timeOpening},
                                                              {"save/", timeSaving},
                                                              {"edit/", timeEditing},
                                                              {"undo/", timeUndoing},
                                                              {"stroke/", timeStroke},
                                                              {"paint_template/", timeTemplate}}) {
        benchmark::RegisterBenchmark(qPrintable(name + level.completeBaseName()), stage, std::ref(editor),
                                     level.absoluteFilePath())
            ->UseManualTime()
            ->Iterations(rounds)
            ->Unit(benchmark::kMillisecond);
    }
}

/// A new project whose first template is as large as one can be.
QFileInfo writeLargestTemplate(const QString& path) {
    Project project = newProject();
    Grid<Tile>& tiles = project.templates.front().edit().tiles;
    tiles = Grid<Tile>({limits::templateSide, limits::templateSide}, Tile::Wall);
    for (const Point inside : tiles.box().grown(-1).points()) {
        tiles[inside] = Tile::Floor;
    }
    if (const auto saved = saveProject(project, path); !saved) {
        throw std::runtime_error(saved.error().message());
    }
    return QFileInfo(path);
}

} // namespace
} // namespace warren::bench

int main(int argc, char** argv) try {
    benchmark::Initialize(&argc, argv);
    if (argc != 2 || !QFileInfo(QString::fromLocal8Bit(argv[1])).isDir()) {
        std::cerr << "usage: warren_editor_bench FOLDER [--benchmark_filter=REGEX]\n";
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir home;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    const QApplication application(argc, argv);

    warren::bench::TimedEditor editor;
    QFileInfoList levels = QDir(QString::fromLocal8Bit(argv[1])).entryInfoList({"*.warren"}, QDir::Files, QDir::Name);
    levels << warren::bench::writeLargestTemplate(home.filePath("largest_template.warren"));
    for (const QFileInfo& level : levels) {
        warren::bench::addEditorBenchmarks(editor, level);
        warren::bench::addTourBenchmarks(editor, level);
    }
    warren::bench::addGalleryBenchmark(editor);
    // A filter may be meant for the generator's benchmarks alone, so matching nothing is no failure.
    benchmark::RunSpecifiedBenchmarks();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
