#pragma once

#include "core/sweep/sweep.h"
#include "editor/drawing/map_palette.h"

#include <QImage>

namespace warren {

/// A thumbnail of each of a range's first seeds, over its number and its result. It needs a QGuiApplication.
class ContactSheet {
public:
    static constexpr std::uint64_t mostSeeds = 1000;

    ContactSheet(const Project& project, SeedRange seeds, const MapPalette& palette);

    /// Any thread may ask.
    bool shows(Seed seed) const { return seed >= shown_.first && seed <= shown_.last; }
    /// The run must have its floors if the sheet shows it. One thread at a time.
    void add(const SeedRun& run);
    /// Leaves the sheet without it, since a copy would be large.
    QImage takeImage() { return std::move(image_); }

private:
    SeedRange shown_;
    MapPalette palette_;
    int columns_ = 1;
    QImage image_;
};

} // namespace warren
