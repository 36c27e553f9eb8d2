#include "core/io/layout_file.h"
#include "editor/generation/generation_controller.h"
#include "tests/editor/support/editor_test.h"
#include "tests/support/builders.h"

#include <QMenu>
#include <QTest>

#include <nlohmann/json.hpp>

namespace warren::test {
namespace {

/// The rooms a, b and c show at x = 0, 160 and 320.
class GraphPage : public EditorTest {
protected:
    GraphPage() {
        Project chain = projectOf({boxTemplate("small", {5, 5}), boxTemplate("large", {7, 7})}, "a-b-c");
        chain.sets.push_back({SetId("halls"), {TemplateId("large")}});
        open(chain);
        canvas = &showPage(pages::graph);
    }

    const Floor& floor() { return *document().currentFloor(); }
    const Generated& generated() {
        settle();
        return *controller().latest();
    }

    Canvas* canvas;
};

TEST_F(GraphPage, MovingNudgingAndArrangingDoNotChangeTheMap) {
    const std::vector<PlacedRoom> before = generated().outcome.layout.floors[0].rooms;
    drag(*canvas, {{160, 0}, {160, 100}});
    pressKeys("Right");
    EXPECT_EQ(floor().rooms[1].position, (Point{180, 100}));
    EXPECT_EQ(generated().outcome.layout.floors[0].rooms, before);
    pressKeys("L");
    EXPECT_EQ(floor().rooms[1].position, (Point{160, 0}));
    EXPECT_EQ(generated().outcome.layout.floors[0].rooms, before);
}

TEST_F(GraphPage, ADoubleClickOpensTheTemplateThatTheRoomHas) {
    const Layout layout = generated().outcome.layout;
    for (int room = 0; room < 3; ++room) {
        showPage(pages::graph);
        doubleClick(*canvas, QPointF(160 * room, 0));
        EXPECT_EQ(workbench().currentPage()->id, pages::templates);
        EXPECT_EQ(document().selection().templateId, layout.templateOf(layout.floors[0].rooms[room]).id);
    }
}

TEST_F(GraphPage, RenamesInPlace) {
    click(*canvas, {160, 0});
    pressKeys("F2");
    typeInto(widget("graph.nameBox"), "hall");
    EXPECT_EQ(floor().connections[0].to, RoomId("hall"));
    pressKeys("F2");
    QTest::keyClicks(&widget("graph.nameBox"), "lost");
    pressKeys("Esc");
    EXPECT_EQ(floor().rooms[1].id, RoomId("hall"));
    EXPECT_TRUE(canvas->hasFocus());
    EXPECT_EQ(document().history().count(), 1);
}

TEST_F(GraphPage, CutsAndPastesBetweenFloors) {
    pressKeys("Ctrl+A");
    pressKeys("Ctrl+X");
    EXPECT_TRUE(floor().rooms.empty());
    Project withCellar = project();
    withCellar.floors.emplace_back(Floor{FloorId("cellar")});
    document().apply("Add Floor", withCellar, {.select = std::vector{Subject::of(FloorId("cellar"))}});
    pressKeys("Ctrl+Shift+V");
    ASSERT_EQ(floor().connections.size(), 2U);
    EXPECT_EQ(floor().rooms[2].position, (Point{320, 0}));
    pressKeys("Ctrl+V");
    EXPECT_EQ(floor().rooms.size(), 6U);
}

TEST_F(GraphPage, FormsChangeManyAtOnce) {
    pressKeys("Ctrl+A");
    choose(widget("room.set"), "halls");
    choose(widget("room.template"), "large");
    typeInto(widget("room.chance"), "40");
    choose(widget("connection.corridor"), "rooms");
    choose(widget("connection.direction"), "North");
    click(widget("connection.reverse"));
    for (const Room& room : floor().rooms) {
        EXPECT_EQ(room.set, SetId("halls"));
        EXPECT_EQ(room.pin, Pin{TemplateId("large")});
        EXPECT_EQ(room.chance, 0.4);
    }
    EXPECT_EQ(floor().connections[1],
              (Connection{ConnectionId("c-b"), RoomId("c"), RoomId("b"), SetId("rooms"), Facing::South}));
    EXPECT_EQ(document().history().count(), 6);
}

TEST_F(GraphPage, CustomFieldsReachTheLayoutFile) {
    const auto addField = [&](const QString& editor, int type, const QString& name, const QString& value) {
        widget(editor + ".add").findChild<QMenu*>()->actions().at(type)->trigger();
        typeInto(widget(editor + ".0.name"), name);
        typeInto(widget(editor + ".0.value"), value);
    };
    click(*canvas, {160, 0});
    addField("room.fields", 0, "music", "dirge");
    click(*canvas, {80, 0});
    addField("connection.fields", 1, "toll", "12");
    document().select({Subject::of(TemplateId("small")), Subject::of(TemplateId("large"))});
    addField("template.fields", 2, "light", "0.5");

    const auto written = nlohmann::json::parse(writeLayout(generated().outcome.layout)).at("floors").at(0);
    EXPECT_EQ(written.at("rooms").at(1).at("fields").dump(), R"({"music":"dirge"})");
    EXPECT_FALSE(written.at("rooms").at(0).contains("fields"));
    EXPECT_EQ(written.at("rooms").at(0).at("template_fields").dump(), R"({"light":0.5})");
    EXPECT_EQ(written.at("doors").at(0).at("fields").dump(), R"({"toll":12})");
}

TEST_F(GraphPage, TheFloorFormSteers) {
    typeInto(widget("floor.maxWidth"), "80");
    choose(widget("floor.spread"), "Compact");
    choose(widget("floor.repeat"), "Never");
    click(widget("extra.add"));
    click(widget("extra.add"));
    typeInto(widget("extra.name"), "vault");
    typeInto(widget("extra.count"), "3");
    choose(widget("extra.rules"), "secret");
    click(widget("extra.remove"));
    EXPECT_EQ(floor().maxWidth, 80);
    EXPECT_EQ(floor().spread, Spread::Compact);
    EXPECT_EQ(floor().repeat, RepeatMode::None);
    ASSERT_EQ(floor().extraRooms.size(), 1U);
    EXPECT_EQ(floor().extraRooms[0].id, RoomId("vault"));
    EXPECT_EQ(floor().extraRooms[0].count, 3);
}

TEST_F(GraphPage, TheContextMenuActsOnWhatWasClicked) {
    click(*canvas, {320, 0}, {Qt::RightButton});
    auto& menu = widget<QMenu>("graph.menu");
    menu.findChild<QMenu*>()->actions().back()->trigger();
    menu.close();
    EXPECT_EQ(floor().rooms[2].set, SetId("halls"));
    EXPECT_EQ(floor().rooms[1].set, SetId("rooms"));
}

} // namespace
} // namespace warren::test
