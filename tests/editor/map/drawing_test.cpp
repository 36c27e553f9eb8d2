#include "core/art/sprites.h"
#include "core/pipeline/generator.h"
#include "editor/drawing/map_picture.h"
#include "editor/drawing/room_labels.h"
#include "editor/drawing/socket_symbols.h"
#include "editor/drawing/template_thumbnail.h"
#include "editor/host/samples.h"
#include "tests/support/builders.h"

#include <QPainter>
#include <QSvgRenderer>

#include <gtest/gtest.h>

namespace warren::test {
namespace {

Layout cryptLayout() {
    static const Layout layout = Generator(bundledSamples().front().project).layOut(Seed{1}).layout;
    return layout;
}

QImage paintedView(const FloorScene& scene, const QRect& pixels, double scale, const MapLayers& layers) {
    QImage image(pixels.size(), QImage::Format_RGB32);
    image.fill(MapPalette::light().background);
    QPainter painter(&image);
    paintFloor(painter, scene, {image.rect(), -pixels.topLeft(), scale}, MapPalette::light(), layers);
    return image;
}

QRect pixelsOf(const FloorScene& scene, int scale) {
    return Viewport{.scale = static_cast<double>(scale)}.toPixels(scene.bounds()).toRect();
}

TEST(Drawing, EveryTileIsPaintedAsWhatItIsAndOnlyUsedDoorsAreCut) {
    const Layout layout = cryptLayout();
    const FloorLayout& floor = layout.floors[0];
    std::map<Point, Tile> expected;
    for (const PlacedRoom& room : floor.rooms) {
        const Grid<Tile> tiles = closedTiles(*layout.catalogue, room.templateIndex, room.transform);
        for (const Point tile : tiles.box().points()) {
            if (tiles[tile] != Tile::Nothing) {
                expected[tile + room.origin] = tiles[tile];
            }
        }
    }
    for (const PlacedDoor& door : floor.doors) {
        expected[door.tiles.topLeft()] = Tile::Floor;
    }
    const FloorScene scene(layout, 0);
    const QImage image = paintedView(scene, pixelsOf(scene, 10), 10, {paintTileLayer});
    const MapPalette& palette = MapPalette::light();
    for (const auto& [tile, kind] : expected) {
        const Point pixel = (tile - scene.bounds().topLeft()) * 10 + Point{6, 6};
        const QColor colour = image.pixelColor(pixel.x, pixel.y);
        ASSERT_EQ(colour == palette.wall ? Tile::Wall : colour == palette.pit ? Tile::Pit : Tile::Floor, kind);
        ASSERT_NE(colour, palette.background);
    }
}

TEST(Drawing, ADoorIsCutThroughAThickWall) {
    RoomTemplate thick = withManualDoors(boxTemplate("thick", {6, 3}), {{{0, 1}, {0, 1}}});
    thick.tiles = tilesOf({"######", "###..#", "######"});
    thick.transforms = {Transform::Identity, Transform::Rot180};
    const FloorScene scene(Generator(projectOf({thick}, "a-b")).layOut(Seed{1}).layout, 0);
    for (const FloorScene::RoomEntry& room : scene.rooms()) {
        ASSERT_EQ(room.doorways.size(), 1U);
        EXPECT_EQ(room.doorways[0].cut.size(), QSizeF(3, 1));
    }
}

TEST(Drawing, PaintingOnlyWhatIsInViewChangesNoPixel) {
    const FloorScene scene(cryptLayout(), 0);
    const QRect all = pixelsOf(scene, 8);
    const MapLayers layers{paintTileLayer, highlightLayer(std::vector(20, true), &MapPalette::selection)};
    const QImage whole = paintedView(scene, all, 8, layers);
    for (int step = 1; step < 8; ++step) {
        const QRect part(all.width() * step / 10, all.height() * step / 10, 67, 53);
        EXPECT_EQ(paintedView(scene, part.translated(all.topLeft()), 8, layers), whole.copy(part)) << step;
    }
}

TEST(Drawing, TheStartAndTheGoalAreMarkedOnTheirTiles) {
    RoomTemplate pillared = boxTemplate("pillared", {7, 7});
    pillared.tiles = tilesOf({"#######", "#.....#", "#.###.#", "#.###.#", "#.###.#", "#.....#", "#######"});
    Project project = projectOf({pillared}, "a-b");
    project.floors[0].edit().rooms[0].role = RoomRole::Start;
    project.floors[0].edit().rooms[1].role = RoomRole::Goal;
    const Outcome outcome = Generator(project).generate(Seed{1});
    ASSERT_TRUE(outcome.dungeon);
    const Dungeon& dungeon = *outcome.dungeon;
    const FloorScene scene(outcome.layout, 0, &dungeon);
    const Viewport viewport{.scale = 20};
    for (std::size_t room = 0; const Point tile : {dungeon.floors[0].entry->at, endTileOf(dungeon, 0).value()}) {
        const RoomLabel label = labelOf(scene.rooms()[room], viewport, QFont());
        EXPECT_EQ(label.mark.center(), viewport.toPixels(Box::at(tile)).center());
        EXPECT_FALSE(label.mark.intersects(label.plate));
        EXPECT_EQ(pillared.tiles.at(tile - scene.floor().rooms[room++].origin), Tile::Floor);
    }
}

TEST(Drawing, ANameMakesWayForAFixture) {
    Project project = projectOf({boxTemplate("hall", {9, 9})}, "a-b");
    project.floors[0].edit().rooms[0].fixtures = {{.kind = FixtureKind::Loot}};
    const Outcome outcome = Generator(project).generate(Seed{1});
    ASSERT_TRUE(outcome.dungeon);
    FloorScene::RoomEntry room = FloorScene(outcome.layout, 0, outcome.dungeon.get()).rooms()[0];
    EXPECT_EQ(room.tokenTiles, std::vector{outcome.dungeon->fixtures.at(0).site.at});
    const Viewport viewport{.scale = 20};
    for (const Point tile : room.labelArea.points()) {
        room.tokenTiles = {tile};
        const QRectF plate = labelOf(room, viewport, QFont()).plate;
        EXPECT_FALSE(plate.intersects(grown(viewport.toPixels(Box::at(tile)), -1)));
        EXPECT_TRUE(viewport.toPixels(room.labelArea).contains(plate));
    }
    const Point middle = room.labelArea.topLeft() + Point{3, 3};
    room.labelArea = Box::at(middle).grown(1);
    room.tokenTiles = {middle};
    const Viewport distant{.scale = 6};
    const RoomLabel cramped = labelOf(room, distant, QFont());
    EXPECT_FALSE(cramped.lines.empty());
    EXPECT_FALSE(cramped.plate.intersects(distant.toPixels(Box::at(middle))));
}

TEST(Drawing, ASecretDoorInAPaintedRoomShowsThePaintedWall) {
    const ArtCell brick{TilesetId("castle"), {3, 2}};
    RoomTemplate painted = boxTemplate("painted", {5, 5});
    painted.transforms = {Transform::Identity};
    painted.art = {{.name = "walls", .role = ArtRole::Replace, .cells = Grid<ArtCell>({5, 5}, brick)}};
    Project project = projectOf({painted}, "a-b");
    project.tilesets = {{brick.tileset, "castle.png"}};
    project.floors[0].edit().connections[0].door = DoorKind::Secret;
    const Outcome outcome = Generator(project).generate(Seed{1});
    ASSERT_TRUE(outcome.dungeon);
    const ArtKit kit(project);
    const Sprite door = spritesOf(kit, *outcome.dungeon, 0).at(0);
    EXPECT_EQ(door.motif, Motif::SecretDoor);
    EXPECT_EQ(door.tile, kit.tileOf(brick));
}

TEST(Drawing, NamesStayInsideTheirRoomsAndApartAtEveryScale) {
    const FloorScene scene(cryptLayout(), 0);
    std::size_t shown = 0;
    for (const double scale : {0.5, 2.0, 3.7, 6.0, 9.5, 40.0}) {
        const Viewport viewport{.scale = scale};
        std::vector<QRectF> plates;
        for (std::size_t index = 0; index < scene.floor().graph->rooms.size(); ++index) {
            const RoomLabel label = labelOf(scene.rooms()[index], viewport, QFont());
            if (!label.lines.empty()) {
                EXPECT_TRUE(grown(viewport.toPixels(scene.rooms()[index].labelArea), 0.01).contains(label.plate));
                EXPECT_TRUE(
                    std::ranges::none_of(plates, [&](const QRectF& other) { return other.intersects(label.plate); }));
                plates.push_back(label.plate);
            }
        }
        EXPECT_GE(plates.size(), shown);
        shown = plates.size();
    }
    EXPECT_EQ(shown, 20U);
}

TEST(Drawing, TheSvgShowsWhatThePngDoes) {
    const PictureOptions options{.tileSize = 8, .layers = {paintTileLayer, paintDoorLayer}};
    const QImage png = pictureOf(cryptLayout(), options);
    QSvgRenderer svg(svgOf(cryptLayout(), options));
    ASSERT_EQ(svg.viewBox(), png.rect());
    QImage rendered(png.size(), png.format());
    QPainter painter(&rendered);
    svg.render(&painter);
    int differing = 0;
    for (const Point pixel : Box::of({png.width(), png.height()}).points()) {
        differing += qAbs(qGray(png.pixel(pixel.x, pixel.y)) - qGray(rendered.pixel(pixel.x, pixel.y))) > 40 ? 1 : 0;
    }
    EXPECT_LT(differing, png.width() * png.height() / 100);
}

TEST(Drawing, AHugePictureIsDrawnSmaller) {
    const QImage image = pictureOf(cryptLayout(), {.tileSize = 256, .layers = {}});
    EXPECT_LE(image.width() * image.height(), greatestPicturePixels);
    EXPECT_GT(image.width() * image.height(), greatestPicturePixels * 0.9);
}

TEST(Drawing, ALargeFloorGetsSmallerTilesUnlessASizeIsAskedFor) {
    const Layout layout = Generator(projectOf({boxTemplate("field", {150, 150})}, "a")).layOut(Seed{1}).layout;
    EXPECT_EQ(pictureOf(layout, {.layers = {}}).width() / 150, 12);
    EXPECT_EQ(pictureOf(layout, {.tileSize = 20, .layers = {}}).width() / 150, 20);
}

TEST(Drawing, AThumbnailTurnsItsDoorsWithTheRoom) {
    const Socket socket{SocketId("red"), {255, 0, 0}};
    const RoomTemplate drawn = withManualDoors(boxTemplate("box", {7, 7}), {{{2, 0}, {4, 0}, 1, socket.id}});
    const QImage image = templateThumbnail(drawn, Transform::Rot90, {socket}, MapPalette::light(), {72, 72});
    EXPECT_EQ(image.pixelColor(66, 26), QColor(Qt::red));
    EXPECT_EQ(image.pixelColor(26, 6), MapPalette::light().wall);
    EXPECT_EQ(templateThumbnail({}, Transform::Identity, {}, MapPalette::light(), {9, 9}).pixelColor(4, 4).alpha(), 0);
}

TEST(Drawing, SocketSymbolsAllDifferAtASmallSize) {
    std::vector<QImage> badges;
    for (std::size_t index = 0; index < keywords<SocketSymbol>.size(); ++index) {
        QImage badge(12, 12, QImage::Format_RGB32);
        badge.fill(Qt::white);
        QPainter painter(&badge);
        paintSocketBadge(painter, {.symbol = static_cast<SocketSymbol>(index)}, badge.rect());
        painter.end();
        EXPECT_EQ(std::ranges::count(badges, badge), 0);
        badges.push_back(badge);
    }
}

} // namespace
} // namespace warren::test
