#pragma once

#include "core/first_person/view.h"
#include "core/scenes/scenes.h"

#include <QImage>
#include <QObject>
#include <QThreadPool>

#include <map>

namespace warren {

/// A dungeon, made ready to be walked. It never changes, so worker threads share it.
struct WalkWorld {
    /// Blocks.
    WalkWorld(std::shared_ptr<const Dungeon> source, const Control& control);

    std::shared_ptr<const Dungeon> dungeon;
    Scenes scenes;
    ViewRenderer renderer;
};

/// The pictures of the scenes within the preload window, drawn on worker threads. It holds no others.
class ViewCache : public QObject {
    Q_OBJECT

public:
    /// One side of one scene.
    using Side = std::pair<std::uint32_t, Facing>;

    /// However wide the window is, the nearest scenes that fit in this are all that is kept.
    static constexpr qint64 mostBytes = qint64{512} << 20;

    ViewCache();
    ~ViewCache() override;

    /// Moves the window. Another state or size makes every picture stale, and the one that is `shown` is redone first.
    void follow(std::shared_ptr<const WalkWorld> world, Side shown, ViewState state, QSize size);
    void clear();

    /// Null until it has been drawn. A stale one serves until it is redone.
    QImage imageOf(Side side) const;
    /// Whether the whole window is drawn and up to date.
    bool isSettled() const;

signals:
    void drawn(std::uint32_t scene);

private:
    struct Entry {
        QImage image;
        /// The values of `edition_` for which it was drawn, and last asked for.
        std::uint64_t drawnFor = 0;
        std::uint64_t askedFor = 0;
    };

    void startJobs();
    void receive(const WalkWorld* world, Side side, std::uint64_t edition, QImage image);

    std::shared_ptr<const WalkWorld> world_;
    std::shared_ptr<const ViewState> state_;
    QSize size_;
    /// Goes up with each change of world, state or size.
    std::uint64_t edition_ = 0;
    std::map<Side, Entry> entries_;
    /// The keys of `entries_`, the most urgent first.
    std::vector<Side> order_;
    int running_ = 0;
    QThreadPool pool_;
};

} // namespace warren
