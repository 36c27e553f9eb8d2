#pragma once

#include "core/sweep/seed_list.h"
#include "core/sweep/stopwatch.h"
#include "core/sweep/sweep_summary.h"
#include "editor/document/document.h"
#include "editor/generation/latest_job.h"
#include "editor/sweep/seed_thumbnails.h"

#include <QTimer>

namespace warren {

/// Sweeps a snapshot of the project on worker threads, and holds what has come back. Use it from the GUI thread.
class SweepSession : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Empty, Running, Finished, Cancelled };
    /// Beyond this, sorting would be felt.
    static constexpr std::uint64_t mostSeeds = 200'000;

    SweepSession(Document& document, Registry registry, QObject* parent);
    ~SweepSession() override;

    /// The ranges must rise, and hold no more than `mostSeeds`. An empty list does nothing.
    void start(std::vector<SeedRange> ranges);
    /// The same seeds, of the project as it is now.
    void startAgain() { start(ranges_); }
    /// Keeps the seeds that are done.
    void cancel();

    State state() const { return state_; }
    /// The project would no longer give these floors.
    bool isStale() const { return isStale_; }
    std::uint64_t seedsWanted() const { return seedsWanted_; }
    double milliseconds() const { return milliseconds_; }
    /// What ended the sweep early, if the designer did not.
    const QString& fault() const { return fault_; }
    const SweepSummary& summary() const { return summary_; }
    const SeedList& seeds() const { return seeds_; }
    SeedThumbnails& thumbnails() { return thumbnails_; }

    void setFilter(const SeedFilter& filter);
    void setOrder(const SeedOrder& order);
    /// One undo step.
    void toggleStar(Seed seed);

signals:
    /// Anything above. While it runs, about ten times a second.
    void changed();
    /// The rows have nothing to do with those before.
    void relisted();

private:
    struct Inbox;
    struct Job;

    void clear();
    void followProject();
    void collect();
    void end(State state);

    Document& document_;
    Registry registry_;
    Project swept_;
    std::vector<SeedRange> ranges_;
    State state_ = State::Empty;
    bool isStale_ = false;
    std::uint64_t seedsWanted_ = 0;
    Stopwatch sinceStart_;
    double milliseconds_ = 0;
    QString fault_;
    SweepSummary summary_;
    SeedList seeds_;
    SeedThumbnails thumbnails_;
    std::shared_ptr<Inbox> inbox_;
    QTimer collector_;
    LatestJob job_;
};

} // namespace warren
