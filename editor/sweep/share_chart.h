#pragma once

#include "editor/look/theme.h"
#include "editor/sweep/bar_chart.h"
#include "editor/sweep/sweep_session.h"

namespace warren {

/// A row for each thing, with a name, a figure and a bar. Only the rows in view are worked out.
class ShareChart : public BarChart {
public:
    struct Row {
        QString name;
        QString figure;
        QString tooltip;
        /// These two are shares of the chart's width.
        double length = 0;
        std::optional<double> mark;
        QColor Theme::* colour = &Theme::accent;
        /// Its words are in its colour too.
        bool isFlagged = false;
        bool isPicked = false;
    };

    QRect areaOfBar(int bar) const override;
    virtual Row rowNumbered(int bar) const = 0;

protected:
    ShareChart(SweepSession& session, const QString& name);

    /// The summary has changed.
    virtual void follow() = 0;
    void toggleTrait(std::size_t trait);
    QString tooltipOf(int bar) const override { return rowNumbered(bar).tooltip; }
    void paintBars(QPainter& painter, const QRect& exposed) const override;

    const SweepSummary& summary() const { return session_.summary(); }
    SweepSession& session() const { return session_; }

private:
    SweepSession& session_;
};

} // namespace warren
