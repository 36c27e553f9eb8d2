#include "editor/walk/view_cache.h"

#include "core/first_person/hotspot_boxes.h"
#include "editor/pixels/view_pixels.h"

#include <QThread>

namespace warren {
namespace {

/// The scene itself, then those that it preloads, the nearest in number first.
std::vector<std::uint32_t> preloadWindowOf(const Scenes& scenes, std::uint32_t scene) {
    std::vector<std::uint32_t> window;
    std::ranges::copy_if(scenes.locations[scenes.scenes[scene].location].scenes, std::back_inserter(window),
                         [&](std::uint32_t other) { return scenes.preloads(scene, other); });
    std::ranges::stable_sort(window, {}, [&](std::uint32_t other) {
        return std::abs(scenes.scenes[other].number - scenes.scenes[scene].number);
    });
    return window;
}

} // namespace

WalkWorld::WalkWorld(std::shared_ptr<const Dungeon> source, const Control& control)
    : dungeon(std::move(source)), scenes(scenesOf(*dungeon, control)),
      renderer(*dungeon, viewSheetsOf(loadSheets(ArtKit(dungeon->layout.project())))) {}

ViewCache::ViewCache() {
    pool_.setMaxThreadCount(std::clamp(QThread::idealThreadCount(), 1, 4));
}

ViewCache::~ViewCache() {
    pool_.waitForDone();
}

void ViewCache::follow(std::shared_ptr<const WalkWorld> world, Side shown, ViewState state, QSize size) {
    if (world != world_) {
        clear();
        world_ = std::move(world);
    }
    if (!state_ || *state_ != state || size != size_) {
        state_ = std::make_shared<const ViewState>(std::move(state));
        size_ = size;
        ++edition_;
    }
    std::vector<std::uint32_t> window = preloadWindowOf(world_->scenes, shown.first);
    const qint64 sceneBytes = qint64{size.width()} * size.height() * qint64{sizeof(Pixel) * allFacings.size()};
    window.resize(static_cast<std::size_t>(std::clamp<qint64>(mostBytes / sceneBytes, 1, std::ssize(window))));
    order_ = {shown};
    for (const std::uint32_t scene : window) {
        for (const Facing facing : allFacings) {
            if (const Side side{scene, facing}; side != shown) {
                order_.push_back(side);
            }
        }
    }
    std::map<Side, Entry> kept;
    for (const Side& side : order_) {
        kept[side] = std::move(entries_[side]);
    }
    entries_ = std::move(kept);
    startJobs();
}

void ViewCache::clear() {
    world_.reset();
    state_.reset();
    entries_.clear();
    order_.clear();
}

void ViewCache::startJobs() {
    // No more are queued than can run, so that the next to start is always the most urgent now.
    for (auto side = order_.begin(); side != order_.end() && running_ < pool_.maxThreadCount(); ++side) {
        if (std::exchange(entries_.at(*side).askedFor, edition_) == edition_) {
            continue;
        }
        ++running_;
        pool_.start([this, world = world_, state = state_, size = size_, edition = edition_, side = *side] {
            QImage image;
            try {
                const Camera camera = cameraOf(world->scenes.scenes[side.first], side.second);
                image = warren::imageOf(world->renderer.render(camera, *state, {size.width(), size.height()}), true);
            } catch (const std::exception& error) {
                qWarning("A view could not be drawn: %s", error.what());
            }
            QMetaObject::invokeMethod(
                this, [this, world, side, edition, image] { receive(world.get(), side, edition, image); });
        });
    }
}

void ViewCache::receive(const WalkWorld* world, Side side, std::uint64_t edition, QImage image) {
    --running_;
    const auto entry = entries_.find(side);
    if (world == world_.get() && entry != entries_.end() && edition > entry->second.drawnFor) {
        entry->second.image = std::move(image);
        entry->second.drawnFor = edition;
        emit drawn(side.first);
    }
    startJobs();
}

QImage ViewCache::imageOf(Side side) const {
    const auto entry = entries_.find(side);
    return entry != entries_.end() ? entry->second.image : QImage();
}

bool ViewCache::isSettled() const {
    return world_ &&
           std::ranges::all_of(entries_, [this](const auto& each) { return each.second.drawnFor == edition_; });
}

} // namespace warren
