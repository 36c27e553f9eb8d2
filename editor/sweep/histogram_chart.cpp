#include "editor/sweep/histogram_chart.h"

#include "core/sweep/sweep_wording.h"
#include "editor/forms/qt_text.h"
#include "editor/sweep/sweep_look.h"

#include <QPainter>

#include <cmath>

namespace warren {
namespace {

constexpr int plotHeight = 36;
constexpr int axisHeight = 16;
constexpr int widestBar = 36;

} // namespace

HistogramChart::HistogramChart(SweepSession& session, Measure measure)
    : BarChart("sweep." + qtText(keywordOf(measure))), session_(session), measure_(measure) {
    connect(&session, &SweepSession::changed, this, [this] { follow(); });
}

void HistogramChart::follow() {
    constexpr std::size_t mostBars = 26;
    const Histogram& histogram = session_.summary().histogramOf(measure_);
    bars_ = histogram.bars(mostBars);
    const auto mean = static_cast<std::uint64_t>(std::llround(histogram.mean()));
    const bool varies = histogram.least() != histogram.greatest();
    const QString note = bars_.empty()
                             ? (session_.summary().laidOutCount() > 0 ? tr("no winning route") : tr("no layouts"))
                             : (varies ? tr("mean %1") : tr("always %1")).arg(shownValues(measure_, {mean, mean}));
    setTitle(qtText(labelOf(measure_)), note, qtText(definitionOf(measure_)));
    setFixedHeight(titleHeight + (bars_.empty() ? 0 : plotHeight + axisHeight));
}

QRect HistogramChart::areaOfBar(int bar) const {
    const int span = std::min(width(), widestBar * barCount());
    const auto leftOf = [&](int index) { return (width() - span) / 2 + index * span / barCount(); };
    return {leftOf(bar), titleHeight, leftOf(bar + 1) - leftOf(bar), plotHeight};
}

QString HistogramChart::tooltipOf(int bar) const {
    const auto& [values, count] = barNumbered(bar);
    return tr("%1: %2, %3\nClick to show only these, and Shift-click to widen.")
        .arg(shownValues(measure_, values), shownSeedCount(count),
             qtText(percentText(shareOf(count, session_.summary().histogramOf(measure_).count()))));
}

void HistogramChart::pick(int bar, bool extends) {
    SeedFilter filter = session_.seeds().filter();
    std::optional<ValueRange>& range = filter.ranges[measure_];
    const ValueRange picked = barNumbered(bar).values;
    if (extends && range) {
        range = ValueRange{std::min(range->from, picked.from), std::max(range->to, picked.to)};
    } else {
        range = range == picked ? std::nullopt : std::optional(picked);
    }
    session_.setFilter(filter);
}

void HistogramChart::paintBars(QPainter& painter, const QRect& /*exposed*/) const {
    if (bars_.empty()) {
        return;
    }
    const std::optional<ValueRange>& range = session_.seeds().filter().ranges[measure_];
    const std::uint64_t tallest = std::ranges::max(bars_, {}, &Histogram::Bin::count).count;
    for (int bar = 0; bar < barCount(); ++bar) {
        const auto& [values, count] = barNumbered(bar);
        // A single seed must show, since the outliers are what a designer looks for.
        const int height = count == 0 ? 0 : std::max(2, qRound(plotHeight * shareOf(count, tallest)));
        const bool isShown = !range || (values.to >= range->from && values.from <= range->to);
        painter.fillRect(areaOfBar(bar).adjusted(0, plotHeight - height, -1, 0),
                         withAlpha(theme().accent, isShown ? 1 : 0.28F));
    }
    painter.fillRect(0, titleHeight + plotHeight, width(), 1, theme().border);

    const QRect first = areaOfBar(0).translated(0, plotHeight + 2);
    const QRect last = areaOfBar(barCount() - 1).translated(0, plotHeight + 2);
    if ((first | last).width() < width() / 2) {
        const ValueRange all{bars_.front().values.from, bars_.back().values.to};
        painter.drawText(QRect(0, first.top(), width(), axisHeight), Qt::AlignHCenter, qtText(rangeText(all, " to ")));
    } else {
        painter.drawText(first | last, Qt::AlignLeft, shownNumber(bars_.front().values.from));
        painter.drawText(first | last, Qt::AlignRight, shownNumber(bars_.back().values.to));
    }
}

} // namespace warren
