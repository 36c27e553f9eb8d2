#pragma once

#include "editor/actions/edit_target.h"
#include "editor/canvas/tool.h"

#include <QTransform>
#include <QWidget>

#include <optional>
#include <vector>

namespace warren {

class CanvasExtra;

/// Where a canvas looks.
struct CanvasView {
    QPointF centre;
    /// 1 is 100%.
    double zoom = 1;
};

/// A surface that pans and zooms and hands the pointer to a tool. Subclasses paint in their own units.
class Canvas : public QWidget, public EditTarget {
    Q_OBJECT

public:
    /// `pixelsPerUnit` is the size of one unit at 100%.
    explicit Canvas(double pixelsPerUnit, QWidget* parent = nullptr);

    /// The caller keeps the tool alive. With none, a left drag pans.
    void setTool(Tool* tool);
    Tool* tool() const { return tool_; }
    bool hasGesture() const { return gesture_ != nullptr; }
    void cancelGesture();
    /// The extra that has something at this point, or null.
    CanvasExtra* extraAt(QPointF at) const;
    /// What the Edit menu serves: an extra that has a selection, or else the canvas.
    EditTarget* editTarget();

    CanvasView view() const { return view_; }
    void setView(CanvasView view);
    /// Pixels for each unit.
    double scale() const { return view_.zoom * pixelsPerUnit_; }
    QTransform toScreen() const;
    QPointF toWorld(QPointF pixel) const;
    QRectF visibleArea() const;
    /// Where the pointer is, while it is over the canvas.
    std::optional<QPointF> pointer() const;

    void zoomBy(double factor);
    /// Shows all the content, and does so again on each resize until the view is moved or a gesture starts.
    void fit();
    /// Whether the view is still the one that `fit` chose. Call `fit` again then if new content should stay in view.
    bool isFitted() const { return fitted_; }
    /// Counts as fitted without asking for the content, for a view that belongs to something no longer shown.
    void forgetView() { fitted_ = true; }
    /// For new content: fits it, unless the designer chose the view and it shows some of the content.
    void keepContentInView();
    void frameSelection();
    /// Pans only if `area` is out of sight.
    void ensureVisible(const QRectF& area);

    bool showsGrid() const { return showsGrid_; }
    void setShowsGrid(bool shows);

    /// What is under the pointer, such as the cell, for the status bar.
    void setStatus(const QString& text);
    const QString& status() const { return status_; }

signals:
    void viewChanged();
    void toolChanged();
    /// The status or the tool's hint.
    void statusChanged();
    /// Emit it when an answer of `canEdit` or of an action's `enabled` changes without the document changing.
    void stateChanged();

protected:
    /// The background is filled and `painter` is in the canvas's units. Paint only what meets `visible`.
    virtual void paintContent(QPainter& painter, const QRectF& visible) = 0;
    /// Last of all, in pixels: legends and notices.
    virtual void paintOverlay(QPainter& /*painter*/) {}
    virtual QRectF contentBounds() const = 0;
    virtual QRectF selectionBounds() const { return {}; }
    /// An arrow key: `step` is one unit that way, and `large` says that Shift is down.
    virtual void nudge(Point /*step*/, bool /*large*/) {}
    /// The pointer moved, with or without a gesture. The place to call `setStatus`.
    virtual void pointerMoved(const PointerEvent& /*event*/) {}
    virtual void showContextMenu(const PointerEvent& /*event*/, QPoint /*globalPosition*/) {}

    /// For `paintContent`: lines `spacing` units apart, if the grid is on and they are not too dense.
    void paintGrid(QPainter& painter, double spacing) const;
    /// For `paintOverlay`: words in the middle of an empty canvas.
    void paintNotice(QPainter& painter, const QString& text) const;
    /// The most that `fit` and `frame` zoom in.
    void setGreatestFitZoom(double zoom) { greatestFitZoom_ = zoom; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    friend class CanvasExtra;
    enum class SpaceKey : std::uint8_t { Up, Down, Panned };

    PointerEvent pointerEvent(QPointF pixel, Qt::KeyboardModifiers modifiers) const;
    std::unique_ptr<Gesture> beginGesture(const PointerEvent& press);
    void movePointer(QPointF pixel, Qt::KeyboardModifiers modifiers);
    bool changeModifier(const QKeyEvent& event);
    void frame(const QRectF& area);
    void zoomAbout(QPointF pixel, double factor);
    void backOut();
    void refresh();

    double pixelsPerUnit_;
    double greatestFitZoom_ = 2;
    CanvasView view_;
    bool fitted_ = true;
    bool showsGrid_ = true;
    QString status_;

    std::vector<CanvasExtra*> extras_;
    Tool* tool_ = nullptr;
    std::unique_ptr<Gesture> gesture_;
    Qt::MouseButton gestureButton_ = Qt::NoButton;
    Qt::MouseButton panButton_ = Qt::NoButton;
    SpaceKey space_ = SpaceKey::Up;
    QPointF pressedAt_;
    std::optional<QPointF> pointerAt_;
    bool dragged_ = false;
};

} // namespace warren
