#pragma once

#include "core/sweep/histogram.h"
#include "core/sweep/sweep.h"

#include <deque>

namespace warren {

/// What is kept of a seed to sort and filter it by. Its floors can always be generated again.
struct SeedEntry {
    Seed seed{};
    SeedResult result = SeedResult::Failed;
    Measures measures;
    /// Whether it uses each template, and then whether it has any of each stocking target.
    std::vector<bool> traits;
};

SeedEntry entryFor(const SeedRun& run, std::size_t templateCount);

/// A seed must meet every part that is set.
struct SeedFilter {
    std::optional<SeedResult> result;
    PerMeasure<std::optional<ValueRange>> ranges;
    /// Into `SeedEntry::traits`.
    std::optional<std::size_t> trait;
    bool starredOnly = false;

    friend bool operator==(const SeedFilter&, const SeedFilter&) = default;
};

/// Ties go by rising seed, and seeds that lack the measure come last, whichever way the order runs.
struct SeedOrder {
    /// With neither of these, by seed.
    std::optional<Measure> measure;
    bool byResult = false;
    bool descending = false;

    friend bool operator==(const SeedOrder&, const SeedOrder&) = default;
};

/// The seeds of a sweep, and those of them that a filter lets through, in order.
class SeedList {
public:
    /// Seeds must arrive in rising order. The time taken is linear in the rows.
    void append(std::vector<SeedEntry> entries);
    /// Keeps the filter and the order, but for a trait, whose number means nothing in another sweep.
    void clear();

    const SeedFilter& filter() const { return filter_; }
    void setFilter(const SeedFilter& filter);
    const SeedOrder& order() const { return order_; }
    void setOrder(const SeedOrder& order);
    /// In rising order.
    void setStarred(const std::vector<Seed>& starred);
    bool isStarred(Seed seed) const;

    std::size_t seedCount() const { return entries_.size(); }
    std::size_t rowCount() const { return rows_.size(); }
    const SeedEntry& at(std::size_t row) const { return entries_[rows_[row].second]; }
    std::optional<std::size_t> rowOf(Seed seed) const;

private:
    /// What it sorts by, and its index in `entries_`.
    using Row = std::pair<std::uint64_t, std::size_t>;

    bool passes(const SeedEntry& entry) const;
    Row rowFor(std::size_t index) const;
    void listFrom(std::size_t firstEntry);

    std::deque<SeedEntry> entries_;
    std::vector<Row> rows_;
    SeedFilter filter_;
    SeedOrder order_;
    std::vector<Seed> starred_;
};

/// Stars the seed, or takes its star away.
Project withStarToggled(Project project, Seed seed);

} // namespace warren
