#pragma once

#include "editor/drawing/art_view.h"
#include "editor/generation/generated.h"
#include "editor/workbench/workbench.h"

#include <QFileSystemWatcher>

#include <set>

namespace warren {

/// What the views of art share: loaded images, the stamp in hand, the layer being painted and the map's style.
class ArtSession : public QObject {
    Q_OBJECT

public:
    explicit ArtSession(Workbench& workbench);

    Workbench& workbench() const { return workbench_; }
    Document& document() const { return workbench_.document(); }
    SheetCache& sheets() { return sheets_; }

    /// The selected one, if one alone is selected; otherwise null.
    const Tileset* selectedTileset() const;
    const ArtTheme* selectedTheme() const;

    const Grid<ArtCell>& stamp() const { return stamp_; }
    void setStamp(Grid<ArtCell> stamp);
    /// Into the current template's layers, if it has any.
    std::size_t layer() const;
    void setLayer(std::size_t layer);
    /// Hiding a layer of the current template affects only the Art page, and is not saved.
    bool isHidden(const ArtLayer& layer) const;
    void setHidden(const ArtLayer& layer, bool hidden);

    bool showsMapArt() const { return showsMapArt_; }
    void setShowsMapArt(bool shows);
    /// While the map shows art, puts it in place of the schematic layers that `canvas` is about to paint.
    void dress(MapLayers& schematic, const std::shared_ptr<const Generated>& shown, QWidget& canvas);

signals:
    void stampChanged();
    void layerChanged();
    /// An image changed on disk, or the map's style did, or a layer was hidden or shown.
    void picturesChanged();

private:
    void followProject();
    void reloadImages();
    ArtView& mapView(const std::shared_ptr<const Generated>& shown, const FloorScene& scene, const QWidget& canvas);

    Workbench& workbench_;
    SheetCache sheets_;
    QFileSystemWatcher watcher_;
    Grid<ArtCell> stamp_;
    std::size_t layer_ = 0;
    std::set<std::pair<TemplateId, std::string>> hiddenLayers_;
    bool showsMapArt_ = false;
    /// Keeps `mapScene_` alive.
    std::shared_ptr<const Generated> mapSource_;
    const FloorScene* mapScene_ = nullptr;
    /// One for the page and one for the preview, which zoom differently.
    std::map<const QWidget*, std::unique_ptr<ArtView>> mapViews_;
};

} // namespace warren
