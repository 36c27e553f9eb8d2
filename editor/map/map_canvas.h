#pragma once

#include "editor/drawing/map_layers.h"
#include "editor/generation/generation_controller.h"
#include "editor/map/steering_layers.h"
#include "editor/workbench/workbench.h"

namespace warren {

enum class MapSize : std::uint8_t { Page, Preview };

/// The current floor of the controller's layout, in tiles. It shares the document's selection.
class MapCanvas : public Canvas {
    Q_OBJECT

public:
    MapCanvas(Workbench& workbench, GenerationController& controller, MapSize size, QWidget* parent = nullptr);

    /// Null while there is nothing to draw.
    const FloorScene* scene() const { return scene_; }

    /// Fades the floor, to say that it is not the project's present one.
    void setFaded(bool faded);
    bool isFaded() const { return faded_; }
    void setLabelLayer(MapLayer labels) { labels_ = std::move(labels); }
    /// Whether each of the scene's rooms is selected, itself or through its connection or template.
    const std::vector<bool>& selectedRooms() const { return selected_; }

    /// Where the search kept failing; empty unless the scene is a partial floor.
    const StuckRooms& stuckRooms() const { return stuck_; }

    /// A room, or a corridor's connection.
    Subject subjectOf(std::uint32_t room) const;
    /// A door's connection, or else the room or corridor there.
    std::optional<Subject> subjectAt(Point tile) const;
    /// Shows the template of the room on this tile, if there is one.
    bool openTemplateAt(Point tile);

    bool canEdit(EditCommand command) const override;
    void edit(EditCommand command) override;

protected:
    void paintContent(QPainter& painter, const QRectF& visible) override;
    QRectF contentBounds() const override;
    QRectF selectionBounds() const override;
    void nudge(Point step, bool large) override;
    void pointerMoved(const PointerEvent& event) override;
    void showContextMenu(const PointerEvent& event, QPoint globalPosition) override;
    bool event(QEvent* event) override;

private:
    void followController();
    void followSelection();
    std::vector<bool> roomsOf(const std::vector<Subject>& subjects) const;

    Workbench& workbench_;
    GenerationController& controller_;
    std::unique_ptr<Tool> pickTool_;
    /// Keeps `scene_` alive.
    std::shared_ptr<const Generated> shown_;
    const FloorScene* scene_ = nullptr;
    /// The floor that the view belongs to.
    FloorId viewed_;
    std::vector<bool> selected_;
    std::vector<bool> atFault_;
    StuckRooms stuck_;
    MapLayer labels_ = paintLabelLayer;
    bool faded_ = false;
    bool isPreview_;
    /// The preview is so small that a banner would hide much of the last good floor.
    bool clearsBanner_ = false;
};

} // namespace warren
