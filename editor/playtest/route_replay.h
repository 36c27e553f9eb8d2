#pragma once

#include "core/playtest/route_moves.h"
#include "editor/generation/latest_job.h"

#include <QTimer>

namespace warren {

/// Hands out the moves of a route one at a time, at a pace that can be followed.
class RouteReplay : public QObject {
    Q_OBJECT

public:
    RouteReplay();

    /// The walk is worked out on another thread, since on a large floor that takes a while.
    void start(const Playtest& playtest, const Route& route);
    void stop();
    void setPaused(bool isPaused);
    /// For a stride; the party lingers after anything else.
    void setPace(std::chrono::milliseconds pace) { pace_ = pace; }
    /// Plays at once all the moves up to the route's next step.
    void skipAhead();

    bool isRunning() const { return !route_.empty(); }
    /// The route, and the step that the party is on its way to. It must be running.
    const Route& route() const { return route_; }
    std::size_t step() const { return std::min(leg_, route_.size() - 1); }

signals:
    void moved(warren::PlayMove move);
    /// Not sent after `stop`.
    void ended(bool isWhole);

private:
    void playNext();
    void wait(std::chrono::milliseconds time);

    Route route_;
    std::optional<std::vector<Leg>> legs_;
    std::size_t leg_ = 0;
    std::size_t move_ = 0;
    bool isPaused_ = false;
    std::chrono::milliseconds pace_{110};
    QTimer timer_;
    LatestJob job_;
};

} // namespace warren
