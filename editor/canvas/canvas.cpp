#include "editor/canvas/canvas.h"

#include "editor/canvas/canvas_extra.h"
#include "editor/look/theme.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace warren {
namespace {

constexpr double leastZoom = 0.002;
constexpr double greatestZoom = 16;
constexpr double leastGridPixels = 6;

} // namespace

Canvas::Canvas(double pixelsPerUnit, QWidget* parent) : QWidget(parent), pixelsPerUnit_(pixelsPerUnit) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Canvas::setTool(Tool* tool) {
    if (tool == tool_) {
        return;
    }
    cancelGesture();
    if (tool_ != nullptr) {
        tool_->leave();
    }
    tool_ = tool;
    if (tool_ != nullptr && pointerAt_) {
        tool_->hover(pointerEvent(*pointerAt_, {}));
    }
    refresh();
    emit toolChanged();
}

void Canvas::cancelGesture() {
    if (const auto gesture = std::move(gesture_)) {
        gestureButton_ = Qt::NoButton;
        gesture->cancel();
        refresh();
    }
}

void Canvas::setView(CanvasView view) {
    view_ = {view.centre, std::clamp(view.zoom, leastZoom, greatestZoom)};
    fitted_ = false;
    update();
    emit viewChanged();
}

QTransform Canvas::toScreen() const {
    // Whole pixels keep tile edges crisp while panning.
    const QPointF origin = QRectF(rect()).center() - view_.centre * scale();
    return {scale(), 0, 0, scale(), std::round(origin.x()), std::round(origin.y())};
}

QPointF Canvas::toWorld(QPointF pixel) const {
    return (pixel - toScreen().map(QPointF())) / scale();
}

QRectF Canvas::visibleArea() const {
    return {toWorld({0, 0}), toWorld(QPointF(width(), height()))};
}

std::optional<QPointF> Canvas::pointer() const {
    return pointerAt_ ? std::optional(toWorld(*pointerAt_)) : std::nullopt;
}

void Canvas::zoomBy(double factor) {
    setView({view_.centre, view_.zoom * factor});
}

void Canvas::zoomAbout(QPointF pixel, double factor) {
    const double zoom = std::clamp(view_.zoom * factor, leastZoom, greatestZoom);
    const QPointF offset = (pixel - QRectF(rect()).center()) / pixelsPerUnit_;
    setView({view_.centre + offset / view_.zoom - offset / zoom, zoom});
}

void Canvas::fit() {
    frame(contentBounds());
    fitted_ = true;
}

void Canvas::keepContentInView() {
    if (fitted_ || !visibleArea().intersects(contentBounds())) {
        fit();
    }
}

void Canvas::frame(const QRectF& area) {
    if (area.isEmpty()) {
        setView({area.center(), 1});
        return;
    }
    const double margin = std::min(width(), height()) * 0.1;
    const double fitting = std::min((width() - margin) / area.width(), (height() - margin) / area.height());
    setView({area.center(), std::min(fitting / pixelsPerUnit_, greatestFitZoom_)});
}

void Canvas::frameSelection() {
    if (const QRectF area = selectionBounds(); area.isEmpty()) {
        fit();
    } else {
        frame(area);
    }
}

void Canvas::ensureVisible(const QRectF& area) {
    if (!area.isEmpty() && !visibleArea().contains(area)) {
        setView({area.center(), view_.zoom});
    }
}

void Canvas::setShowsGrid(bool shows) {
    showsGrid_ = shows;
    update();
}

void Canvas::setStatus(const QString& text) {
    if (text != status_) {
        status_ = text;
        emit statusChanged();
    }
}

void Canvas::paintGrid(QPainter& painter, double spacing) const {
    if (!showsGrid_ || spacing * scale() < leastGridPixels) {
        return;
    }
    const QRectF area = visibleArea();
    const QPointF first(std::floor(area.left() / spacing) * spacing, std::floor(area.top() / spacing) * spacing);
    // Lines are stamped as images: Qt hands each stroked one to its thread pool, and waiting for that costs a frame.
    const double ratio = devicePixelRatioF();
    const auto lineOf = [&](double across, double down) {
        QImage line(qCeil(across), qCeil(down), QImage::Format_ARGB32_Premultiplied);
        line.fill(theme().grid);
        line.setDevicePixelRatio(ratio);
        return line;
    };
    const QImage upright = lineOf(1, height() * ratio);
    const QImage level = lineOf(width() * ratio, 1);
    const QTransform toWidget = painter.worldTransform();
    const auto placeOf = [&](int line) {
        return QPointF((toWidget.map(first + QPointF(line, line) * spacing) * ratio).toPoint()) / ratio;
    };
    painter.save();
    painter.setWorldTransform({});
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    for (int column = 0; first.x() + column * spacing <= area.right(); ++column) {
        painter.drawImage(QPointF(placeOf(column).x(), 0), upright);
    }
    for (int row = 0; first.y() + row * spacing <= area.bottom(); ++row) {
        painter.drawImage(QPointF(0, placeOf(row).y()), level);
    }
    painter.restore();
}

void Canvas::paintNotice(QPainter& painter, const QString& text) const {
    painter.setPen(theme().mutedText);
    painter.drawText(rect().adjusted(20, 10, -20, -10), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto inUnits = [&](const auto& paint) {
        painter.save();
        painter.setTransform(toScreen());
        paint();
        painter.restore();
    };
    inUnits([&] { paintContent(painter, visibleArea()); });
    for (const CanvasExtra* extra : extras_) {
        inUnits([&] { extra->paint(painter); });
    }
    if (gesture_) {
        inUnits([&] { gesture_->paint(painter); });
    } else if (tool_ != nullptr) {
        inUnits([&] { tool_->paint(painter); });
    }
    paintOverlay(painter);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    if (fitted_) {
        fit();
    }
}

} // namespace warren
