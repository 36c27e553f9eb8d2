#include "editor/graph/graph_session.h"
#include "editor/templates/template_canvas.h"
#include "tests/editor/steering/steering_test.h"
#include "tests/support/builders.h"
#include "tests/support/files.h"

#include <QAbstractItemModelTester>
#include <QListWidget>
#include <QTableView>
#include <QToolBar>

namespace warren::test {
namespace {

class Mending : public SteeringTest {
protected:
    QToolBar& fixes() { return widget<QToolBar>("fixes"); }
    void waitForFixes() {
        waitUntil([&] { return fixes().actions().first()->objectName() == "fix"; });
        QCoreApplication::processEvents();
    }

    QStringList matchRows() {
        QStringList rows;
        const auto& list = widget<QListWidget>("door.matches");
        for (int row = 0; row < list.count(); ++row) {
            rows << list.item(row)->text();
        }
        return rows;
    }

    void openPlugAndJack() {
        Project project = projectOf({boxTemplate("a", {5, 5})}, "x-y");
        project.sockets = {{SocketId("plug")}, {SocketId("jack")}};
        openAndSettle(project);
        document().select({Subject::of(SocketId("plug"))});
        QCoreApplication::processEvents();
    }
    void clickFit(int row, int column) {
        auto& table = widget<QTableView>("socket.fits");
        const QRect cell = table.visualRect(table.model()->index(row, column));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
        settle();
    }
    bool hasProblem(const std::string& code) {
        return std::ranges::contains(workbench().problems(), code, &Problem::code);
    }
};

TEST_F(Mending, OneClickMendsACaseAndOneUndoTakesItBack) {
    for (const char* name : {"corridors_on_one_axis", "door_lengths_differ", "no_transition_corridor",
                             "corridor_shorter_than_distance", "too_few_templates_to_not_repeat"}) {
        SCOPED_TRACE(name);
        openAndSettle(loadCase(name));
        const Project broken = project();
        waitForFixes();
        click(*fixes().widgetForAction(fixes().actions().first()));
        settle();
        EXPECT_TRUE(controller().isUpToDate());
        EXPECT_EQ(document().history().count(), 1);
        document().undo();
        EXPECT_TRUE(project() == broken);
    }
}

TEST_F(Mending, OneClickMakesADungeonSafeOrRemovesManyDuplicates) {
    Project doubled = projectOf({boxTemplate("box", {7, 7})}, "a-b");
    Floor& floor = doubled.floors[0].edit();
    for (int extra = 0; extra < 300; ++extra) {
        floor.connections.push_back({ConnectionId(std::to_string(extra)), RoomId("a"), RoomId("b")});
    }
    for (const Project& broken : {loadCase("one_way_before_the_lock"), loadCase("hold_plate_alone"), doubled}) {
        openAndSettle(broken);
        ASSERT_EQ(std::ranges::count(workbench().problems(), Severity::Error, &Problem::severity), 1);
        waitForFixes();
        click(*fixes().widgetForAction(fixes().actions().first()));
        settle();
        EXPECT_FALSE(hasErrors(workbench().problems()));
    }
}

TEST_F(Mending, AFixNeverDiscardsAnEditMadeSinceItWasOffered) {
    openAndSettle(loadCase("corridors_on_one_axis"));
    waitForFixes();
    const QAction* stale = fixes().actions().first();
    Project renamed = project();
    renamed.name = "Renamed";
    document().apply("Rename", renamed);
    EXPECT_FALSE(stale->isEnabled());
    waitForFixes();
    fixes().actions().first()->trigger();
    settle();
    EXPECT_TRUE(controller().isUpToDate());
    EXPECT_EQ(project().name, "Renamed");
}

TEST_F(Mending, CulpritsAreMarkedOnTheTemplateAndCrossingsOnTheGraph) {
    openAndSettle(loadCase("hub_with_too_few_doors"));
    const Problem problem = workbench().problems().at(0);
    const TileMark& mark = problem.marks.at(0);
    workbench().reveal({Subject::of(mark.templateId)});
    auto& canvas = widget<TemplateCanvas>("template.canvas");
    EXPECT_EQ(canvas.faultsAt(mark.tiles.at(0) + canvas.board().shown().origin).toStdString(), problem.message);

    openAndSettle(loadCase("not_planar"));
    showPage(pages::graph);
    EXPECT_EQ(std::ranges::count_if(workbench().service<GraphSession>()->scene().links,
                                    [](const GraphLink& link) { return link.marks.mustCross; }),
              9);
}

TEST_F(Mending, ASimpleOrManualDoorSaysWhatItJoinsAndWhyNotTheRest) {
    openAndSettle(projectOf(
        {boxTemplate("plain", {7, 7}), withManualDoors(boxTemplate("wide", {7, 7}), {{{2, 0}, {3, 0}}})}, "a-b"));
    auto& canvas = static_cast<TemplateCanvas&>(showPage(pages::templates));
    pressKeys("S");
    click(canvas, centreOf(Point{3, 0} + canvas.board().shown().origin));
    waitUntil([&] { return !matchRows().empty(); });
    EXPECT_EQ(matchRows().join('|').toStdString(),
              "Can join|plain: any door|Cannot join|It is 2 tiles long, and this door is 1.|wide: door at (2,\u00a00)");

    auto& list = widget<QListWidget>("door.matches");
    emit list.itemActivated(list.item(4));
    waitUntil([&] { return matchRows().value(0) == "Can join nothing"; });
    EXPECT_EQ(document().selection().templateId, TemplateId("wide"));
    EXPECT_EQ(canvas.board().selectedDoors(), std::vector<std::size_t>{0});
}

TEST_F(Mending, AnImpossibleFloorHasNoNeverUsedWarnings) {
    openAndSettle(loadCase("door_lengths_differ"));
    const Problems problems = workbench().service<GenerationController>()->latest()->problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].code, "door_lengths_differ");
}

TEST_F(Mending, TheTemplateStaysUnderThePointerWhenTheListOfMatchesOpens) {
    openAndSettle(projectOf({boxTemplate("plain", {7, 7})}, "a-b"));
    const Canvas& canvas = showPage(pages::templates);
    const int width = canvas.width();
    const QPointF before = canvas.toWorld({100, 100});
    pressKeys("D");
    waitUntil([&] { return !matchRows().empty(); });
    EXPECT_LT(canvas.width(), width);
    EXPECT_LT((canvas.toWorld({100, 100}) - before).manhattanLength(), 0.1);
}

TEST_F(Mending, TheSocketTableKeepsBothSidesInAgreementUnlessToldNotTo) {
    openPlugAndJack();
    const QAbstractItemModelTester tester(widget<QTableView>("socket.fits").model(),
                                          QAbstractItemModelTester::FailureReportingMode::Warning);
    clickFit(0, 3);
    clickFit(0, 2);
    EXPECT_EQ(project().sockets[0].rule.value().fits, std::vector{SocketId("jack")});
    EXPECT_EQ(project().sockets[1].rule.value().fits, (std::vector{SocketId("jack"), SocketId("plug")}));
    EXPECT_FALSE(hasProblem("socket_rules_disagree"));
    click(widget("socket.agree"));
    clickFit(0, 3);
    EXPECT_TRUE(hasProblem("socket_rules_disagree"));
}

TEST_F(Mending, APluginsRuleCanBeChosenAndAMissingOneStopsGeneration) {
    openPlugAndJack();
    choose(widget("socket.rule"), "Plugin: tiers");
    settle();
    EXPECT_EQ(project().sockets[0].rule.value().plugin, "tiers");
    EXPECT_TRUE(controller().isUpToDate());

    Project needy = project();
    needy.sockets[0].rule->plugin = "absent";
    openAndSettle(needy);
    EXPECT_TRUE(hasProblem("missing_socket_rule"));
    EXPECT_FALSE(controller().isUpToDate());
}

} // namespace
} // namespace warren::test
