#include "editor/art/art_session.h"

#include "core/art/built_in.h"
#include "core/edit/art_edits.h"
#include "editor/forms/qt_text.h"
#include "editor/pixels/sheet_files.h"

#include <QFileInfo>
#include <QSettings>

namespace warren {
namespace {

constexpr auto mapArtKey = "map/art";
/// Below this many pixels a tile, art is a blur and the schematic says more.
constexpr double leastArtScale = 1;
constexpr std::chrono::milliseconds artFrameTime{5};
/// The barrel.
constexpr Point firstStampTile{0, 3};

} // namespace

ArtSession::ArtSession(Workbench& workbench)
    : QObject(&workbench), workbench_(workbench), showsMapArt_(QSettings().value(mapArtKey).toBool()) {
    connect(&document(), &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.opened) {
            hiddenLayers_.clear();
            reloadImages();
        }
    });
    connect(&document(), &Document::committedChanged, this, &ArtSession::followProject);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &ArtSession::reloadImages);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        // A missing image may have come back.
        if (std::ranges::any_of(document().project().tilesets,
                                [&](const Tileset& each) { return !watcher_.files().contains(qtText(each.image)); })) {
            reloadImages();
        }
    });
    followProject();
}

const Tileset* ArtSession::selectedTileset() const {
    const auto ids = document().selection().ids<TilesetId>();
    return ids.size() == 1 ? findById(document().project().tilesets, ids[0]) : nullptr;
}

const ArtTheme* ArtSession::selectedTheme() const {
    const auto ids = document().selection().ids<ThemeId>();
    return ids.size() == 1 ? findById(document().project().themes, ids[0]) : nullptr;
}

void ArtSession::setStamp(Grid<ArtCell> stamp) {
    stamp_ = std::move(stamp);
    emit stampChanged();
}

std::size_t ArtSession::layer() const {
    const RoomTemplate* drawn = document().currentTemplate();
    return drawn == nullptr || drawn->art.empty() ? 0 : std::min(layer_, drawn->art.size() - 1);
}

void ArtSession::setLayer(std::size_t layer) {
    layer_ = layer;
    emit layerChanged();
}

bool ArtSession::isHidden(const ArtLayer& layer) const {
    return hiddenLayers_.contains({document().selection().templateId, layer.name});
}

void ArtSession::setHidden(const ArtLayer& layer, bool hidden) {
    const std::pair key(document().selection().templateId, layer.name);
    if (hidden) {
        hiddenLayers_.insert(key);
    } else {
        hiddenLayers_.erase(key);
    }
    emit picturesChanged();
}

void ArtSession::setShowsMapArt(bool shows) {
    showsMapArt_ = shows;
    QSettings().setValue(mapArtKey, shows);
    emit picturesChanged();
}

void ArtSession::followProject() {
    const Project& project = document().committed();
    QStringList wanted;
    for (const Tileset& tileset : project.tilesets) {
        wanted << qtText(tileset.image) << QFileInfo(qtText(tileset.image)).path();
    }
    const QStringList watched = watcher_.files() + watcher_.directories();
    for (const QString& path : watched) {
        if (!wanted.contains(path)) {
            watcher_.removePath(path);
        }
    }
    for (const QString& path : wanted) {
        if (!watched.contains(path) && QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
    workbench_.setProblems("images", imageProblems(project));
    const auto isLost = [&](const ArtCell& cell) {
        return !cell.empty() && findTileset(project, cell.tileset) == nullptr;
    };
    if (stamp_.box().empty() || std::ranges::any_of(stamp_.cells(), isLost)) {
        setStamp(stampOf(builtInTileset().id, Box::at(firstStampTile)));
    }
}

void ArtSession::reloadImages() {
    sheets_.clear();
    mapViews_.clear();
    followProject();
    emit picturesChanged();
}

ArtView& ArtSession::mapView(const std::shared_ptr<const Generated>& shown, const FloorScene& scene,
                             const QWidget& canvas) {
    if (std::exchange(mapScene_, &scene) != &scene) {
        mapViews_.clear();
    }
    mapSource_ = shown;
    std::unique_ptr<ArtView>& view = mapViews_[&canvas];
    if (!view) {
        const Layout& layout = shown->outcome.layout;
        const auto floor = std::ranges::find(layout.floors, scene.floor().graph->id,
                                             [](const FloorLayout& each) { return each.graph->id; });
        view = std::make_unique<ArtView>(layout, static_cast<std::size_t>(floor - layout.floors.begin()),
                                         shown->outcome.dungeon.get(), sheets_);
    }
    return *view;
}

void ArtSession::dress(MapLayers& schematic, const std::shared_ptr<const Generated>& shown, QWidget& canvas) {
    connect(this, &ArtSession::picturesChanged, &canvas, qOverload<>(&QWidget::update), Qt::UniqueConnection);
    if (!showsMapArt_) {
        return;
    }
    schematic.front() = [this, shown, &canvas, plain = schematic.front()](QPainter& painter, const MapFrame& frame) {
        if (frame.viewport.scale < leastArtScale) {
            plain(painter, frame);
        } else if (!mapView(shown, frame.scene, canvas).paint(painter, frame.viewport, QDeadlineTimer(artFrameTime))) {
            canvas.update();
        }
    };
    std::fill(schematic.begin() + 1, schematic.end(), [](QPainter& /*painter*/, const MapFrame& /*frame*/) {});
}

} // namespace warren
