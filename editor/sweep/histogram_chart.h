#pragma once

#include "editor/sweep/bar_chart.h"
#include "editor/sweep/sweep_session.h"

namespace warren {

/// One measure over all the seeds. Picking a bar filters by its range.
class HistogramChart : public BarChart {
public:
    HistogramChart(SweepSession& session, Measure measure);

    int barCount() const override { return static_cast<int>(bars_.size()); }
    QRect areaOfBar(int bar) const override;
    const Histogram::Bin& barNumbered(int bar) const { return bars_[static_cast<std::size_t>(bar)]; }

protected:
    QString tooltipOf(int bar) const override;
    void pick(int bar, bool extends) override;
    void paintBars(QPainter& painter, const QRect& exposed) const override;

private:
    void follow();

    SweepSession& session_;
    Measure measure_;
    std::vector<Histogram::Bin> bars_;
};

} // namespace warren
