#pragma once

#include "core/edit/template_content.h"
#include "core/shape/template_faults.h"
#include "editor/document/document.h"

#include <map>

namespace warren {

/// The choices on the toolbar, which apply to what is drawn next.
struct DrawingOptions {
    Tile kind = Tile::Floor;
    int brushSize = 1;
    std::optional<SocketId> socket;
    /// Of the door that slides along a new hybrid line.
    int doorLength = 1;
};

/// Tiles for some of the fixture pins, by their index in `DrawingBoard::pins`.
using PinPlaces = std::map<std::size_t, Point>;

/// Selected tiles, and what lies under them. Moving them again starts from `base`, so passing over tiles spoils none.
struct LiftedTiles {
    Drawing base;
    Drawing piece;
    /// Those that were lifted with it, in the piece's own coordinates.
    PinPlaces pins;

    PinPlaces pinsOnCanvas() const;
};

/// The current template on an unbounded canvas, with what is selected in it. The tools edit the document through it.
class DrawingBoard : public QObject {
    Q_OBJECT

public:
    explicit DrawingBoard(Document& document, QObject* parent = nullptr);

    Document& document() const { return document_; }
    bool hasTemplate() const { return document_.currentTemplate() != nullptr; }
    /// With any draft.
    const Drawing& shown() const { return shown_; }
    /// What each update of a gesture starts from.
    const Drawing& committed() const { return committed_; }
    /// Where the fixture pins to `committed` lie on the canvas.
    PinPlaces pins() const;
    /// These describe `shown`, in the template's own coordinates.
    const Shape& shape() const { return shape_; }
    const Problems& faults() const { return faults_; }

    /// A drawing that is missing was too large: that is announced, and the draft stays as it was.
    /// Fixture pins stay where they are on the canvas, but for those that are `moved` on it.
    bool preview(std::optional<Drawing> draft, const PinPlaces& moved = {});
    void commit(const QString& label);
    void cancel();
    bool apply(const QString& label, std::optional<Drawing> edited, const PinPlaces& moved = {});
    /// For an edit of the tiles: also says if doors were lost to it.
    void commitReshaping(const QString& label);

    const DrawingOptions& options() const { return options_; }
    void setOptions(DrawingOptions options);

    /// Either tiles or doors are selected, never both. The area is on the canvas.
    Box selectedArea() const { return area_; }
    /// Sorted indexes of `Doors::lines`.
    const std::vector<std::size_t>& selectedDoors() const { return doors_; }
    bool hasSelection() const { return !area_.empty() || !doors_.empty(); }
    void selectArea(Box area);
    void selectDoors(std::vector<std::size_t> doors);
    void selectLifted(LiftedTiles lifted);
    /// Set once the selected tiles have been pasted, moved or turned.
    const std::optional<LiftedTiles>& lifted() const { return lifted_; }

signals:
    void drawingChanged();
    /// Something else, such as undo, is changing the template: a gesture in progress must be cancelled.
    void interrupted();
    /// Another template is on the board.
    void switched();
    void selectionChanged();
    void optionsChanged();
    void announced(const QString& message);

private:
    void followDocument(bool opened);
    void followSockets();
    void show(Drawing drawing);
    void rememberOrigin();
    void select(Box area, std::vector<std::size_t> doors, std::optional<LiftedTiles> lifted);

    Document& document_;
    Drawing committed_;
    Drawing shown_;
    Shape shape_;
    Problems faults_;
    /// Where each version in the undo history lay, so that undoing a stroke leaves the rest of the room still.
    std::map<const RoomTemplate*, std::pair<Shared<RoomTemplate>, Point>> origins_;
    bool writing_ = false;
    bool warnedOfSize_ = false;

    DrawingOptions options_;
    std::vector<Socket> sockets_;
    Box area_;
    std::vector<std::size_t> doors_;
    std::optional<LiftedTiles> lifted_;
};

} // namespace warren
