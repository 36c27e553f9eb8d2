#include "editor/playtest/route_replay.h"

namespace warren {
namespace {

constexpr int stridesToLinger = 7;

} // namespace

RouteReplay::RouteReplay() {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &RouteReplay::playNext);
}

RouteReplay::~RouteReplay() {
    stop();
    pool_.waitForDone();
}

void RouteReplay::start(const Playtest& playtest, const Route& route) {
    stop();
    route_ = route;
    stop_ = std::make_shared<std::atomic<bool>>(false);
    pool_.start([this, playtest, route, stopped = stop_] {
        const auto arrive = [this, stopped, legs = legsOf(playtest, route, {.cancelled = stopped.get()})] {
            if (!*stopped) {
                legs_ = legs;
                wait(pace_ * stridesToLinger);
            }
        };
        QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
    });
}

void RouteReplay::stop() {
    if (stop_) {
        *stop_ = true;
    }
    timer_.stop();
    route_.clear();
    legs_.reset();
    leg_ = move_ = 0;
}

void RouteReplay::setPaused(bool isPaused) {
    isPaused_ = isPaused;
    timer_.stop();
    wait(pace_);
}

void RouteReplay::skipAhead() {
    for (const std::size_t leg = leg_; legs_ && leg_ == leg;) {
        playNext();
    }
}

void RouteReplay::wait(std::chrono::milliseconds time) {
    if (legs_ && !isPaused_) {
        timer_.start(time);
    }
}

void RouteReplay::playNext() {
    if (leg_ == legs_->size()) {
        const bool isWhole = leg_ == route_.size();
        stop();
        emit ended(isWhole);
        return;
    }
    const std::vector<PlayMove>& moves = (*legs_)[leg_].moves;
    const auto move = move_ < moves.size() ? std::optional(moves[move_]) : std::nullopt;
    if (++move_ >= moves.size()) {
        ++leg_;
        move_ = 0;
    }
    wait(move_ == 0 ? pace_ * stridesToLinger : pace_);
    if (move) {
        emit moved(*move);
    }
}

} // namespace warren
