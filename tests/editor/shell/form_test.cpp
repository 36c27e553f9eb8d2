#include "editor/forms/fields_editor.h"
#include "tests/editor/support/input.h"
#include "tests/support/builders.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTest>

#include <gtest/gtest.h>

namespace warren::test {
namespace {

/// Edits all the rooms of a floor at once.
class FormTest : public testing::Test {
protected:
    FormTest() {
        Project project = projectOf({boxTemplate("hall", {7, 7})}, "a-b-c");
        Floor& floor = project.floors[0].edit();
        floor.rooms[0].chance = 0.5;
        floor.rooms[0].set = SetId("gone");
        floor.rooms[0].fields = {{"depth", std::int64_t{3}}};
        document.open(project);
    }

    template <class T, class Read, class Write>
    Property<T> ofRooms(Read read, Write write) {
        return {"box", "Value", "",
                [this, read] {
                    std::vector<T> values;
                    std::ranges::transform(rooms(), std::back_inserter(values), read);
                    return values;
                },
                [write](Project& project, const T& value) {
                    std::ranges::for_each(project.floors[0].edit().rooms, [&](Room& room) { write(room, value); });
                }};
    }

    template <class Box>
    Box& shown(const QString& name = "box") {
        form.show();
        return *form.findChild<Box*>(name);
    }

    const std::vector<Room>& rooms() const { return document.project().floors[0]->rooms; }

    Document document;
    Form form{document};
};

TEST_F(FormTest, AMixedNumberSetsAllAndItsStepsMerge) {
    form.addNumber(ofRooms<double>([](const Room& room) { return room.chance; },
                                   [](Room& room, double chance) { room.chance = chance; }),
                   {0.1, 1, 0.1});
    auto& box = shown<QDoubleSpinBox>();
    EXPECT_EQ(box.text(), "Mixed");
    QTest::keyClick(&box, Qt::Key_Return);
    EXPECT_FALSE(document.isModified());
    typeInto(box, "0.3");
    QTest::keyClick(&box, Qt::Key_Up);
    EXPECT_DOUBLE_EQ(rooms()[2].chance, 0.4);
    EXPECT_EQ(document.history().count(), 1);
    document.undo();
    EXPECT_EQ(box.text(), "Mixed");
}

TEST_F(FormTest, AMixedCheckBoxTurnsAllOn) {
    form.addCheck(ofRooms<bool>([](const Room& room) { return room.chance < 1; },
                                [](Room& room, bool optional) { room.chance = optional ? 0.5 : 1; }));
    EXPECT_EQ(shown<QCheckBox>().checkState(), Qt::PartiallyChecked);
    click(shown<QCheckBox>());
    EXPECT_EQ(rooms()[2].chance, 0.5);
    click(shown<QCheckBox>());
    EXPECT_EQ(rooms()[0].chance, 1);
}

TEST_F(FormTest, AChoiceShowsMixedAndSetsAll) {
    form.addChoice(ofRooms<std::string>([](const Room& room) { return room.set.text(); },
                                        [](Room& room, const std::string& set) { room.set = SetId(set); }),
                   [] { return std::vector<Choice>{{"rooms", "Rooms"}}; });
    EXPECT_EQ(shown<QComboBox>().currentIndex(), -1);
    choose(shown<QComboBox>(), "Rooms");
    EXPECT_EQ(rooms()[0].set.text(), "rooms");
}

TEST_F(FormTest, CustomFieldsKeepTheirTypes) {
    const Edited<Room> all{
        [this](const auto& visit) { std::ranges::for_each(rooms(), visit); },
        [](Project& project, const auto& change) { std::ranges::for_each(project.floors[0].edit().rooms, change); }};
    addFieldsEditor(form, document, "fields", all.within(&Room::fields));
    EXPECT_EQ(shown<QLineEdit>("fields.0.value").placeholderText(), "Mixed");
    typeInto(shown<QLineEdit>("fields.0.value"), "deep");
    EXPECT_FALSE(document.isModified());
    typeInto(shown<QLineEdit>("fields.0.value"), "7");
    form.findChild<QMenu*>()->actions().back()->trigger();
    typeInto(shown<QLineEdit>("fields.1.name"), "depth");
    typeInto(shown<QLineEdit>("fields.1.name"), "lit");
    shown<QCheckBox>("fields.1.check").click();
    EXPECT_EQ(rooms()[2].fields, (Fields{{"depth", std::int64_t{7}}, {"lit", true}}));
    click(shown<QWidget>("fields.0.remove"));
    EXPECT_EQ(rooms()[0].fields, (Fields{{"lit", true}}));
}

} // namespace
} // namespace warren::test
