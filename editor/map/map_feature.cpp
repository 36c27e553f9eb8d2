#include "editor/map/map_feature.h"

#include "editor/forms/button_row.h"
#include "editor/forms/floor_chooser.h"
#include "editor/map/floor_saver.h"
#include "editor/map/map_banner.h"
#include "editor/map/seed_bar.h"
#include "editor/map/steering_actions.h"

#include <QHBoxLayout>

namespace warren {
namespace {

void followDocument(Workbench& workbench, GenerationController& controller) {
    Document& document = workbench.document();
    QObject::connect(&document, &Document::changed, &controller, [&](const ChangeSet& changes) {
        if (changes.opened) {
            controller.clear();
            workbench.setProblems("generation", {});
        }
    });
    QObject::connect(&document, &Document::committedChanged, &controller, [&] {
        if (document.isOpen()) {
            controller.setProject(document.committed());
        }
    });
    QObject::connect(&controller, &GenerationController::finished, &workbench,
                     [&] { workbench.setProblems("generation", controller.latest()->problems()); });
    QObject::connect(&controller, &GenerationController::changed, &workbench.actions(),
                     [&] { workbench.actions().refresh(); });
}

void addGenerateActions(Workbench& workbench, GenerationController& controller) {
    Document& document = workbench.document();
    const auto add = [&](ActionSpec spec) {
        spec.menu = "Map";
        if (!spec.enabled) {
            spec.enabled = [&] { return document.isOpen(); };
        }
        workbench.actions().add(std::move(spec));
    };
    add({.id = "map.generate",
         .text = "Generate",
         .tooltip = "Lay out this seed again. Every edit does so too.",
         .icon = "generate",
         .shortcuts = {"F5"},
         .group = "generate",
         .run = [&] { controller.regenerate(); }});
    add({.id = "map.cancel",
         .text = "Cancel",
         .tooltip = "Stop generating, and keep the last floor.",
         .icon = "stop",
         .shortcuts = {"Ctrl+."},
         .group = "generate",
         .run = [&] { controller.cancel(); },
         .enabled = [&] { return controller.state() == GenerationController::State::Running; }});
    add({.id = "map.newSeed",
         .text = "New Seed",
         .tooltip = "Generate another floor from a random seed. Undo brings back the last.",
         .icon = "dice",
         .shortcuts = {"Shift+F5"},
         .group = "seed",
         .run = [&] { changeSeed(document, freshSeed(document.committed().seed)); }});
    add({.id = "map.nextSeed",
         .text = "Next Seed",
         .tooltip = "Add one to the seed.",
         .shortcuts = {"F6"},
         .group = "seed",
         .run = [&] { stepSeed(document, true); }});
    add({.id = "map.previousSeed",
         .text = "Previous Seed",
         .tooltip = "Take one from the seed.",
         .shortcuts = {"Shift+F6"},
         .group = "seed",
         .run = [&] { stepSeed(document, false); }});
}

void addSaveActions(Workbench& workbench, const GenerationController& controller, QWidget* anchor) {
    auto* saver = new FloorSaver(workbench, controller, anchor);
    const auto isReady = [&] { return controller.isUpToDate(); };
    workbench.actions().add(
        {.id = "map.savePicture",
         .text = "Save Picture\u2026",
         .tooltip = "Save this floor as a PNG or SVG picture.",
         .icon = "picture",
         .menu = "Map",
         .group = "save",
         .run = [saver] { saver->ask(QObject::tr("Save Picture"), {LayoutFormat::Png, LayoutFormat::Svg}); },
         .enabled = isReady});
    workbench.actions().add({.id = "map.saveLayout",
                             .text = "Save Layout\u2026",
                             .tooltip = "Save the rooms and doors of every floor as JSON, for a game to read.",
                             .icon = "layout-file",
                             .menu = "Map",
                             .group = "save",
                             .run = [saver] { saver->ask(QObject::tr("Save Layout"), {LayoutFormat::Json}); },
                             .enabled = isReady});
}

MapCanvas* makeMap(Workbench& workbench, GenerationController& controller, MapSize size) {
    auto* canvas = new MapCanvas(workbench, controller, size);
    new MapBanner(workbench, controller, *canvas, size);
    return canvas;
}

/// Other features add bars below the map to its layout.
QWidget* withRoomForBars(MapCanvas* canvas) {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(canvas, 1);
    return holder;
}

QWidget* makeMapToolbar(Workbench& workbench) {
    auto* row = new ButtonRow;
    row->addControl(new FloorChooser(workbench.document()));
    row->addButton(workbench.actions().find("map.savePicture"));
    row->addButton(workbench.actions().find("map.saveLayout"));
    row->addStretch();
    return row;
}

} // namespace

void installMap(Workbench& workbench) {
    auto& controller = *new GenerationController(&workbench, workbench.registry());
    followDocument(workbench, controller);
    MapCanvas* page = makeMap(workbench, controller, MapSize::Page);
    addGenerateActions(workbench, controller);
    addSteeringActions(workbench, controller);
    addSaveActions(workbench, controller, page);

    workbench.addPage({.id = pages::map,
                       .title = QObject::tr("Map"),
                       .icon = "map",
                       .canvas = page,
                       .widget = withRoomForBars(page),
                       .toolbarExtra = makeMapToolbar(workbench),
                       .edits = SubjectKind::Floor});
    workbench.addPanel(
        {.id = "preview", .title = QObject::tr("Preview"), .widget = makeMap(workbench, controller, MapSize::Preview)});
    workbench.addToolbarWidget(new SeedBar(workbench, controller));
}

} // namespace warren
