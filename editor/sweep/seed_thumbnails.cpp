#include "editor/sweep/seed_thumbnails.h"

#include "core/sweep/stopwatch.h"
#include "editor/drawing/floor_thumbnail.h"

namespace warren {
namespace {

constexpr qsizetype mostThumbnailBytes = qsizetype{48} << 20;
constexpr qsizetype mostRoomsKept = 100'000;
/// Pictures come back in batches that take about half a frame.
constexpr double thumbnailBatchMilliseconds = 8;

using DrawnSeeds = std::vector<std::pair<Seed, QImage>>;

struct ThumbnailBatch {
    Generator generator;
    SeedThumbnails::Look look;
    /// Those with no catalogue are yet to be laid out.
    std::vector<Layout> layouts;

    DrawnSeeds operator()(Control control) const {
        control.seeksProof = false;
        const Stopwatch stopwatch;
        DrawnSeeds drawn;
        for (const Layout& layout : layouts) {
            drawn.emplace_back(layout.seed,
                               floorThumbnail(layout.catalogue ? layout : generator.layOut(layout.seed, control).layout,
                                              *look.palette, look.size, look.pixelRatio));
            if (stopwatch.milliseconds() > thumbnailBatchMilliseconds || control.isCancelled()) {
                break;
            }
        }
        return drawn;
    }
};

} // namespace

SeedThumbnails::SeedThumbnails() : images_(mostThumbnailBytes), layouts_(mostRoomsKept) {}

void SeedThumbnails::clear() {
    generator_.reset();
    layouts_.clear();
    images_.clear();
    want({});
}

void SeedThumbnails::setLook(const Look& look) {
    if (std::exchange(look_, look) != look) {
        images_.clear();
        want({});
    }
}

void SeedThumbnails::keep(Layout layout) {
    qsizetype rooms = 1;
    for (const FloorLayout& floor : layout.floors) {
        rooms += std::ssize(floor.graph->rooms);
    }
    const auto key = static_cast<quint64>(layout.seed);
    layouts_.insert(key, new Layout(std::move(layout)), rooms);
}

void SeedThumbnails::want(std::vector<Seed> seeds) {
    wanted_ = std::move(seeds);
    if (!inHand_ || !std::ranges::contains(wanted_, *inHand_)) {
        drawWanted();
    }
}

void SeedThumbnails::drawWanted() {
    job_.cancel();
    inHand_.reset();
    if (wanted_.empty() || !generator_) {
        return;
    }
    ThumbnailBatch batch{*generator_, look_};
    for (const Seed seed : wanted_) {
        const Layout* kept = layouts_.object(static_cast<quint64>(seed));
        batch.layouts.push_back(kept != nullptr ? *kept : Layout{.seed = seed});
    }
    inHand_ = wanted_.front();
    job_.start(std::move(batch), [this](const DrawnSeeds& pictures) {
        // With none, the work threw, and would again.
        if (pictures.empty()) {
            return;
        }
        for (const auto& [seed, image] : pictures) {
            images_.insert(static_cast<quint64>(seed), new QImage(image), image.sizeInBytes());
            std::erase(wanted_, seed);
        }
        drawWanted();
        emit drawn();
    });
}

} // namespace warren
