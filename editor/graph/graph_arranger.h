#pragma once

#include "core/model/floor.h"
#include "core/model/shared.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>

namespace warren {

/// Finds positions for the rooms that have none: at once for a small floor, and on a worker thread for a large one.
class GraphArranger : public QObject {
public:
    using Done = std::function<void(const std::vector<Point>&)>;

    GraphArranger() { pool_.setMaxThreadCount(1); }
    ~GraphArranger() override;

    /// Drops any earlier request. `done` runs on the caller's thread, perhaps before this returns.
    void request(const Shared<Floor>& floor, Done done);
    void cancel();
    bool isBusy() const { return cancelled_ != nullptr; }

private:
    /// Of the request on the worker; null when there is none.
    std::shared_ptr<std::atomic<bool>> cancelled_;
    QThreadPool pool_;
};

} // namespace warren
