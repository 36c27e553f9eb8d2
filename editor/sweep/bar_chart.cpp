#include "editor/sweep/bar_chart.h"

#include "editor/forms/qt_text.h"
#include "editor/look/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace warren {

BarChart::BarChart(const QString& name) {
    setObjectName(name);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

void BarChart::setTitle(const QString& title, const QString& note, const QString& help) {
    title_ = title;
    note_ = note;
    help_ = help;
    setAccessibleName(title);
    setAccessibleDescription(note);
    update();
}

void BarChart::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    if (current_ && *current_ < barCount()) {
        painter.fillRect(areaOfBar(*current_), theme().raised);
    }
    const QRect heading(0, 0, width(), titleHeight - 2);
    QFont lettering = font();
    lettering.setWeight(QFont::DemiBold);
    lettering.setPixelSize(12);
    painter.setFont(lettering);
    painter.setPen(hasFocus() ? theme().accent : theme().text);
    painter.drawText(heading, Qt::AlignVCenter, title_);
    const int noteWidth = width() - painter.fontMetrics().horizontalAdvance(title_ + "  ");

    lettering.setWeight(QFont::Normal);
    lettering.setPixelSize(11);
    painter.setFont(lettering);
    painter.setPen(theme().mutedText);
    painter.drawText(heading, Qt::AlignVCenter | Qt::AlignRight,
                     painter.fontMetrics().elidedText(note_, Qt::ElideRight, noteWidth));
    paintBars(painter, event->rect());
}

std::optional<int> BarChart::barAt(QPoint at) const {
    for (int bar = 0; bar < barCount(); ++bar) {
        if (areaOfBar(bar).contains(at)) {
            return bar;
        }
    }
    return std::nullopt;
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    if (const auto bar = barAt(event->pos()); bar && event->button() == Qt::LeftButton) {
        pick(*bar, event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
    if (const auto bar = barAt(event->pos()); std::exchange(current_, bar) != bar) {
        setCursor(bar ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void BarChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int step = key == Qt::Key_Left || key == Qt::Key_Up      ? -1
                     : key == Qt::Key_Right || key == Qt::Key_Down ? 1
                                                                   : 0;
    if (step != 0 && barCount() > 0) {
        current_ = current_ ? std::clamp(*current_ + step, 0, barCount() - 1) : 0;
        update();
    } else if (key == Qt::Key_Space && current_ && *current_ < barCount()) {
        pick(*current_, event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        event->ignore();
    }
}

bool BarChart::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        current_.reset();
        update();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto bar = barAt(help->pos());
        QToolTip::showText(help->globalPos(), plainTooltip(bar ? tooltipOf(*bar) : help_), this,
                           bar ? areaOfBar(*bar) : QRect(0, 0, width(), titleHeight));
        return true;
    }
    return QWidget::event(event);
}

} // namespace warren
