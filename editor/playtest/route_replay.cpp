#include "editor/playtest/route_replay.h"

namespace warren {
namespace {

constexpr int stridesToLinger = 7;

} // namespace

RouteReplay::RouteReplay() {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &RouteReplay::playNext);
}

void RouteReplay::start(const Playtest& playtest, const Route& route) {
    stop();
    route_ = route;
    job_.start([playtest, route](const Control& control) { return legsOf(playtest, route, control); },
               [this](std::vector<Leg> legs) {
                   legs_ = std::move(legs);
                   wait(pace_ * stridesToLinger);
               });
}

void RouteReplay::stop() {
    job_.cancel();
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
