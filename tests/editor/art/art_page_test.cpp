#include "core/art/built_in.h"
#include "core/edit/art_edits.h"
#include "editor/generation/generation_controller.h"
#include "editor/host/files.h"
#include "editor/pixels/art_painter.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/builders.h"

#include <QDir>
#include <QListWidget>
#include <QTest>

namespace warren::test {
namespace {

class ArtPage : public EditorTest {
protected:
    ArtPage() { open(projectOf({boxTemplate("box", {7, 6})}, "a-b")); }

    /// Four by two tiles of 16 pixels, in one colour.
    QString saveSheet(const QString& name) {
        QImage image(64, 32, QImage::Format_ARGB32);
        image.fill(QColor(200, 30, 90));
        EXPECT_TRUE(image.save(scratchPath(name)));
        return scratchPath(name);
    }
    void addSheet() {
        answer({saveSheet("castle.png")});
        trigger("project.new.tileset");
    }
    ArtCell artAt(Point cell) { return project().templates[0]->art.at(0).cells.at(cell); }
};

TEST_F(ArtPage, AStampOfSeveralTilesIsTurnedPaintedPickedAndErased) {
    addSheet();
    document().select({});
    Canvas& canvas = showPage(pages::art);
    drag(widget<Canvas>("art.palette"), {{20, 8}, {40, 8}});
    pressKeys("Z");
    click(canvas, centreOf({2, 2}));
    EXPECT_TRUE(artAt({2, 2}) == (ArtCell{TilesetId("castle"), {1, 0}, Transform::Rot90}));
    EXPECT_EQ(artAt({2, 3}).tile, (Point{2, 0}));

    click(canvas, centreOf({2, 3}), {.modifiers = Qt::AltModifier});
    pressKeys("F");
    click(canvas, centreOf({4, 4}));
    EXPECT_TRUE(artAt({1, 1}) == artAt({2, 3}));
    EXPECT_EQ(artAt({2, 2}).tile, (Point{1, 0}));
    EXPECT_TRUE(artAt({0, 0}).empty());

    pressKeys("E");
    drag(canvas, {centreOf({1, 1}), centreOf({3, 1})});
    EXPECT_TRUE(artAt({2, 1}).empty());
    document().undo();
    EXPECT_FALSE(artAt({2, 1}).empty());
}

TEST_F(ArtPage, AHiddenLayerIsNeitherShownNorPaintedAndStaysInTheProject) {
    Canvas& canvas = showPage(pages::art);
    const auto pictureOfCell = [&] {
        const QPoint middle = canvas.toScreen().map(centreOf({2, 2})).toPoint();
        return canvas.grab(QRect(middle - QPoint(6, 6), QSize(12, 12))).toImage();
    };
    click(canvas, centreOf({2, 2}));
    click(canvas, centreOf({5, 4}));
    const QImage painted = pictureOfCell();
    const Project before = project();
    QListWidgetItem* row = widget<QListWidget>("art.layers").item(0);
    row->setCheckState(Qt::Unchecked);
    EXPECT_NE(pictureOfCell(), painted);
    click(canvas, centreOf({4, 4}));
    EXPECT_TRUE(project() == before);
    row->setCheckState(Qt::Checked);
    EXPECT_EQ(pictureOfCell(), painted);
}

TEST_F(ArtPage, AThemeMappedByClickingShowsOnTheMap) {
    addSheet();
    trigger("project.new.theme");
    click(widget<Canvas>("art.palette"), {56, 24});
    click(showPage(pages::art), centreOf({7, 1}));
    ASSERT_EQ(project().themes[0]->tiles.size(), 1U);
    EXPECT_TRUE(project().themes[0]->tiles[0] == (ThemeTile{Motif::Floor, {}, TilesetId("castle"), {3, 1}}));

    document().select({});
    Canvas& map = showPage(pages::map);
    choose(widget("floor.theme"), "theme");
    const auto* generation = workbench().service<GenerationController>();
    ASSERT_TRUE(QTest::qWaitFor([&] { return generation->isUpToDate(); }));
    const Point inside = generation->shown()->outcome.layout.floors[0].rooms[0].origin + Point{3, 3};
    const auto showsTheTile = [&] {
        return map.grab().toImage().pixelColor(map.toScreen().map(centreOf(inside)).toPoint()) == QColor(200, 30, 90);
    };
    EXPECT_FALSE(showsTheTile());
    trigger("map.art");
    EXPECT_TRUE(QTest::qWaitFor(showsTheTile));
}

TEST_F(ArtPage, AMissingImageIsAProblemUntilItComesBack) {
    addSheet();
    const auto isReported = [&] {
        return std::ranges::contains(workbench().problems(), "unreadable_image", &Problem::code);
    };
    EXPECT_FALSE(isReported());
    QFile::remove(scratchPath("castle.png"));
    EXPECT_TRUE(QTest::qWaitFor(isReported));
    EXPECT_FALSE(showPage(pages::art).grab().isNull());
    saveSheet("castle.png");
    EXPECT_TRUE(QTest::qWaitFor([&] { return !isReported(); }));
}

TEST_F(ArtPage, ImagesAreFoundAfterSavingElsewhereAndMovingTheFolder) {
    QDir().mkpath(scratchPath("game/levels"));
    const Project own = addTileset(project(), {.image = saveSheet("game/castle.png").toStdString()}).project;
    ASSERT_TRUE(saveProject(own, scratchPath("game/levels/a.warren")));
    EXPECT_TRUE(readFile(scratchPath("game/levels/a.warren"))->contains(R"("image": "../castle.png")"));
    ASSERT_TRUE(QDir().rename(scratchPath("game"), scratchPath("moved")));
    EXPECT_EQ(loadProject(scratchPath("moved/levels/a.warren"))->tilesets[0].image,
              scratchPath("moved/castle.png").toStdString());
}

TEST(ArtPixels, ATileTurnsAsARoomDoes) {
    QImage image(3, 2, QImage::Format_ARGB32);
    image.fill(Qt::black);
    image.setPixelColor(0, 0, Qt::red);
    for (const Transform transform : allTransforms) {
        const Point moved = transformed(Point{}, transform, {3, 2});
        EXPECT_EQ(turnedImage(image, transform).width(), transformed(Size{3, 2}, transform).width);
        EXPECT_EQ(turnedImage(image, transform).pixelColor(moved.x, moved.y), QColor(Qt::red));
    }
}

TEST(ArtPixels, EveryTileOfEveryBuiltInThemeIsDrawn) {
    const Sheet sheet = loadSheet(builtInTileset());
    QImage clear(16, 16, QImage::Format_ARGB32);
    clear.fill(Qt::transparent);
    for (const ArtTheme& each : builtInThemes()) {
        for (const ThemeTile& entry : each.tiles) {
            EXPECT_TRUE(sheet.image.copy(sheet.rectOf(entry.tile)) != clear)
                << each.id.text() << ' ' << keywordOf(entry.motif);
        }
    }
}

} // namespace
} // namespace warren::test
