#include "core/art/art_faults.h"
#include "core/art/tiler.h"
#include "core/edit/art_edits.h"
#include "core/edit/template_content.h"
#include "core/edit/tile_painting.h"
#include "core/io/art_text.h"
#include "core/pipeline/generator.h"
#include "core/playtest/tile_map.h"
#include "tests/support/builders.h"

#include <gtest/gtest.h>

namespace warren::test {
namespace {

const TilesetId castle("castle");

/// Each cell shows the tile of its own coordinates, so that a tile on the map tells where it came from.
RoomTemplate paintedBox(const std::string& id, Size size) {
    RoomTemplate drawn = boxTemplate(id, size);
    drawn.transforms = {allTransforms.begin(), allTransforms.end()};
    drawn.art = {{.name = "ground", .role = ArtRole::Replace, .cells = stampOf(castle, drawn.tiles.box())}};
    return drawn;
}

Project paintedProject() {
    Project project = projectOf({paintedBox("painted", {7, 5}), boxTemplate("bare", {6, 6})}, "a-b-c-d-a c-e-f b-g");
    project.tilesets = {{castle, "castle.png"}};
    return project;
}

FloorLayout withRoomsReversed(FloorLayout floor) {
    const auto last = static_cast<std::uint32_t>(floor.rooms.size() - 1);
    std::ranges::reverse(floor.rooms);
    std::ranges::reverse(floor.doors);
    for (PlacedDoor& door : floor.doors) {
        door.fromRoom = last - door.fromRoom;
        door.toRoom = last - door.toRoom;
    }
    return floor;
}

TEST(FloorArt, KindsAreThoseThatThePartyWalksOnWhateverTheOrderOfTheRooms) {
    const Generator generator(paintedProject());
    const ArtKit kit(generator.project());
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Outcome outcome = generator.generate(Seed{seed});
        ASSERT_EQ(outcome.status, LayoutStatus::Found);
        const FloorLayout& floor = outcome.layout.floors[0];
        const FloorArt art = floorArt(kit, *outcome.layout.catalogue, floor);
        EXPECT_TRUE(art == floorArt(kit, *outcome.layout.catalogue, withRoomsReversed(floor))) << seed;
        const TileMap walked(*outcome.dungeon, 0);
        for (const Point cell : art.kinds.box().points()) {
            ASSERT_EQ(art.kinds[cell], walked.at(cell + art.bounds.topLeft()).tile);
            const ArtTile own = art.layers.back().name == "ground" ? art.layers.back().tiles[cell] : ArtTile{};
            const int drawn = !art.layers[0].tiles[cell].empty() + !art.layers[2].tiles[cell].empty() + !own.empty();
            EXPECT_EQ(drawn, art.kinds[cell] == Tile::Nothing ? 0 : 1);
            // A doorway shows the room's floor, and never its painted wall.
            if (!own.empty()) {
                EXPECT_EQ(Box::of({7, 5}).grown(-1).contains(Point{own.column, own.row}),
                          art.kinds[cell] == Tile::Floor);
            }
        }
    }
}

TEST(FloorArt, AWindowShowsWhatTheWholeFloorDoes) {
    const Outcome outcome = Generator(paintedProject()).generate(Seed{3});
    const ArtKit kit(outcome.layout.project());
    const Tiler tiler(kit, *outcome.layout.catalogue, outcome.layout.floors[0]);
    const FloorArt whole = tiler.artOf(tiler.bounds());
    const FloorArt part = tiler.artOf(tiler.bounds().grown(-3));
    for (std::size_t layer = 0; layer < whole.layers.size(); ++layer) {
        for (const Point cell : part.kinds.box().points()) {
            ASSERT_TRUE(part.layers[layer].tiles[cell] == whole.layers[layer].tiles.at(cell + Point{3, 3}));
        }
    }
}

TEST(FloorArt, ArtTurnsAlikeInALayoutAndInEditing) {
    Project project = paintedProject();
    project.templates[0].edit().art[0].cells[{1, 1}].transform = Transform::FlipX;
    const Catalogue catalogue(project);
    const ArtKit kit(project);
    for (const Transform transform : allTransforms) {
        const FloorArt placed = floorArt(kit, catalogue, {project.floors[0], {{.transform = transform}}});
        EXPECT_TRUE(placed == templateArt(kit, transformed(*project.templates[0], transform), {}));
        EXPECT_EQ(placed.layers.back().tiles[transformed(Point{2, 1}, transform, {7, 5})].transform, transform);
        EXPECT_EQ(transformOf(flipsOf(transform)), transform);
    }
    EXPECT_EQ(combined(Transform::FlipX, Transform::Rot90), Transform::Antitranspose);
    EXPECT_TRUE(flipsOf(Transform::Rot90) == (Flips{.horizontal = true, .diagonal = true}));
}

TEST(FloorArt, ASetsThemeOutranksItsFloors) {
    Project project = paintedProject();
    project.floors[0].edit().theme = ThemeId("moss");
    const FloorLayout floor{project.floors[0], {{}}};
    EXPECT_EQ(themeOf(project, floor, floor.rooms[0]), ThemeId("moss"));
    project.sets[0].theme = ThemeId("ember");
    EXPECT_EQ(themeOf(project, floor, floor.rooms[0]), ThemeId("ember"));
}

TEST(Themes, AnUnmappedSituationTakesTheNearestAndAnUnmappedMotifItsBases) {
    using enum Neighbour;
    Project project = paintedProject();
    ArtTheme own{.id = ThemeId("own"), .base = ThemeId("moss"), .shadows = false};
    mapThemeTile(own, Motif::Wall, sidesOf(South), {castle, {1, 0}}, false);
    mapThemeTile(own, Motif::Wall, {}, {castle, {2, 0}}, false);
    mapThemeTile(own, Motif::Floor, {}, {castle, {3, 0}}, false);
    project.themes = {own};
    const ArtKit kit(project);
    const Look& look = kit.lookOf(own.id);
    EXPECT_EQ(look.tileFor(Motif::Wall, sidesOf(North, South, East)).column, 1);
    EXPECT_EQ(look.tileFor(Motif::Wall, sidesOf(North)).column, 2);
    EXPECT_EQ(look.tileFor(Motif::Doorway, waysThrough(Facing::East)).column, 3);
    EXPECT_TRUE(look.tileFor(Motif::Pit) == kit.lookOf(ThemeId("moss")).tileFor(Motif::Pit));
    EXPECT_TRUE(look.tileFor(Motif::Shadow, sidesOf(North)).empty());
    EXPECT_EQ(situationsOf(Motif::Wall).size(), 47U);
}

TEST(ArtEdits, ArtShiftsWithTheRoomAndTravelsWithAPiece) {
    const Drawing drawing{paintedBox("painted", {7, 5})};
    const Drawing wider = reframed(drawing, {-2, -1, 6, 4});
    EXPECT_EQ(wider.room.art[0].cells.at({2, 1}).tile, (Point{0, 0}));
    EXPECT_TRUE(trimmed(wider) == drawing);
    EXPECT_EQ(erased(drawing, Box{5, 0, 6, 4}.points()).room.art[0].cells.width(), 5);
    const Drawing pasted = overlaid({boxTemplate("bare", {9, 9})}, pieceOf(drawing, {2, 2, 3, 3}));
    EXPECT_EQ(pasted.room.art.at(0).cells.at({3, 2}).tile, (Point{3, 2}));
    EXPECT_TRUE(pasted.room.art[0].cells.at({4, 2}).empty());
}

TEST(ArtEdits, RenamingAndDeletingFollowReferences) {
    Project project = addTheme(paintedProject()).project;
    project.floors[0].edit().theme = ThemeId("theme");
    project = renamePart(project, Subject::of(castle), "keep").value();
    project = renamePart(project, {SubjectKind::Theme, "theme"}, "mine").value();
    EXPECT_EQ(project.templates[0]->art[0].cells.at({1, 1}).tileset.text(), "keep");
    EXPECT_EQ(project.floors[0]->theme, ThemeId("mine"));
    EXPECT_FALSE(renamePart(project, {SubjectKind::Theme, "mine"}, "moss"));
    EXPECT_TRUE(artFaults(deletePart(deletePart(project, {SubjectKind::Tileset, "keep"}), {SubjectKind::Theme, "mine"}))
                    .empty());
    project.tilesets.clear();
    project.themes.clear();
    ASSERT_EQ(artFaults(project).size(), 2U);
    EXPECT_EQ(artFaults(project)[0].message,
              "Template 'painted' has tiles from the tileset 'keep', which does not exist.");
    EXPECT_EQ(Generator(project).generate(Seed{1}).status, LayoutStatus::Found);
}

TEST(ArtText, AFaultyCellIsNamed) {
    for (const char* word : {"3", "3,", "1:3,4", "3,4x", "-1,0", "3,4hd", "99999999999,0"}) {
        const auto layer = layerOf({.tilesets = {castle}, .rows = {". .", std::string(". ") + word}});
        ASSERT_FALSE(layer) << word;
        EXPECT_EQ(layer.error().row, 1U);
        EXPECT_TRUE(layer.error().cause.starts_with("cell 2 "));
    }
}

} // namespace
} // namespace warren::test
