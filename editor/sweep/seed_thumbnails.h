#pragma once

#include "core/pipeline/generator.h"
#include "editor/drawing/map_palette.h"
#include "editor/generation/latest_job.h"

#include <QCache>
#include <QImage>

namespace warren {

/// Pictures of seeds, drawn off the GUI thread when they are wanted and forgotten when they take too much memory.
class SeedThumbnails : public QObject {
    Q_OBJECT

public:
    struct Look {
        const MapPalette* palette = &MapPalette::dark();
        QSize size;
        double pixelRatio = 1;

        friend bool operator==(const Look&, const Look&) = default;
    };

    SeedThumbnails();

    void clear();
    void setGenerator(Generator generator) { generator_ = std::move(generator); }
    /// Another look forgets the pictures.
    void setLook(const Look& look);
    /// Saves laying its seed out again, for as long as there is room.
    void keep(Layout layout);

    /// Null until it is drawn. Good until the next event.
    const QImage* find(Seed seed) const { return images_.object(static_cast<quint64>(seed)); }
    /// Replaces the seeds that are waiting to be drawn.
    void want(std::vector<Seed> seeds);

signals:
    void drawn();

private:
    void drawWanted();

    std::optional<Generator> generator_;
    Look look_;
    QCache<quint64, QImage> images_;
    QCache<quint64, Layout> layouts_;
    std::vector<Seed> wanted_;
    /// The first of the seeds being drawn.
    std::optional<Seed> inHand_;
    LatestJob job_;
};

} // namespace warren
