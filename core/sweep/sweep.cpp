#include "core/sweep/sweep.h"

#include "core/sweep/stopwatch.h"

#include <charconv>
#include <condition_variable>
#include <future>
#include <map>
#include <mutex>

namespace warren {
namespace {

/// How far, for each thread, work may run ahead of a slow seed.
constexpr std::uint64_t wholeRunsAhead = 32;
constexpr std::uint64_t lightRunsAhead = 512;

/// Hands out seeds and puts their runs back in order. Seeds are counted from the first of the range.
class SweepQueue {
public:
    SweepQueue(SeedRange seeds, std::uint64_t window, const std::function<void(const SeedRun&)>& onRun)
        : first_(static_cast<std::uint64_t>(seeds.first)), last_(static_cast<std::uint64_t>(seeds.last) - first_),
          window_(window), onRun_(onRun) {}

    std::optional<Seed> take() {
        std::unique_lock lock(mutex_);
        moved_.wait(lock, [&] { return stopped_ || taken_ - delivered_ < window_; });
        return stopped_ || taken_ > last_ ? std::nullopt : std::optional(Seed{first_ + taken_++});
    }

    /// Whichever thread finds the next run waiting delivers it, with the lock released. No other can find one
    /// meanwhile, since `delivered_` moves on only afterwards.
    void give(SeedRun run) {
        std::unique_lock lock(mutex_);
        const std::uint64_t index = static_cast<std::uint64_t>(run.seed) - first_;
        waiting_.emplace(index, std::move(run));
        while (auto next = waiting_.extract(delivered_)) {
            lock.unlock();
            onRun_(next.mapped());
            next = {};
            lock.lock();
            ++delivered_;
            moved_.notify_all();
        }
    }

    void stop() {
        const std::lock_guard lock(mutex_);
        stopped_ = true;
        moved_.notify_all();
    }

private:
    std::uint64_t first_;
    std::uint64_t last_;
    std::uint64_t window_;
    const std::function<void(const SeedRun&)>& onRun_;

    std::mutex mutex_;
    std::condition_variable moved_;
    std::map<std::uint64_t, SeedRun> waiting_;
    std::uint64_t taken_ = 0;
    std::uint64_t delivered_ = 0;
    bool stopped_ = false;
};

void dropFloors(Outcome& outcome) {
    outcome.layout.floors.clear();
    outcome.dungeon.reset();
    if (outcome.reach) {
        outcome.reach = Reach{.verdict = outcome.reach->verdict, .problems = std::move(outcome.reach->problems)};
    }
}

void workThrough(SweepQueue& queue, const Generator& generator, const Surveyor& surveyor, const Control& control,
                 const KeepsFloors& keepsFloors) {
    try {
        while (const auto seed = queue.take()) {
            const Stopwatch stopwatch;
            Outcome outcome = generator.layOut(*seed, control);
            const double milliseconds = stopwatch.milliseconds();
            outcome = generator.stockAndCheck(std::move(outcome), control);
            if (control.isCancelled() || outcome.status == LayoutStatus::Cancelled) {
                queue.stop();
                return;
            }
            SeedSurvey survey = surveyor.survey(outcome);
            SeedRun run{*seed, std::move(outcome), milliseconds, std::move(survey)};
            if (keepsFloors && !keepsFloors(run)) {
                dropFloors(run.outcome);
            }
            queue.give(std::move(run));
        }
    } catch (...) {
        queue.stop();
        throw;
    }
}

} // namespace

std::optional<Seed> parseSeed(std::string_view text) {
    std::uint64_t value = 0;
    const char* end = std::to_address(text.end());
    const auto [rest, error] = std::from_chars(std::to_address(text.begin()), end, value);
    return error == std::errc() && rest == end ? std::optional(Seed{value}) : std::nullopt;
}

std::optional<SeedRange> parseSeedRange(std::string_view text) {
    const std::size_t dots = text.find("..");
    const auto first = parseSeed(text.substr(0, dots));
    const auto last = dots == std::string_view::npos ? first : parseSeed(text.substr(dots + 2));
    return first && last && *first <= *last ? std::optional(SeedRange{*first, *last}) : std::nullopt;
}

void sweep(const Generator& generator, SeedRange seeds, unsigned jobs, const Control& control,
           const std::function<void(const SeedRun&)>& onRun, const KeepsFloors& keepsFloors) {
    SweepQueue queue(seeds, std::max(jobs, 1U) * (keepsFloors ? lightRunsAhead : wholeRunsAhead), onRun);
    const Surveyor surveyor(generator.project());
    const auto work = [&] { workThrough(queue, generator, surveyor, control, keepsFloors); };
    std::vector<std::future<void>> others;
    for (unsigned job = 1; job < jobs; ++job) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace warren
