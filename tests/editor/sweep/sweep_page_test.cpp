#include "editor/generation/generation_controller.h"
#include "editor/host/files.h"
#include "editor/sweep/histogram_chart.h"
#include "editor/sweep/seed_grid.h"
#include "editor/sweep/summary_charts.h"
#include "editor/sweep/sweep_feature.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/builders.h"
#include "tests/support/files.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QToolButton>

#include <gmock/gmock.h>

namespace warren::test {
namespace {

constexpr int sweepPatience = 60'000;

class SweepPage : public EditorTest {
protected:
    SweepPage() {
        Project small = projectOf({boxTemplate("box", {7, 5}), boxTemplate("hall", {9, 9})}, "a-b-c b-d");
        small.templates.emplace_back(boxTemplate("<b>spare", {5, 5}));
        small.floors[0].edit().rooms[0].role = RoomRole::Start;
        small.floors[0].edit().rooms[2].role = RoomRole::Goal;
        open(small);
    }

    SweepSession& session() { return *workbench().service<SweepSession>(); }
    const SeedList& seeds() { return session().seeds(); }
    SeedGrid& grid() { return widget<SeedGrid>("sweep.grid"); }
    std::string status() { return widget<QLabel>("sweep.status").text().toStdString(); }
    template <class Chart>
    Chart& chart(const QString& name) {
        return dynamic_cast<Chart&>(widget(name));
    }

    void startUpTo(const QString& last) {
        widget<QLineEdit>("sweep.last").setText(last);
        trigger("sweep.start");
    }
    void awaitTheEnd() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return session().state() == SweepSession::State::Finished; }, sweepPatience));
        QApplication::processEvents();
    }
    void sweepUpTo(const QString& last) {
        startUpTo(last);
        awaitTheEnd();
    }
    void clickGrid(const QRect& area) { QTest::mouseClick(grid().viewport(), Qt::LeftButton, {}, area.center()); }
    static void clickBar(BarChart& bars, int bar, Qt::KeyboardModifiers held = {}) {
        QTest::mouseClick(&bars, Qt::LeftButton, held, bars.areaOfBar(bar).center());
    }
};

TEST_F(SweepPage, DrawsOnlyTheCardsInViewAndOpensTheOneClicked) {
    sweepUpTo("200");
    EXPECT_THAT(status(), testing::StartsWith("200 seeds in "));
    EXPECT_TRUE(QTest::qWaitFor([&] { return session().thumbnails().find(Seed{3}) != nullptr; }, sweepPatience));
    EXPECT_EQ(session().thumbnails().find(Seed{200}), nullptr);

    clickGrid(grid().cardOf(2));
    EXPECT_EQ(project().seed, Seed{3});
    pressKeys("Right");
    EXPECT_EQ(project().seed, Seed{4});
    pressKeys("End");
    EXPECT_TRUE(QTest::qWaitFor([&] { return session().thumbnails().find(Seed{200}) != nullptr; }, sweepPatience));
    EXPECT_FALSE(session().isStale());
    pressKeys("Return");
    EXPECT_EQ(workbench().currentPage()->id, pages::map);
    document().undo();
    EXPECT_EQ(project().seed, Seed{3}) << "Browsing with the keys is one step";
}

TEST_F(SweepPage, OldThumbnailsMakeWayForNewOnes) {
    SeedThumbnails thumbnails;
    thumbnails.setGenerator(Generator(project()));
    thumbnails.setLook({.size = {2000, 2000}});
    thumbnails.want({Seed{1}, Seed{2}, Seed{3}, Seed{4}});
    ASSERT_TRUE(QTest::qWaitFor([&] { return thumbnails.find(Seed{4}) != nullptr; }, sweepPatience));
    EXPECT_EQ(thumbnails.find(Seed{1}), nullptr);
}

TEST_F(SweepPage, BarsFilterAndTheChooserSorts) {
    sweepUpTo("60");
    auto& sizes = chart<HistogramChart>("sweep.size");
    clickBar(sizes, 0);
    EXPECT_EQ(seeds().rowCount(), sizes.barNumbered(0).count);
    clickBar(sizes, sizes.barCount() - 1, Qt::ShiftModifier);
    EXPECT_EQ(seeds().rowCount(), 60U);
    auto& results = chart<ShareChart>("sweep.results");
    ASSERT_EQ(results.rowNumbered(1).name, "Failed");
    clickBar(results, 1);
    EXPECT_THAT(status(), testing::EndsWith(" 0 shown"));
    grid().setFocus();
    pressKeys("Esc");

    choose(widget("sweep.sort"), "Size");
    trigger("sweep.descending");
    EXPECT_EQ(seeds().rowCount(), 60U);
    EXPECT_EQ(seeds().at(0).measures[Measure::Size], session().summary().histogramOf(Measure::Size).greatest());

    auto& templates = chart<ShareChart>("sweep.templates");
    EXPECT_EQ(templates.rowNumbered(0).name, "<b>spare");
    EXPECT_EQ(templates.rowNumbered(0).figure, "unused");
    EXPECT_EQ(widget<QToolButton>("sweep.templates.flag").text(), "1 template unused");
    clickBar(templates, 1);
    EXPECT_EQ(seeds().rowCount(), session().summary().templates()[0].seeds);
}

TEST_F(SweepPage, StarsAreUndoneSavedAndSweptAgain) {
    sweepUpTo("10");
    clickGrid(grid().starOf(1));
    clickGrid(grid().starOf(0));
    EXPECT_EQ(project().starred, (std::vector{Seed{1}, Seed{2}}));
    EXPECT_FALSE(session().isStale());
    trigger("sweep.starredOnly");
    EXPECT_EQ(seeds().rowCount(), 2U);
    document().undo();
    EXPECT_EQ(seeds().rowCount(), 1U);

    typeInto(widget("seedBox"), "777");
    trigger("sweep.star");
    ASSERT_TRUE(saveProject(project(), scratchPath("stars.warren")));
    open(warren::loadProject(scratchPath("stars.warren")).value());
    EXPECT_EQ(session().state(), SweepSession::State::Empty);
    trigger("sweep.starred");
    awaitTheEnd();
    ASSERT_EQ(seeds().rowCount(), 2U);
    EXPECT_EQ(seeds().at(1).seed, Seed{777});
}

TEST_F(SweepPage, AnEditMakesItStaleUntilUndoneOrSweptAgain) {
    sweepUpTo("5");
    Project edited = project();
    edited.name = "Renamed";
    document().apply("Rename", edited);
    EXPECT_FALSE(session().isStale());
    edited.floors[0].edit().minDistance = 1;
    document().apply("Edit", edited);
    EXPECT_TRUE(widget("sweepStale").isVisible());
    document().undo();
    EXPECT_FALSE(widget("sweepStale").isVisible());
    document().redo();
    click(widget("sweep.again"));
    awaitTheEnd();
    EXPECT_FALSE(widget("sweepStale").isVisible());
    EXPECT_EQ(seeds().seedCount(), 5U);
}

TEST_F(SweepPage, ThePreviewGoesOnDuringASweepAndCancellingKeepsWhatIsDone) {
    startUpTo("200000");
    typeInto(widget("seedBox"), "9");
    const GenerationController& preview = *workbench().service<GenerationController>();
    ASSERT_TRUE(QTest::qWaitFor([&] { return preview.isUpToDate() && seeds().seedCount() > 0; }, sweepPatience));
    EXPECT_EQ(preview.latest()->seed, Seed{9});
    trigger("sweep.cancel");
    EXPECT_THAT(status(), testing::StartsWith("Cancelled after "));
    EXPECT_EQ(session().summary().seedCount(), seeds().seedCount());
    startUpTo("200000");
    restart();
}

TEST_F(SweepPage, ABadRangeOrAnImpossibleProjectIsExplained) {
    startUpTo("0");
    EXPECT_EQ(lastNotice(), "The last seed must not be less than the first.");
    startUpTo("18446744073709551615");
    EXPECT_THAT(lastNotice(), testing::HasSubstr("up to 200,000 seeds"));
    EXPECT_EQ(session().state(), SweepSession::State::Empty);

    open(loadCase("not_planar"));
    sweepUpTo("3");
    EXPECT_TRUE(widget("sweep.failure").isVisible());
    EXPECT_EQ(seeds().at(0).result, SeedResult::Failed);
}

} // namespace
} // namespace warren::test
