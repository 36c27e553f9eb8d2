#include "editor/templates/template_feature.h"

#include "editor/templates/board/board_commands.h"
#include "editor/templates/door_matches.h"
#include "editor/templates/template_canvas.h"
#include "editor/templates/template_properties.h"
#include "editor/templates/tool_options_bar.h"
#include "editor/workbench/workbench.h"

#include <QLineEdit>
#include <QMenu>

namespace warren {
namespace {

/// Its actions outlive it, so they capture the canvas and never `this`.
class TemplateActions {
    Q_DECLARE_TR_FUNCTIONS(TemplateActions)

public:
    TemplateActions(Workbench& workbench, TemplateCanvas& canvas) : workbench_(workbench), canvas_(&canvas) {}

    void addTools() {
        TemplateTools& tools = canvas_->tools();
        const auto add = [&](Tool& tool, const QString& name, const char* key, const QString& text,
                             const QString& tip) {
            ActionSpec spec = specOf(name, key, text, tip, "tools");
            spec.onToolbar = true;
            workbench_.addTool(canvas_, &tool, std::move(spec));
        };
        add(tools.select, "select", "S", tr("Select Tiles"), tr("Select a box of tiles to move, turn or copy."));
        add(tools.brush, "brush", "B", tr("Brush"), tr("Paint tiles. Walls grow around floor."));
        add(tools.rectangle, "rectangle", "R", tr("Rectangle"), tr("Drag out a filled rectangle."));
        add(tools.line, "line", "L", tr("Line"), tr("Drag out a line as wide as the brush."));
        add(tools.polygon, "polygon", "P", tr("Polygon"), tr("Click the corners of a filled shape."));
        add(tools.fill, "fill", "F", tr("Fill"), tr("Fill an enclosed area."));
        add(tools.eraser, "eraser", "E", tr("Eraser"), tr("Erase tiles. The walls are rebuilt."));
        add(tools.reshape, "reshape", "O", tr("Reshape"), tr("Drag the walls and corners of the outline."));
        add(tools.door, "door", "D", tr("Door Tool"), tr("Draw, move and resize doors on the outline."));
        add(tools.spot, "spot", "M", tr("Fixture Spots"), tr("Mark the tiles that fixtures take before any other."));
        add(tools.keepClear, "keep_clear", "K", tr("Keep Clear"), tr("Mark the tiles that take no fixture."));
    }

    void addTileKinds() {
        const auto add = [&](Tile kind, const QString& name, const char* key, const QString& text, const QString& tip) {
            ActionSpec spec = specOf(name, key, text, tip, "tiles");
            spec.onToolbar = true;
            spec.checked = [canvas = canvas_, kind] { return canvas->board().options().kind == kind; };
            spec.run = [canvas = canvas_, kind] { paintWith(*canvas, kind); };
            workbench_.actions().add(std::move(spec));
        };
        add(Tile::Floor, "floor", "1", tr("Paint Floor"), tr("Paint floor, which can be walked on."));
        add(Tile::Wall, "wall", "2", tr("Paint Walls"), tr("Paint inner walls and pillars, or thicken the outline."));
        add(Tile::Pit, "pit", "3", tr("Paint Pits"), tr("Paint pits, which cannot be walked on."));
    }

    void addBrushSizes() {
        const auto add = [&](int by, const QString& name, const char* key, const QString& text, const QString& tip) {
            ActionSpec spec = specOf(name, key, text, tip, "brush");
            spec.icon.clear();
            spec.run = [canvas = canvas_, by] {
                DrawingOptions options = canvas->board().options();
                options.brushSize = std::clamp(options.brushSize + by, 1, greatestBrushSize);
                canvas->board().setOptions(std::move(options));
            };
            workbench_.actions().add(std::move(spec));
        };
        add(1, "larger_brush", "]", tr("Larger Brush"), tr("Widen the brush by a tile."));
        add(-1, "smaller_brush", "[", tr("Smaller Brush"), tr("Narrow the brush by a tile."));
    }

    QList<QAction*> addTransforms() {
        QList<QAction*> added;
        const auto add = [&](Transform transform, const QString& name, const char* key, const QString& text) {
            ActionSpec spec =
                specOf(name, key, text, tr("Acts on the selected tiles, or else on the whole template."), "transforms");
            spec.enabled = [canvas = canvas_] { return !canvas->board().shown().box().empty(); };
            spec.run = [canvas = canvas_, transform, text] { transformSelection(canvas->board(), transform, text); };
            added << workbench_.actions().add(std::move(spec));
        };
        add(Transform::FlipX, "flip_x", "X", tr("Flip Horizontally"));
        add(Transform::FlipY, "flip_y", "Y", tr("Flip Vertically"));
        add(Transform::Rot90, "rotate_right", "Z", tr("Rotate Clockwise"));
        add(Transform::Rot270, "rotate_left", "Shift+Z", tr("Rotate Anticlockwise"));
        return added;
    }

    QAction* addClearDoors() {
        ActionSpec spec = specOf("clear_doors", "", tr("Remove All Doors"),
                                 tr("Remove every manual door or hybrid line, to draw them afresh."), "doors");
        spec.icon.clear();
        spec.enabled = [canvas = canvas_] { return !canvas->board().shown().room.doors.lines.empty(); };
        spec.run = [canvas = canvas_] {
            selectAllDoors(canvas->board());
            deleteSelection(canvas->board());
            canvas->setTool(&canvas->tools().door);
            canvas->setFocus();
        };
        return workbench_.actions().add(std::move(spec));
    }

private:
    static ActionSpec specOf(const QString& name, const QString& key, const QString& text, const QString& tooltip,
                             const QString& group) {
        return {.id = "template." + name,
                .text = text,
                .tooltip = tooltip,
                .icon = "tiles-" + QString(name).replace('_', '-'),
                .shortcuts = key.isEmpty() ? QStringList() : QStringList(key),
                .menu = "Template",
                .group = group,
                .page = pages::templates};
    }

    /// A tool that does not paint gives way to the brush.
    static void paintWith(TemplateCanvas& canvas, Tile kind) {
        DrawingOptions options = canvas.board().options();
        options.kind = kind;
        canvas.board().setOptions(std::move(options));
        TemplateTools& tools = canvas.tools();
        const std::array<Tool*, 6> others{&tools.select, &tools.eraser, &tools.reshape,
                                          &tools.door,   &tools.spot,   &tools.keepClear};
        if (std::ranges::contains(others, canvas.tool())) {
            canvas.setTool(&tools.brush);
        }
    }

    Workbench& workbench_;
    TemplateCanvas* canvas_;
};

void showTemplateMenu(const ActionRegistry& actions, QWidget* parent, QPoint globalPosition) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const char* id : {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", "",
                           "template.flip_x", "template.flip_y", "template.rotate_right", "template.rotate_left"}) {
        if (QAction* action = actions.find(id)) {
            menu->addAction(action);
        } else {
            menu->addSeparator();
        }
    }
    menu->popup(globalPosition);
}

} // namespace

void installTemplates(Workbench& workbench) {
    auto* canvas = new TemplateCanvas(workbench.document());
    TemplateActions actions(workbench, *canvas);
    actions.addTools();
    actions.addTileKinds();
    actions.addBrushSizes();
    workbench.addPage({.id = pages::templates,
                       .title = QObject::tr("Template"),
                       .icon = "template",
                       .canvas = canvas,
                       .widget = withDoorMatches(*canvas, workbench),
                       .toolbarExtra = makeToolOptionsBar(*canvas, actions.addTransforms()),
                       .edits = SubjectKind::Template});
    Form* form = makeTemplateProperties(canvas->board(), actions.addClearDoors());
    workbench.addProperties({SubjectKind::Template, form});
    QObject::connect(canvas, &TemplateCanvas::renameRequested, form, [&document = workbench.document(), form] {
        document.select({Subject::of(document.selection().templateId)});
        if (auto* name = form->findChild<QLineEdit*>("template.name")) {
            name->setFocus();
            name->selectAll();
        }
    });

    QObject::connect(&workbench, &Workbench::problemsChanged, canvas,
                     [&workbench, canvas] { canvas->setProblems(workbench.problems()); });
    QObject::connect(&canvas->board(), &DrawingBoard::announced, &workbench, &Workbench::notify);
    QObject::connect(canvas, &TemplateCanvas::menuRequested, canvas,
                     [&workbench, canvas](QPoint at) { showTemplateMenu(workbench.actions(), canvas, at); });
}

} // namespace warren
