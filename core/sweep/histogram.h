#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace warren {

/// Both ends included.
struct ValueRange {
    std::uint64_t from = 0;
    std::uint64_t to = 0;

    bool contains(std::uint64_t value) const { return value >= from && value <= to; }

    friend bool operator==(ValueRange, ValueRange) = default;
};

/// Counts whole numbers in bins whose edges never depend on the data, so that histograms made apart add up bin by
/// bin. Bins are 1 wide below 200, 10 wide below 2,000, 100 wide below 20,000, and so on.
class Histogram {
public:
    struct Bin {
        ValueRange values;
        std::uint64_t count = 0;

        friend bool operator==(const Bin&, const Bin&) = default;
    };

    void add(std::uint64_t value);

    std::uint64_t count() const { return count_; }
    std::uint64_t sum() const { return sum_; }
    /// These three are exact, and 0 while it is empty.
    std::uint64_t least() const { return least_; }
    std::uint64_t greatest() const { return greatest_; }
    double mean() const;

    /// Those that hold anything, rising.
    std::vector<Bin> bins() const;
    /// For a chart: the bins joined into at most `most` bars of one round width, empty ones included. `most` is 2 or
    /// more.
    std::vector<Bin> bars(std::size_t most) const;

    friend bool operator==(const Histogram&, const Histogram&) = default;

private:
    /// By the first value of the bin.
    std::map<std::uint64_t, std::uint64_t> counts_;
    std::uint64_t count_ = 0;
    std::uint64_t sum_ = 0;
    std::uint64_t least_ = 0;
    std::uint64_t greatest_ = 0;
};

/// 0 when `whole` is.
inline double shareOf(std::uint64_t part, std::uint64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace warren
