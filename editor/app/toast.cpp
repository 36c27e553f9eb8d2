#include "editor/app/toast.h"
#include <QEvent>

namespace warren {

Toast::Toast(QWidget& window, QWidget& hint) : QLabel(&window), hint_(hint) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setIndent(0);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] {
        hide();
        hint_.show();
    });
    QSizePolicy policy = hint.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    hint.setSizePolicy(policy);
    window.installEventFilter(this);
}

void Toast::say(const QString& message) {
    setText(message.simplified());
    place();
    show();
    raise();
    hint_.hide();
    constexpr int millisecondsToRead = 60;
    timer_.start(2500 + millisecondsToRead * static_cast<int>(message.size()));
}

void Toast::place() {
    const QSize room = parentWidget()->size();
    setWordWrap(false);
    const QSize oneLine = sizeHint();
    setWordWrap(oneLine.width() > room.width());
    resize(wordWrap() ? QSize(room.width(), heightForWidth(room.width())) : oneLine);
    move(0, room.height() - height());
}

bool Toast::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

} // namespace warren
