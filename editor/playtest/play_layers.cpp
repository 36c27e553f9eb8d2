#include "editor/playtest/play_layers.h"

#include "core/art/sprites.h"
#include "editor/drawing/overlays/gate_painter.h"
#include "editor/drawing/tile_fill.h"

#include <QPainter>

#include <deque>

namespace warren {
namespace {

/// What stands on a tile is smaller than the tile, so that a plate's colour shows round it.
constexpr double standingShare = 0.76;
/// In pixels a tile. Below it sprites cannot be read, and the schematic is drawn.
constexpr double leastPlayArtScale = 8;

class PlayedFloorPainter {
public:
    PlayedFloorPainter(QPainter& painter, const MapFrame& frame, const Playtest& playtest, bool hasFog)
        : painter_(painter), frame_(frame), playtest_(playtest), dungeon_(playtest.dungeon()),
          floor_(playtest.game().party.floor), hasFog_(hasFog), near_(frame.viewport.visibleTiles().grown(2)),
          side_(glyphSideAt(frame.viewport.scale)), fixed_(painter, frame.palette, side_),
          standing_(painter, frame.palette, side_ * standingShare) {
        std::erase_if(frame_.rooms, [this](std::uint32_t room) { return !isKnown(room); });
        for (const PlacedDoor& door : frame.scene.floor().doors) {
            if (door.isGate && gapBetween(door.tiles, near_) <= 0 && (isKnown(door.fromRoom) || isKnown(door.toRoom))) {
                gates_.push_back(dungeon_.floors[floor_].firstGate + door.connection);
            }
        }
    }

    void paint(QPointF party) {
        paintGround();
        paintNames();
        paintLamplight(party);
        if (frame_.viewport.scale >= leastGlyphScale) {
            paintGates();
            paintStairs();
            paintFixtures();
            paintMonsters();
        }
        paintParty(party);
    }

    void paint(QPointF party, ArtView& art) {
        painter_.save();
        if (hasFog_) {
            painter_.setClipRegion(knownPixels(), Qt::IntersectClip);
        }
        art.paint(painter_, frame_.viewport);
        painter_.restore();
        paintLamplight(party);
        paintSprites(art);
        for (const std::uint32_t gate : gates_) {
            if (!playtest_.isDisguised(gate)) {
                paintWayOver(standing_, frame_.viewport, dungeon_, gate);
            }
        }
        forEachMonsterInSight(
            [&](const PlacedFixture& monster, Point at) { paintMotif(art, motifOf(dungeon_, monster), at); });
        paintParty(party);
    }

private:
    void forEachMonsterInSight(const std::function<void(const PlacedFixture&, Point)>& visit) const {
        for (const std::uint32_t monster : indexesOf(playtest_.monsters())) {
            if (const Position place = playtest_.game().monsters[monster];
                place.floor == floor_ && isInSight(place.at)) {
                visit(dungeon_.fixtures[playtest_.monsters()[monster]], place.at);
            }
        }
    }

    QRegion knownPixels() const {
        QRegion known;
        for (const std::uint32_t room : frame_.rooms) {
            const Point origin = frame_.scene.floor().rooms[room].origin;
            for (const QRectF& part : frame_.scene.rooms()[room].geometry->body) {
                known +=
                    (frame_.viewport.toPixels(part.translated(origin.x, origin.y)) & frame_.viewport.pixels).toRect();
            }
        }
        return known;
    }

    void paintMotif(ArtView& art, Motif motif, Point at, Sides sides = {}, std::uint32_t room = none) {
        room = room != none ? room : playtest_.tiles(floor_).at(at).room;
        art.paintSprite(painter_, frame_.viewport,
                        lookOf(art.kit(), dungeon_.layout, floor_, room).tileFor(motif, sides, at),
                        QPointF(at.x, at.y));
    }

    /// A door's or a fixture's motif now, or none if it is not to be seen.
    std::optional<Motif> motifNow(const Sprite& sprite) const {
        if (sprite.gate != none) {
            if (!std::ranges::contains(gates_, sprite.gate)) {
                return std::nullopt;
            }
            if (playtest_.isDisguised(sprite.gate)) {
                return sprite.motif;
            }
            return playtest_.isOpen(sprite.gate)              ? Motif::OpenDoor
                   : dungeon_.gates[sprite.gate].beginsOpen() ? Motif::ShutDoor
                                                              : sprite.motif;
        }
        if (sprite.fixture == none) {
            return sprite.motif != Motif::Party && isInSight(sprite.at) ? std::optional(sprite.motif) : std::nullopt;
        }
        return isVisible(sprite.fixture) ? std::optional(motifOf(dungeon_, dungeon_.fixtures[sprite.fixture],
                                                                 playtest_.looksUsed(sprite.fixture)))
                                         : std::nullopt;
    }

    void paintSprites(ArtView& art) {
        for (const Sprite& sprite : art.sprites()) {
            const std::optional<Motif> motif = near_.contains(sprite.at) ? motifNow(sprite) : std::nullopt;
            if (motif == sprite.motif) {
                art.paintSprite(painter_, frame_.viewport, sprite.tile, QPointF(sprite.at.x, sprite.at.y));
            } else if (motif && sprite.gate != none) {
                const PlacedDoor& door = dungeon_.doorOf(sprite.gate);
                paintMotif(art, *motif, sprite.at, waysThrough(door.facing), door.fromRoom);
            } else if (motif) {
                const std::uint32_t room = dungeon_.regions[dungeon_.fixtures[sprite.fixture].region].room;
                paintMotif(art, *motif, sprite.at, {}, room);
                if (isWeighed(sprite.fixture)) {
                    paintMotif(art, Motif::HeavyItem, sprite.at, {}, room);
                }
            }
        }
    }

    bool isVisible(std::uint32_t index) const {
        const PlacedFixture& fixture = dungeon_.fixtures[index];
        const Region& region = dungeon_.regions[fixture.region];
        return region.floor == floor_ && near_.contains(fixture.site.at) && isKnown(region.room) &&
               fixture.what.kind != FixtureKind::Monster && playtest_.isShown(index);
    }

    bool isWeighed(std::uint32_t index) const {
        return dungeon_.fixtures[index].isPlate(PlateMode::Hold) &&
               playtest_.rules().isUsed(playtest_.game().state, index);
    }

    bool isKnown(std::uint32_t room) const { return !hasFog_ || playtest_.hasSeen(floor_, room); }
    bool isInSight(Point tile) const { return near_.contains(tile) && isKnown(playtest_.tiles(floor_).at(tile).room); }
    QPointF middle(Point tile) const { return frame_.viewport.middleOf(tile); }

    /// A secret door is left uncut, or its jambs would give it away.
    void paintGround() {
        std::multimap<std::uint32_t, QRectF> secrets;
        for (const std::uint32_t gate : gates_) {
            if (const PlacedDoor& door = dungeon_.doorOf(gate); playtest_.isDisguised(gate)) {
                secrets.insert({{door.fromRoom, areaOf(door.tiles)}, {door.toRoom, areaOf(door.tiles)}});
            }
        }
        std::deque<std::vector<Doorway>> kept;
        std::vector<RoomToPaint> rooms;
        rooms.reserve(frame_.rooms.size());
        for (const std::uint32_t index : frame_.rooms) {
            const FloorScene::RoomEntry& room = frame_.scene.rooms()[index];
            std::vector<Doorway>& doorways = kept.emplace_back(room.doorways);
            for (auto [secret, end] = secrets.equal_range(index); secret != end; ++secret) {
                std::erase_if(doorways,
                              [&door = secret->second](const Doorway& way) { return way.cut.intersects(door); });
            }
            rooms.push_back({room.geometry.get(), frame_.scene.floor().rooms[index].origin,
                             floorColourOf(frame_, index), doorways});
        }
        paintRooms(painter_, frame_.viewport, frame_.palette, rooms);
    }

    /// The party's own room is named in the corner instead, which leaves its floor clear.
    void paintNames() {
        MapFrame others = frame_;
        std::erase(others.rooms, playtest_.tiles(floor_).at(playtest_.game().party.at).room);
        painter_.save();
        paintLabelLayer(painter_, others);
        painter_.restore();
    }

    void paintGates() {
        for (const std::uint32_t gate : gates_) {
            if (playtest_.isDisguised(gate)) {
                continue;
            }
            const bool isOpen = playtest_.isOpen(gate);
            paintGate(painter_, fixed_, frame_, dungeon_, gate, isOpen ? GateState::Open : GateState::Marked);
            // A door that began open has no mark of its own for being locked.
            if (const Box tiles = dungeon_.doorOf(gate).tiles; !isOpen && dungeon_.gates[gate].beginsOpen()) {
                TileFill(painter_, frame_.viewport).add(areaOf(tiles), QColor(glyph_colours::iron));
                fixed_.stamp({Emblem::ShutDoor}, frame_.viewport.middleOf(tiles));
            }
        }
    }

    void paintStairs() {
        const DungeonFloor& ground = dungeon_.floors[floor_];
        if (floor_ > 0 && isInSight(ground.entry->at)) {
            fixed_.stamp({Emblem::StairsUp}, middle(ground.entry->at));
        }
        if (ground.stairs && isInSight(ground.stairs->at)) {
            fixed_.stamp({Emblem::StairsDown}, middle(ground.stairs->at));
        }
    }

    void paintFixtures() {
        const PlayState& state = playtest_.game().state;
        for (const std::uint32_t index : indexesOf(dungeon_.fixtures)) {
            const PlacedFixture& fixture = dungeon_.fixtures[index];
            if (!isVisible(index)) {
                continue;
            }
            Glyph glyph = fixtureGlyph(fixture.what, dungeon_.items, playtest_.looksUsed(index));
            glyph.isDashed = false;
            QPointF centre = middle(fixture.site.at);
            if (fixture.site.facing) {
                // Two rooms may share the wall, so it leans towards the one from which it is used.
                centre += (middle(fixture.site.stand()) - centre) * 0.2;
            }
            fixed_.stamp(glyph, centre);
            if (isWeighed(index)) {
                standing_.stamp(itemGlyph(dungeon_.items, playtest_.rules().weightOn(state, index)), centre);
            }
        }
    }

    void paintMonsters() {
        forEachMonsterInSight([this](const PlacedFixture& monster, Point at) {
            standing_.stamp(fixtureGlyph(monster.what, dungeon_.items), middle(at));
        });
    }

    /// Saves the painter, and makes it one unit to a glyph, with the party at the origin and facing up.
    void enterPartysFrame(QPointF centre) {
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.translate(frame_.viewport.origin + centre * frame_.viewport.scale);
        const double size = std::max(side_, 17.0);
        painter_.scale(size, size);
        painter_.rotate(90 * static_cast<int>(playtest_.game().facing));
    }

    /// Under the fixtures, whose colours carry meaning.
    void paintLamplight(QPointF centre) {
        enterPartysFrame(centre);
        constexpr double reach = 1.7;
        QRadialGradient lamp({0, 0}, reach);
        lamp.setStops({{0, withAlpha(frame_.palette.goal, 0.55F)}, {1, withAlpha(frame_.palette.goal, 0)}});
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(lamp);
        painter_.drawPie(QRectF(-reach, -reach, 2 * reach, 2 * reach), 55 * 16, 70 * 16);
        painter_.restore();
    }

    void paintParty(QPointF centre) {
        const MapPalette& palette = frame_.palette;
        enterPartysFrame(centre);
        if (playtest_.game().isLuring) {
            painter_.setPen(QPen(palette.fault, 0.07, Qt::DotLine));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(QPointF(), 0.68, 0.68);
        }
        // No glyph has this outline, so the party is never mistaken for one.
        painter_.setPen(QPen(palette.ink, 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.setBrush(Qt::white);
        painter_.drawPolygon(QPolygonF({{0, -0.48}, {0.4, 0.42}, {0, 0.2}, {-0.4, 0.42}}));
        painter_.restore();
    }

    QPainter& painter_;
    /// Less the rooms in the fog.
    MapFrame frame_;
    const Playtest& playtest_;
    const Dungeon& dungeon_;
    std::uint32_t floor_;
    bool hasFog_;
    Box near_;
    double side_;
    GlyphStamp fixed_;
    GlyphStamp standing_;
    /// Those in sight.
    std::vector<std::uint32_t> gates_;
};

} // namespace

MapLayer playLayer(const Playtest& playtest, bool hasFog, QPointF party, ArtView* art) {
    return [&playtest, hasFog, party, art](QPainter& painter, const MapFrame& frame) {
        PlayedFloorPainter floor(painter, frame, playtest, hasFog);
        if (art != nullptr && frame.viewport.scale >= leastPlayArtScale) {
            floor.paint(party, *art);
        } else {
            floor.paint(party);
        }
    };
}

} // namespace warren
