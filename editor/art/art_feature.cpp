#include "editor/art/art_feature.h"

#include "core/edit/template_content.h"
#include "editor/art/art_properties.h"
#include "editor/art/layer_list.h"
#include "editor/art/tile_palette.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr int paletteWidth = 272;

ActionSpec artAction(const QString& name, const QString& key, const QString& text, const QString& tooltip,
                     const QString& group) {
    return {.id = "art." + name,
            .text = text,
            .tooltip = tooltip,
            .icon = "tiles-" + QString(name).replace('_', '-'),
            .shortcuts = {key},
            .menu = "Template/Art",
            .group = group,
            .page = pages::art,
            .onToolbar = true};
}

void addArtTools(Workbench& workbench, ArtCanvas* canvas) {
    using enum ArtToolKind;
    const auto add = [&](ArtToolKind kind, const QString& name, const char* key, const QString& text,
                         const QString& tip) {
        workbench.addTool(canvas, canvas->toolOf(kind), artAction(name, key, text, tip, "art tools"));
    };
    add(Stamp, "brush", "B", QObject::tr("Stamp"), QObject::tr("Paint with the tiles chosen in the palette."));
    add(Rectangle, "rectangle", "R", QObject::tr("Stamp a Rectangle"),
        QObject::tr("Drag out a rectangle of the stamp, repeated."));
    add(Fill, "fill", "F", QObject::tr("Fill with the Stamp"), QObject::tr("Fill an area of like tiles."));
    add(Eraser, "eraser", "E", QObject::tr("Erase Art"), QObject::tr("Erase from the current layer."));
    add(Picker, "pick", "I", QObject::tr("Pick Art"), QObject::tr("Take painted tiles as the stamp."));

    const auto addTurn = [&](Transform transform, const QString& name, const char* key, const QString& text) {
        ActionSpec spec = artAction(name, key, text, QObject::tr("Turn the tiles that are painted next."), "stamp");
        spec.run = [&session = canvas->session(), transform] {
            session.setStamp(turnedArt(session.stamp(), transform));
        };
        workbench.actions().add(std::move(spec));
    };
    addTurn(Transform::FlipX, "flip_x", "X", QObject::tr("Flip Stamp Horizontally"));
    addTurn(Transform::FlipY, "flip_y", "Y", QObject::tr("Flip Stamp Vertically"));
    addTurn(Transform::Rot90, "rotate_right", "Z", QObject::tr("Rotate Stamp Clockwise"));
    addTurn(Transform::Rot270, "rotate_left", "Shift+Z", QObject::tr("Rotate Stamp Anticlockwise"));
}

void addMapArtAction(Workbench& workbench, ArtSession& session) {
    workbench.actions().add({.id = "map.art",
                             .text = "Show Art",
                             .tooltip = "Draw the map with its tiles, as a game will, or as a schematic.",
                             .icon = "art",
                             .shortcuts = {"T"},
                             .menu = "Map",
                             .group = "art",
                             .page = pages::map,
                             .onToolbar = true,
                             .run = [&session] { session.setShowsMapArt(!session.showsMapArt()); },
                             .checked = [&session] { return session.showsMapArt(); }});
}

QWidget* makeArtPage(ArtCanvas& canvas) {
    ArtSession& session = canvas.session();
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(0);
    QWidget* layers = makeLayerList(session);
    column->addWidget(makeTilePalette(canvas), 1);
    column->addWidget(layers);
    auto* page = new QSplitter;
    page->addWidget(&canvas);
    page->addWidget(pane);
    page->setChildrenCollapsible(false);
    page->setStretchFactor(0, 1);
    page->setSizes({2 * paletteWidth, paletteWidth});
    page->setFocusProxy(&canvas);
    QObject::connect(&session.document(), &Document::selectionChanged, pane, [&session, pane, layers] {
        pane->setVisible(session.selectedTileset() == nullptr);
        layers->setVisible(session.selectedTheme() == nullptr);
    });
    return page;
}

} // namespace

void installArt(Workbench& workbench) {
    auto& session = *new ArtSession(workbench);
    auto* canvas = new ArtCanvas(session);
    addArtTools(workbench, canvas);
    addMapArtAction(workbench, session);
    addArtProperties(session);
    workbench.addPage({.id = pages::art,
                       .title = QObject::tr("Art"),
                       .icon = "art",
                       .canvas = canvas,
                       .widget = makeArtPage(*canvas),
                       .edits = SubjectKind::Template});
}

} // namespace warren
