#include "editor/generation/generation_controller.h"

#include "core/pipeline/same_input.h"
#include "core/sweep/stopwatch.h"

#include <QFutureWatcher>
#include <QThread>
#include <QtConcurrentRun>

namespace warren {
namespace {

constexpr double progressInterval = 50;

} // namespace

GenerationController::GenerationController(QObject* parent, Registry registry, LayOut layOut)
    : QObject(parent), registry_(std::move(registry)), layOut_(std::move(layOut)) {
    // A new run need not wait for the one that it replaces to notice.
    pool_.setMaxThreadCount(std::max(2, pool_.maxThreadCount()));
}

GenerationController::~GenerationController() {
    stopRun();
    pool_.waitForDone();
}

const std::shared_ptr<const Generated>& GenerationController::shown() const {
    const auto hasRooms = [](const FloorScene& scene) { return !scene.rooms().empty(); };
    return lastFound_ && std::ranges::none_of(latest_->scenes, hasRooms) ? lastFound_ : latest_;
}

void GenerationController::setProject(const Project& project) {
    const bool sameInput = project_ && isSameInput(*project_, project);
    const bool sameFloors = sameInput && project_->seed == project.seed;
    project_ = project;
    if (!sameInput) {
        prepared_.reset();
    }
    if (!sameFloors) {
        regenerate();
    }
}

void GenerationController::regenerate() {
    if (!project_) {
        return;
    }
    stopRun();
    stop_ = std::make_shared<std::atomic<bool>>(false);
    const auto report = [this, ticket = ticket_](const Progress& progress) {
        QMetaObject::invokeMethod(this, [this, ticket, progress] {
            if (ticket == ticket_) {
                progress_ = progress;
                emit progressed();
            }
        });
    };
    const auto work = [job = GenerationJob{*project_, registry_, prepared_, layOut_}, stop = stop_, report] {
        Stopwatch sinceReport;
        bool hasReported = false;
        const auto throttled = [&](const Progress& progress) {
            if (!std::exchange(hasReported, true) || sinceReport.milliseconds() >= progressInterval) {
                sinceReport = {};
                report(progress);
            }
        };
        const Control control{.cancelled = stop.get(),
                              .onProgress = throttled,
                              .threads = static_cast<unsigned>(QThread::idealThreadCount())};
        return std::make_shared<const Generated>(*stop ? Generated{} : job.run(control));
    };

    auto* watcher = new QFutureWatcher<std::shared_ptr<const Generated>>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, ticket = ticket_] {
        watcher->deleteLater();
        if (ticket == ticket_) {
            finish(watcher->result());
        }
    });
    watcher->setFuture(QtConcurrent::run(&pool_, work));
    state_ = State::Running;
    emit changed();
}

void GenerationController::cancel() {
    if (state_ == State::Running) {
        stopRun();
        state_ = State::Cancelled;
        emit changed();
    }
}

void GenerationController::clear() {
    stopRun();
    state_ = State::Idle;
    project_.reset();
    prepared_.reset();
    latest_.reset();
    lastFound_.reset();
    emit changed();
}

void GenerationController::stopRun() {
    if (stop_) {
        *stop_ = true;
    }
    ++ticket_;
    progress_ = {};
}

void GenerationController::finish(std::shared_ptr<const Generated> result) {
    state_ = State::Idle;
    latest_ = std::move(result);
    prepared_ = latest_->prepared;
    if (latest_->isFound()) {
        lastFound_ = latest_;
    }
    emit changed();
    emit finished();
}

} // namespace warren
