#include "editor/canvas/canvas_extra.h"

#include "editor/canvas/canvas.h"
#include "editor/forms/qt_text.h"

#include <QHelpEvent>
#include <QToolTip>

namespace warren {

CanvasExtra::CanvasExtra(Canvas& canvas) : QObject(&canvas) {
    canvas.extras_.push_back(this);
    canvas.installEventFilter(this);
}

bool CanvasExtra::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return false;
    }
    auto* canvas = static_cast<Canvas*>(watched);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QPointF at = canvas->toWorld(help->pos());
    const QString words = canvas->hasGesture() ? QString() : describe(at);
    if (!words.isEmpty()) {
        QToolTip::showText(help->globalPos(), plainTooltip((words + '\n' + hint(at)).trimmed()), canvas);
    }
    return !words.isEmpty();
}

} // namespace warren
