#include "editor/canvas/canvas.h"
#include "editor/canvas/canvas_extra.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>

namespace warren {
namespace {

constexpr double dragPixels = 4;
constexpr double zoomForEachNotch = 1.2;

std::optional<Facing> facingOfKey(int key) {
    switch (key) {
    case Qt::Key_Up:
        return Facing::North;
    case Qt::Key_Right:
        return Facing::East;
    case Qt::Key_Down:
        return Facing::South;
    case Qt::Key_Left:
        return Facing::West;
    default:
        return std::nullopt;
    }
}

Qt::KeyboardModifier modifierOfKey(int key) {
    switch (key) {
    case Qt::Key_Shift:
        return Qt::ShiftModifier;
    case Qt::Key_Control:
        return Qt::ControlModifier;
    case Qt::Key_Alt:
        return Qt::AltModifier;
    default:
        return Qt::NoModifier;
    }
}

} // namespace

PointerEvent Canvas::pointerEvent(QPointF pixel, Qt::KeyboardModifiers modifiers) const {
    return {toWorld(pixel), gestureButton_, modifiers, gestureButton_ != Qt::NoButton && dragged_};
}

CanvasExtra* Canvas::extraAt(QPointF at) const {
    const auto found =
        std::ranges::find_if(extras_, [&](const CanvasExtra* extra) { return !extra->describe(at).isEmpty(); });
    return found == extras_.end() ? nullptr : *found;
}

std::unique_ptr<Gesture> Canvas::beginGesture(const PointerEvent& press) {
    for (CanvasExtra* extra : extras_) {
        if (auto gesture = press.button == Qt::LeftButton ? extra->press(press) : nullptr) {
            return gesture;
        }
    }
    return tool_ != nullptr ? tool_->press(press) : nullptr;
}

EditTarget* Canvas::editTarget() {
    for (CanvasExtra* extra : extras_) {
        if (extra->canEdit(EditCommand::Delete)) {
            return extra;
        }
    }
    return this;
}

void Canvas::refresh() {
    if (panButton_ != Qt::NoButton) {
        setCursor(Qt::ClosedHandCursor);
    } else if (space_ != SpaceKey::Up) {
        setCursor(Qt::OpenHandCursor);
    } else if (!gesture_ && pointerAt_ && extraAt(toWorld(*pointerAt_)) != nullptr) {
        setCursor(Qt::PointingHandCursor);
    } else {
        setCursor(tool_ != nullptr ? tool_->cursor() : Qt::ArrowCursor);
    }
    update();
    emit statusChanged();
}

bool Canvas::event(QEvent* event) {
    // No shortcut may change the project under a gesture's feet.
    if (event->type() == QEvent::ShortcutOverride && gesture_) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAbout(pinch->position(), 1 + pinch->value());
            return true;
        }
    }
    return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (gesture_ || panButton_ != Qt::NoButton) {
        return;
    }
    setFocus(Qt::MouseFocusReason);
    pointerAt_ = pressedAt_ = event->position();
    dragged_ = false;
    const Qt::MouseButton button = event->button();
    if (button == Qt::MiddleButton || (button == Qt::LeftButton && (space_ != SpaceKey::Up || tool_ == nullptr))) {
        panButton_ = button;
        space_ = space_ == SpaceKey::Up ? SpaceKey::Up : SpaceKey::Panned;
    } else if (button == Qt::LeftButton || button == Qt::RightButton) {
        const PointerEvent pressed{toWorld(pressedAt_), button, event->modifiers()};
        const bool wasFitted = std::exchange(fitted_, false);
        gesture_ = beginGesture(pressed);
        if (gesture_) {
            gestureButton_ = button;
        } else {
            fitted_ = wasFitted;
            const QPoint global = event->globalPosition().toPoint();
            CanvasExtra* extra = extraAt(pressed.at);
            if (button == Qt::RightButton && (extra == nullptr || !extra->showMenu(pressed.at, global))) {
                showContextMenu(pressed, global);
            }
        }
    }
    refresh();
    emit stateChanged();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const bool forTool = event->button() == Qt::LeftButton && tool_ != nullptr && !gesture_ && space_ == SpaceKey::Up &&
                         extraAt(toWorld(event->position())) == nullptr;
    if (forTool && tool_->doubleClick({toWorld(event->position()), event->button(), event->modifiers()})) {
        refresh();
    } else {
        mousePressEvent(event);
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (panButton_ != Qt::NoButton) {
        const QPointF moved = event->position() - pointerAt_.value_or(event->position());
        pointerAt_ = event->position();
        setView({view_.centre - moved / scale(), view_.zoom});
    } else {
        movePointer(event->position(), event->modifiers());
    }
}

void Canvas::movePointer(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    pointerAt_ = pixel;
    dragged_ = dragged_ || (pixel - pressedAt_).manhattanLength() >= dragPixels;
    const PointerEvent moved = pointerEvent(pixel, modifiers);
    pointerMoved(moved);
    if (gesture_) {
        gesture_->update(moved);
    } else if (const CanvasExtra* extra = extraAt(moved.at)) {
        setStatus(extra->describe(moved.at));
        if (tool_ != nullptr) {
            tool_->leave();
        }
    } else if (tool_ != nullptr) {
        tool_->hover(moved);
    } else {
        return;
    }
    refresh();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == panButton_) {
        panButton_ = Qt::NoButton;
    } else if (gesture_ && event->button() == gestureButton_) {
        const PointerEvent released = pointerEvent(event->position(), event->modifiers());
        const auto gesture = std::move(gesture_);
        gestureButton_ = Qt::NoButton;
        gesture->finish(released);
        movePointer(event->position(), event->modifiers());
        emit stateChanged();
    }
    refresh();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    // A trackpad scrolls in pixels and in phases; a wheel has neither.
    const bool isTrackpad = event->phase() != Qt::NoScrollPhase && !event->pixelDelta().isNull();
    if (isTrackpad && !event->modifiers().testFlag(Qt::ControlModifier)) {
        setView({view_.centre - QPointF(event->pixelDelta()) / scale(), view_.zoom});
    } else {
        const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
        zoomAbout(event->position(), std::pow(zoomForEachNotch, notches));
    }
    movePointer(event->position(), event->modifiers());
}

bool Canvas::changeModifier(const QKeyEvent& event) {
    const Qt::KeyboardModifier modifier = modifierOfKey(event.key());
    if (modifier != Qt::NoModifier && pointerAt_) {
        movePointer(*pointerAt_, event.modifiers().setFlag(modifier, event.type() == QEvent::KeyPress));
    }
    return modifier != Qt::NoModifier;
}

void Canvas::backOut() {
    if (gesture_) {
        cancelGesture();
    } else if ((tool_ == nullptr || !tool_->backOut()) && canEdit(EditCommand::SelectNone)) {
        edit(EditCommand::SelectNone);
    }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const auto key = static_cast<Qt::Key>(event->key());
    if (changeModifier(*event)) {
        return;
    }
    if (key == Qt::Key_Escape) {
        backOut();
    } else if (gesture_) {
        return;
    } else if (key == Qt::Key_Space) {
        space_ = event->isAutoRepeat() ? SpaceKey::Panned : SpaceKey::Down;
    } else if (tool_ == nullptr || !tool_->key(key, event->modifiers())) {
        if (const auto facing = facingOfKey(key)) {
            nudge(stepTowards(*facing), event->modifiers().testFlag(Qt::ShiftModifier));
        } else {
            event->ignore();
        }
    }
    refresh();
    emit stateChanged();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (!changeModifier(*event) && event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        if (std::exchange(space_, SpaceKey::Up) == SpaceKey::Down) {
            fit();
        }
        refresh();
    }
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    space_ = SpaceKey::Up;
    panButton_ = Qt::NoButton;
    cancelGesture();
    refresh();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    if (gesture_) {
        return;
    }
    pointerAt_.reset();
    if (tool_ != nullptr) {
        tool_->leave();
    }
    setStatus({});
    update();
}

} // namespace warren
