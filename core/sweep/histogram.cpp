#include "core/sweep/histogram.h"

#include <algorithm>

namespace warren {
namespace {

std::uint64_t binWidthAt(std::uint64_t value) {
    constexpr std::uint64_t exactBelow = 200;
    std::uint64_t width = 1;
    while (value / width >= exactBelow) {
        width *= 10;
    }
    return width;
}

/// The first of 1, 2, 5, 10, 20 and so on that holds whole bins and needs no more than `most` bars.
std::uint64_t barWidthFor(ValueRange values, std::size_t most) {
    for (std::uint64_t unit = binWidthAt(values.to);; unit *= 10) {
        for (const std::uint64_t width : {unit, 2 * unit, 5 * unit}) {
            if (values.to / width - values.from / width < most) {
                return width;
            }
        }
    }
}

} // namespace

void Histogram::add(std::uint64_t value) {
    ++counts_[value - value % binWidthAt(value)];
    least_ = count_ == 0 ? value : std::min(least_, value);
    greatest_ = std::max(greatest_, value);
    sum_ += value;
    ++count_;
}

double Histogram::mean() const {
    return shareOf(sum_, count_);
}

std::vector<Histogram::Bin> Histogram::bins() const {
    std::vector<Bin> all;
    all.reserve(counts_.size());
    for (const auto& [from, count] : counts_) {
        all.push_back({{from, from + binWidthAt(from) - 1}, count});
    }
    return all;
}

std::vector<Histogram::Bin> Histogram::bars(std::size_t most) const {
    if (count_ == 0) {
        return {};
    }
    const std::uint64_t width = barWidthFor({least_, greatest_}, most);
    std::vector<Bin> all;
    for (std::uint64_t bar = least_ / width; bar <= greatest_ / width; ++bar) {
        all.push_back({{bar * width, (bar + 1) * width - 1}});
    }
    for (const auto& [from, count] : counts_) {
        all[from / width - least_ / width].count += count;
    }
    return all;
}

} // namespace warren
