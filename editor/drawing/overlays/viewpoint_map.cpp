#include "editor/drawing/overlays/viewpoint_map.h"

#include "core/play/buckets.h"
#include "core/problems/wording.h"
#include "editor/drawing/printable.h"

#include <QPainter>

namespace warren {
namespace {

using Loading = ViewpointMap::Loading;

/// In pixels a tile. Below it the numbers would cover each other, and dots stand for them.
constexpr double leastSceneNumberScale = 3.5;

ViewpointMap::Trail trailOf(const Scene& from, const Hotspot& hotspot, const Scene& to, Loading loading) {
    ViewpointMap::Trail trail{.corners = {from.viewpoint}, .loading = loading};
    Point here = hotspot.stand;
    std::optional<Facing> previous;
    for (const Facing facing : hotspot.passage) {
        if (std::exchange(previous, facing) != facing) {
            trail.corners.push_back(here);
        }
        here = here + stepTowards(facing);
    }
    trail.corners.insert(trail.corners.end(), {here, to.viewpoint});
    for (const Point corner : trail.corners) {
        trail.bounds = united(trail.bounds, Box::at(corner));
    }
    return trail;
}

QPen penOfMove(Loading loading, const MapPalette& palette, double scale) {
    const QColor colour = loading == Loading::OutsideWindow   ? palette.fault
                          : loading == Loading::OtherLocation ? QColor(0xf0a020)
                                                              : QColor(0x5b9dff);
    return {colour, loading == Loading::Preloaded || scale < 2 ? 1.0 : 3.0};
}

/// Those that follow one another differ clearly.
QColor locationColour(std::uint32_t location) {
    constexpr std::array hues{215, 130, 280, 175, 315, 70};
    return QColor::fromHsv(hues.at(location % hues.size()), 130, 245);
}

QRectF dotOfScene(QPointF centre, const Viewport& viewport) {
    return squareAround(centre, 2 * std::max(viewport.scale, 1.0));
}

auto scenesOnFloor(const Scenes& scenes, std::uint32_t floor) {
    return std::ranges::equal_range(scenes.scenes, floor, {}, &Scene::floor);
}

} // namespace

ViewpointMap::ViewpointMap(const Dungeon& dungeon, const Control& control)
    : scenes(scenesOf(dungeon, control)), floors(dungeon.floors.size()) {
    for (const std::uint32_t index : indexesOf(scenes.scenes)) {
        const Scene& from = scenes.scenes[index];
        for (const Hotspot& hotspot : from.hotspots) {
            if (hotspot.target == none) {
                continue;
            }
            const Scene& to = scenes.scenes[hotspot.target];
            const Loading loading = scenes.preloads(index, hotspot.target) ? Loading::Preloaded
                                    : from.location == to.location         ? Loading::OutsideWindow
                                                                           : Loading::OtherLocation;
            ++floors[from.floor].counts.at(static_cast<std::size_t>(loading));
            const bool isTheWayBack =
                hotspot.target < index && std::ranges::contains(to.hotspots, index, &Hotspot::target);
            if (to.floor == from.floor && !isTheWayBack) {
                floors[from.floor].trails.push_back(trailOf(from, hotspot, to, loading));
            }
        }
    }
}

void paintViewpointMap(QPainter& painter, const MapFrame& frame, const ViewpointMap& map, std::uint32_t floor) {
    const Viewport& viewport = frame.viewport;
    const Box near = viewport.visibleTiles().grown(1 + static_cast<int>(20 / viewport.scale));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Loading loading : {Loading::Preloaded, Loading::OtherLocation, Loading::OutsideWindow}) {
        QList<QLineF> lines;
        for (const ViewpointMap::Trail& trail : map.floors[floor].trails) {
            if (trail.loading == loading && !intersection(trail.bounds, near).empty()) {
                for (std::size_t corner = 1; corner < trail.corners.size(); ++corner) {
                    lines.emplace_back(viewport.middleOf(trail.corners[corner - 1]),
                                       viewport.middleOf(trail.corners[corner]));
                }
            }
        }
        painter.setPen(penOfMove(loading, frame.palette, viewport.scale));
        painter.drawLines(lines);
    }
    for (const Scene& scene : scenesOnFloor(map.scenes, floor)) {
        if (!near.contains(scene.viewpoint)) {
            continue;
        }
        const QPointF centre = viewport.middleOf(scene.viewpoint);
        if (viewport.scale >= leastSceneNumberScale) {
            paintNumber(painter, centre, static_cast<std::size_t>(scene.number), locationColour(scene.location),
                        frame.palette);
        } else {
            painter.fillRect(dotOfScene(centre, viewport), locationColour(scene.location));
        }
    }
    painter.restore();
}

std::vector<QRectF> numberAreasIn(const ViewpointMap& map, std::uint32_t floor, std::uint32_t room,
                                  const Viewport& viewport) {
    std::vector<QRectF> areas;
    for (const Scene& scene : std::ranges::equal_range(scenesOnFloor(map.scenes, floor), room, {}, &Scene::room)) {
        const QPointF centre = viewport.middleOf(scene.viewpoint);
        areas.push_back(viewport.scale >= leastSceneNumberScale
                            ? areaOfNumber(centre, static_cast<std::size_t>(scene.number))
                            : dotOfScene(centre, viewport));
    }
    return areas;
}

void addSceneEntries(Legend& legend, const ViewpointMap& map, std::optional<std::size_t> floor) {
    std::array<std::size_t, 3> counts{};
    for (const std::uint32_t index : indexesOf(map.floors)) {
        for (const std::uint32_t loading : indexesOf(counts)) {
            counts.at(loading) += floor.value_or(index) == index ? map.floors[index].counts.at(loading) : 0;
        }
    }
    std::vector<std::uint32_t> locations;
    std::size_t scenes = 0;
    for (const std::uint32_t index : indexesOf(map.scenes.locations)) {
        if (const Location& location = map.scenes.locations[index]; floor.value_or(location.floor) == location.floor) {
            locations.push_back(index);
            scenes += location.scenes.size();
        }
    }
    if (locations.empty()) {
        return;
    }
    const std::string where = locations.size() > 1 ? " in " + counted(locations.size(), "location") : "";
    legend.entries.push_back(
        {QString::fromStdString(counted(scenes, "scene") + where),
         [first = locations.front()](QPainter& painter, const QRectF& area, const MapPalette& palette) {
             paintNumber(painter, area.center(), 1, locationColour(first), palette);
         }});
    const auto addMoves = [&](Loading loading, const std::string& words) {
        const std::size_t count = counts.at(static_cast<std::size_t>(loading));
        if (count > 0 || loading == Loading::OutsideWindow) {
            legend.entries.push_back(
                {QString::fromStdString(counted(count, "move") + words),
                 [loading](QPainter& painter, const QRectF& area, const MapPalette& palette) {
                     painter.setPen(penOfMove(loading, palette, area.width()));
                     painter.drawLine(QLineF(area.left() + 1, area.center().y(), area.right() - 1, area.center().y()));
                 }});
        }
    };
    addMoves(Loading::Preloaded, " preloaded");
    addMoves(Loading::OutsideWindow, " would wait for loading");
    addMoves(Loading::OtherLocation, " would load another location");
}

QString titleOf(const Dungeon& dungeon, const Scene& scene) {
    const bool isCorridor = dungeon.layout.floors[scene.floor].rooms[scene.room].isCorridor;
    return printable(isCorridor ? fmt::format("Scene {}, in a corridor", scene.number)
                                : fmt::format("Scene {}, in '{}'", scene.number, roomNameOf(dungeon, scene)));
}

QString describeViewpoint(const Dungeon& dungeon, const ViewpointMap& map, std::uint32_t floor, QPointF at,
                          double scale) {
    constexpr double markRadius = 8;
    const auto distanceTo = [&](const Scene& scene) {
        return QLineF(areaOf(Box::at(scene.viewpoint)).center(), at).length();
    };
    const auto onFloor = scenesOnFloor(map.scenes, floor);
    const auto scene = std::ranges::min_element(onFloor, {}, distanceTo);
    if (scene == onFloor.end() || distanceTo(*scene) > std::max(0.5, markRadius / scale)) {
        return {};
    }
    const auto index = static_cast<std::uint32_t>(scene - map.scenes.scenes.begin());
    std::string waits;
    for (const Hotspot& hotspot : scene->hotspots) {
        if (hotspot.target != none && !map.scenes.preloads(index, hotspot.target)) {
            const Scene& target = map.scenes.scenes[hotspot.target];
            waits += (waits.empty() ? " Not preloaded from here: " : ", ") +
                     (target.location == scene->location ? "" : map.scenes.locations[target.location].name + ' ') +
                     "scene " + std::to_string(target.number);
        }
    }
    return titleOf(dungeon, *scene) +
           QString::fromStdString(". Its file is " + map.scenes.locations[scene->location].name + '/' + scene->name +
                                  '.' + (waits.empty() ? "" : waits + '.'));
}

} // namespace warren
