#pragma once

#include "core/layout/control.h"

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <utility>

namespace warren {

/// Runs work off the GUI thread, of which only the last started matters.
class LatestJob : public QObject {
public:
    LatestJob() { pool_.setMaxThreadCount(1); }
    ~LatestJob() override {
        cancel();
        pool_.waitForDone();
    }

    /// `work` takes a `Control` and must own all that it reads. Unless it is cancelled or replaced, `deliver` gets its
    /// result on the GUI thread, or an empty result if it threw.
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver) {
        cancel();
        stop_ = std::make_shared<std::atomic<bool>>(false);
        pool_.start([this, stop = stop_, work = std::move(work), deliver = std::move(deliver)] {
            std::invoke_result_t<Work, Control> result;
            try {
                result = work(Control{stop.get()});
            } catch (const std::exception& error) {
                qWarning("Background work stopped: %s", error.what());
            }
            QMetaObject::invokeMethod(this, [this, stop, deliver, result = std::move(result)]() mutable {
                if (!*stop) {
                    stop_.reset();
                    deliver(std::move(result));
                }
            });
        });
    }

    void cancel() {
        pool_.clear();
        if (const auto running = std::exchange(stop_, nullptr)) {
            *running = true;
        }
    }

    /// Something was started, and is neither delivered nor cancelled.
    bool isBusy() const { return stop_ != nullptr; }

private:
    std::shared_ptr<std::atomic<bool>> stop_;
    QThreadPool pool_;
};

} // namespace warren
