#include "editor/drawing/layout_formats.h"

#include "core/io/layout_file.h"
#include "editor/drawing/art_view.h"
#include "editor/drawing/overlays/viewpoint_map.h"

#include <QBuffer>
#include <QFileInfo>

namespace warren {
namespace {

PictureOptions withOverlays(PictureOptions options, const Outcome& outcome) {
    if (!outcome.dungeon) {
        return options;
    }
    OverlayView view{std::make_shared<OverlayScene>(outcome, outcome.allProblems()), options.overlays};
    if (view.shows(Overlay::RouteLine)) {
        view.route = std::make_shared<RoutePlan>(planRoute(outcome));
    }
    if (view.shows(Overlay::Viewpoints)) {
        view.viewpoints = std::make_shared<ViewpointMap>(*outcome.dungeon);
        if (!options.showsArt) {
            options.layers = schematicLayers(labelLayerUnder(view));
        }
    }
    options.layers.push_back(overlayLayer(view));
    if (view.shows(Overlay::Legend)) {
        options.legend = legendOf(view, options.floor);
        addVerdictAndSteps(options.legend, view, outcome.reach ? std::optional(outcome.reach->verdict) : std::nullopt);
        options.legend.font = QFont("sans-serif");
        options.legend.font->setPixelSize(12);
        options.legend.font->setStyleStrategy(QFont::NoSubpixelAntialias);
    }
    return options;
}

} // namespace

std::optional<LayoutFormat> layoutFormatOf(const QString& fileName) {
    const auto& endings = keywords<LayoutFormat>;
    const auto found = std::ranges::find(endings, QFileInfo(fileName).suffix().toLower().toStdString());
    return found == endings.end() ? std::nullopt : std::optional(static_cast<LayoutFormat>(found - endings.begin()));
}

QByteArray encodeLayout(const Outcome& outcome, LayoutFormat format, const PictureOptions& options) {
    const Layout& layout = outcome.layout;
    if (format == LayoutFormat::Json) {
        return QByteArray::fromStdString(writeLayout(*outcome.dungeon, outcome.reach));
    }
    PictureOptions drawn = options;
    drawn.dungeon = outcome.dungeon.get();
    if (options.showsArt) {
        drawn.layers = {artLayer(layout, outcome.dungeon.get())};
        drawn.usualTileSize = ArtKit(layout.project()).cellPixels();
    }
    if (format == LayoutFormat::Svg) {
        return svgOf(layout, withOverlays(drawn, outcome));
    }
    QBuffer buffer;
    if (!pictureOf(layout, withOverlays(drawn, outcome)).save(&buffer, "PNG")) {
        throw std::runtime_error("there is not enough memory for a picture of this size");
    }
    return buffer.data();
}

} // namespace warren
