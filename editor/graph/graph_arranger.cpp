#include "editor/graph/graph_arranger.h"

#include "core/arrange/arrange.h"

namespace warren {
namespace {

/// Larger floors take longer than a frame or two.
constexpr std::size_t mostRoomsArrangedAtOnce = 44;

} // namespace

GraphArranger::~GraphArranger() {
    cancel();
    pool_.waitForDone();
}

void GraphArranger::cancel() {
    if (const auto running = std::exchange(cancelled_, nullptr)) {
        *running = true;
    }
}

void GraphArranger::request(const Shared<Floor>& floor, Done done) {
    cancel();
    if (floor->rooms.size() <= mostRoomsArrangedAtOnce) {
        done(completedPositions(*floor));
        return;
    }
    cancelled_ = std::make_shared<std::atomic<bool>>(false);
    pool_.start([this, floor, done = std::move(done), cancelled = cancelled_] {
        if (*cancelled) {
            return;
        }
        const auto deliver = [this, done, cancelled, positions = completedPositions(*floor, {cancelled.get()})] {
            if (!*cancelled) {
                cancelled_.reset();
                done(positions);
            }
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

} // namespace warren
