#include "editor/sweep/share_chart.h"

#include "editor/drawing/map_palette.h"

#include <QPainter>

#include <algorithm>

namespace warren {
namespace {

constexpr int shareRowHeight = 23;

} // namespace

ShareChart::ShareChart(SweepSession& session, const QString& name) : BarChart(name), session_(session) {
    connect(&session, &SweepSession::changed, this, [this] {
        follow();
        setFixedHeight(titleHeight + barCount() * shareRowHeight);
        setVisible(barCount() > 0);
    });
}

QRect ShareChart::areaOfBar(int bar) const {
    return {0, titleHeight + bar * shareRowHeight, width(), shareRowHeight};
}

void ShareChart::toggleTrait(std::size_t trait) {
    SeedFilter filter = session_.seeds().filter();
    filter.trait = filter.trait == trait ? std::nullopt : std::optional(trait);
    session_.setFilter(filter);
}

void ShareChart::paintBars(QPainter& painter, const QRect& exposed) const {
    const QFontMetrics metrics = painter.fontMetrics();
    for (int bar = std::max(0, (exposed.top() - titleHeight) / shareRowHeight);
         bar < barCount() && areaOfBar(bar).top() <= exposed.bottom(); ++bar) {
        const Row row = rowNumbered(bar);
        const QColor& colour = theme().*row.colour;
        if (row.isPicked) {
            painter.fillRect(areaOfBar(bar), withAlpha(theme().accent, 0.24F));
        }
        const QRect words = areaOfBar(bar).adjusted(3, 1, -3, -6);
        painter.setPen(row.isFlagged ? colour : theme().text);
        painter.drawText(words, Qt::AlignVCenter,
                         metrics.elidedText(row.name, Qt::ElideMiddle,
                                            words.width() - metrics.horizontalAdvance(row.figure + "  ")));
        painter.setPen(row.isFlagged ? colour : theme().mutedText);
        painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, row.figure);

        const QRect track(words.left(), words.bottom() + 1, words.width(), 3);
        painter.fillRect(track, withAlpha(theme().border, 0.7F));
        const int length = row.length > 0 ? std::max(2, qRound(row.length * track.width())) : 0;
        painter.fillRect(QRect(track.topLeft(), QSize(length, track.height())), colour);
        if (row.mark) {
            painter.fillRect(track.left() + qRound(*row.mark * (track.width() - 2)), track.top() - 1, 2, 5,
                             theme().text);
        }
    }
}

} // namespace warren
