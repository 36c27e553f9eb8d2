#pragma once

#include "editor/graph/graph_hits.h"
#include "editor/graph/graph_session.h"
#include "editor/workbench/workbench.h"

class QLineEdit;

namespace warren {

/// The graph page: one floor's rooms and connections.
class GraphCanvas : public Canvas {
    Q_OBJECT

public:
    GraphCanvas(Workbench& workbench, GraphSession& session);

    /// Keeps a tool alive for as long as the canvas.
    Tool* own(std::unique_ptr<Tool> tool) { return tools_.emplace_back(std::move(tool)).get(); }
    /// Where something new should go: under the pointer, or else in the middle.
    QPointF insertionPoint() const;
    void showSelection();

    bool canEdit(EditCommand command) const override;
    void edit(EditCommand command) override;

protected:
    void paintContent(QPainter& painter, const QRectF& visible) override;
    void paintOverlay(QPainter& painter) override;
    QRectF contentBounds() const override;
    QRectF selectionBounds() const override;
    void nudge(Point step, bool large) override;
    void pointerMoved(const PointerEvent& event) override;
    void showContextMenu(const PointerEvent& event, QPoint globalPosition) override;

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void followSession();
    void beginRename();
    void endRename(bool keep);

    Workbench& workbench_;
    GraphSession& session_;
    std::vector<std::unique_ptr<Tool>> tools_;
    /// The floor that the view belongs to.
    FloorId viewed_;
    /// That floor has not been shown yet.
    bool awaitsContent_ = false;
    std::optional<QPointF> menuPoint_;
    QLineEdit* nameBox_;
    std::optional<Subject> renaming_;
};

} // namespace warren
