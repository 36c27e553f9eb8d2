#pragma once

#include "editor/document/document.h"
#include "editor/generation/latest_job.h"
#include "editor/graph/graph_scene.h"

#include <unordered_map>

namespace warren {

/// The document's current floor as a drawn graph, and the way to edit it. It needs no window.
///
/// Rooms with no position in the file are given one here, which reaches the project only with an edit of the graph.
class GraphSession : public QObject {
    Q_OBJECT

public:
    explicit GraphSession(Document& document, QObject* parent = nullptr);

    Document& document() const { return document_; }
    const FloorId& floorId() const { return document_.selection().floor; }

    /// Worked out when first asked for, and good until the next `changed`. Empty while positions are being found.
    const GraphScene& scene();
    /// There is a floor, and the scene shows it.
    bool isReady();
    bool isArranging() const { return completer_.isBusy() || arranger_.isBusy(); }

    void setProblems(Problems problems);
    const Problems& problems() const { return problems_; }

    /// What is selected on the current floor. Good until the document next changes.
    const GraphPart& selected() const;
    std::vector<Subject> subjectsOf(const GraphPart& part) const;

    /// The committed project with each room of the floor where it is shown. Edits start from this.
    Project positioned();
    /// Makes the edit one undo step and selects what it made. A refusal is announced and gives false.
    bool apply(const QString& label, GraphResult result);
    /// Gives every room a new, tidy position, as one undo step.
    void arrange();

signals:
    void changed();
    /// The graph has been drawn afresh, so the view should fit it.
    void arranged();
    /// Plain text for the designer.
    void noted(const QString& message);

private:
    void rebuild();
    void fillImplied(Floor& floor);
    void findPositions(Shared<Floor> floor);

    Document& document_;
    Problems problems_;
    GraphScene scene_;
    /// The floor that `scene_` shows, or will once it has positions.
    std::optional<Shared<Floor>> source_;
    bool marksAreStale_ = true;
    /// Every action and every row of a form asks for it.
    mutable GraphPart selected_;
    mutable std::uint64_t selectedAtRevision_ = 0;
    std::map<FloorId, std::unordered_map<RoomId, Point>> implied_;
    LatestJob completer_;
    LatestJob arranger_;
};

} // namespace warren
