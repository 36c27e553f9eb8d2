#include "editor/graph/graph_feature.h"

#include "editor/forms/floor_chooser.h"
#include "editor/forms/qt_text.h"
#include "editor/generation/generation_controller.h"
#include "editor/graph/graph_canvas.h"
#include "editor/graph/graph_commands.h"
#include "editor/graph/graph_properties.h"
#include "editor/graph/graph_tool.h"

namespace warren {
namespace {

std::optional<TemplateId> templateOnMap(const Workbench& workbench, const FloorId& floor, const RoomId& room) {
    const auto* generation = workbench.service<GenerationController>();
    if (generation == nullptr || !generation->shown()) {
        return std::nullopt;
    }
    const Layout& layout = generation->shown()->outcome.layout;
    for (const FloorLayout& laid : layout.floors) {
        for (const PlacedRoom& placed : laid.rooms) {
            if (laid.graph->id == floor && !placed.isCorridor && laid.graph->rooms[placed.source].id == room) {
                return layout.templateOf(placed).id;
            }
        }
    }
    return std::nullopt;
}

/// The template that the room is pinned to or has on the map, or failing those the first of its set.
void openTemplateOfRoom(Workbench& workbench, const RoomId& id) {
    const Project& project = workbench.document().project();
    const Floor& floor = *workbench.document().currentFloor();
    const Room& room = *findById(floor.rooms, id);
    const TemplateSet* set = findById(project.sets, room.set);
    std::vector<TemplateId> candidates = set != nullptr ? set->templates : std::vector<TemplateId>{};
    if (const auto onMap = templateOnMap(workbench, floor.id, id); onMap && std::ranges::contains(candidates, *onMap)) {
        candidates.insert(candidates.begin(), *onMap);
    }
    if (room.pin) {
        candidates.insert(candidates.begin(), room.pin->templateId);
    }
    for (const TemplateId& drawn : candidates) {
        if (indexOf(project.templates, drawn)) {
            workbench.reveal({Subject::of(drawn)});
            return;
        }
    }
    workbench.notify(QObject::tr("The set '%1' has no templates.").arg(qtText(room.set)));
}

ActionSpec onGraphPage(ActionSpec spec, const QString& group) {
    spec.menu = "Graph";
    spec.page = pages::graph;
    spec.group = group;
    spec.onToolbar = !spec.icon.isEmpty();
    return spec;
}

void addGraphTools(Workbench& workbench, GraphSession& session, GraphCanvas* canvas) {
    const GraphTool::Host host{[canvas] { return canvas->scale(); },
                               [&workbench](const RoomId& room) { openTemplateOfRoom(workbench, room); }};
    const auto add = [&](GraphTool::Mode mode, const ActionSpec& spec) {
        Tool* tool = canvas->own(std::make_unique<GraphTool>(session, mode, host));
        workbench.addTool(canvas, tool, onGraphPage(spec, "tools"));
        return tool;
    };
    canvas->setTool(add(GraphTool::Mode::Select, {"graph.select",
                                                  "Select Rooms",
                                                  "Select and move rooms. Drag from a room's rim to connect it.",
                                                  "graph-select",
                                                  {"S"}}));
    add(GraphTool::Mode::Build, {"graph.build",
                                 "Draw Rooms",
                                 "Click to add a room, and drag from any part of one to connect it.",
                                 "graph-build",
                                 {"B"}});
}

void addGraphActions(Workbench& workbench, GraphSession& session, GraphCanvas* canvas) {
    const auto add = [&](const QString& group, ActionSpec spec, std::function<bool(const GraphPart&)> suits,
                         std::function<void()> run) {
        spec.run = std::move(run);
        spec.enabled = [&session, canvas, suits = std::move(suits)] {
            return canvas->isVisible() && session.isReady() && suits(session.selected());
        };
        workbench.actions().add(onGraphPage(std::move(spec), group));
    };
    const auto always = [](const GraphPart&) { return true; };
    add("edit",
        {"graph.addRoom", "Add Room", "Add a room, connected to the selected room if there is one.", "add", {"A"}},
        always, [&session, canvas] {
            graph_commands::addRoomNear(session, canvas->insertionPoint());
            canvas->showSelection();
        });
    add(
        "edit",
        {"graph.connect",
         "Connect Rooms",
         "Connect the selected rooms, in the order that they were selected.",
         "connection",
         {"C"}},
        [](const GraphPart& part) { return part.rooms.size() > 1; },
        [&session] { graph_commands::connectInOrder(session); });
    add(
        "edit",
        {"graph.reverse", "Reverse Connections", "Swap the ends of the selected connections.", "graph-reverse", {"X"}},
        [](const GraphPart& part) { return !part.connections.empty(); },
        [&session] { graph_commands::reverse(session); });
    const auto addRole = [&](RoomRole role, ActionSpec spec) {
        spec.checked = [&session, role] { return graph_commands::selectedRoomsHaveRole(session, role); };
        add(
            "role", std::move(spec), [](const GraphPart& part) { return !part.rooms.empty(); },
            [&session, role] { graph_commands::toggleRole(session, role); });
    };
    addRole(RoomRole::Start,
            {"graph.start", "Start Room", "Make the party begin in the selected room.", "graph-start", {"1"}});
    addRole(RoomRole::Goal,
            {"graph.goal", "Goal Room", "Make the party finish in the selected room.", "graph-goal", {"2"}});
    add("whole",
        {"graph.arrange", "Arrange Graph", "Tidy the whole graph. The map does not change.", "graph-arrange", {"L"}},
        always, [&session] { session.arrange(); });
    add(
        "whole",
        {"graph.openTemplate", "Open Room's Template", "Edit the template that the selected room has.", "", {"T"}},
        [](const GraphPart& part) { return part.rooms.size() == 1; },
        [&workbench, &session] { openTemplateOfRoom(workbench, session.selected().rooms[0]); });
}

} // namespace

void installGraph(Workbench& workbench) {
    GraphSession& session = *new GraphSession(workbench.document(), &workbench);
    QObject::connect(&workbench, &Workbench::problemsChanged, &session,
                     [&workbench, &session] { session.setProblems(workbench.problems()); });
    QObject::connect(&session, &GraphSession::noted, &workbench, &Workbench::notify);

    auto* canvas = new GraphCanvas(workbench, session);
    workbench.addPage({.id = pages::graph,
                       .title = QObject::tr("Graph"),
                       .icon = "graph",
                       .canvas = canvas,
                       .toolbarExtra = new FloorChooser(workbench.document()),
                       .edits = SubjectKind::Floor});
    addGraphTools(workbench, session, canvas);
    addGraphActions(workbench, session, canvas);

    workbench.addProperties({SubjectKind::Floor, makeFloorForm(session)});
    workbench.addProperties({SubjectKind::Room, makeRoomForm(session)});
    workbench.addProperties({SubjectKind::Connection, makeConnectionForm(session)});
}

} // namespace warren
