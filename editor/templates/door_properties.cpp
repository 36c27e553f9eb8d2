#include "editor/templates/door_properties.h"

#include "core/edit/door_modes.h"
#include "core/edit/door_placing.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "editor/forms/qt_text.h"
#include "editor/templates/selected_templates.h"
#include "editor/templates/socket_choices.h"

#include <QAction>
#include <QCoreApplication>
#include <QPushButton>

namespace warren {
namespace {

template <class Enum>
Enum enumNamed(const std::string& word) {
    return static_cast<Enum>(std::ranges::find(keywords<Enum>, word) - keywords<Enum>.begin());
}

bool isSplit(const SimpleDoors& doors) {
    return doors.horizontal || doors.vertical;
}

/// Its rows outlive it, so they capture copies and never `this`.
class DoorRows {
    Q_DECLARE_TR_FUNCTIONS(DoorRows)

public:
    DoorRows(Form& form, DrawingBoard& board) : form_(form), board_(board), templates_(board.document()) {}

    void addMode() {
        form_.addHeading(tr("Doors"));
        form_.addChoice(templates_.property<std::string>(
                            "template.door_mode", tr("Mode"),
                            tr("Simple: anywhere on the outline. Manual: just where you draw them. Hybrid: anywhere "
                               "along the lines that you draw. Changing the mode converts the doors."),
                            [](const RoomTemplate& room) { return std::string(keywordOf(room.doors.mode)); },
                            [](RoomTemplate& room, const std::string& mode) {
                                room = withDoorMode(room, enumNamed<DoorMode>(mode));
                            }),
                        [] {
                            return std::vector<Choice>{
                                {"simple", tr("Simple")}, {"manual", tr("Manual")}, {"hybrid", tr("Hybrid")}};
                        });
    }

    void addSimple() {
        addSocket(simple<std::string>(
            "template.door_socket", tr("Socket"), tr("Doors join only doors with a socket that fits."),
            [](const SimpleDoors& doors) { return socketChoiceValue(doors.socket); },
            [](SimpleDoors& doors, const std::string& socket) { doors.socket = chosenSocket(socket); }));
        const auto addShared = [&](const QString& id, const QString& label, const QString& tip,
                                   int SimpleDoors::* part) {
            addCount(simple<int>(
                id, label, tip,
                [part](const SimpleDoors& doors) { return isSplit(doors) ? std::nullopt : std::optional(doors.*part); },
                [part](SimpleDoors& doors, int value) { doors.*part = value; }));
        };
        addShared("template.door_length", tr("Length"), lengthTip(), &SimpleDoors::length);
        addShared("template.door_margin", tr("Margin"), marginTip(), &SimpleDoors::margin);
        form_.addCheck(simple<bool>(
            "template.door_split", tr("Split by direction"), tr("Set horizontal and vertical walls separately."),
            isSplit, [](SimpleDoors& doors, bool split) {
                doors.horizontal = split ? std::optional(doors.onWallFacing(Facing::North)) : std::nullopt;
                doors.vertical = split ? std::optional(doors.onWallFacing(Facing::West)) : std::nullopt;
            }));
        addWall(Facing::North, "template.horizontal", tr("On horizontal walls"), tr("Left margin"), tr("Right margin"));
        addWall(Facing::West, "template.vertical", tr("On vertical walls"), tr("Top margin"), tr("Bottom margin"));
    }

    void addSelected() {
        form_.addNote([&board = board_] { return summary(board); });
        addSocket(selected<std::string>(
            "door.socket", tr("Socket"), tr("This door joins only doors with a socket that fits."),
            [](const Doors&, const DoorLine& line) { return socketChoiceValue(line.socket); },
            [](const Doors&, DoorLine& line, const std::string& socket) { line.socket = chosenSocket(socket); }));
        addCount(selected<int>(
            "door.length", tr("Length"), lengthTip(),
            [](const Doors& doors, const DoorLine& line) { return doors.lengthOn(line); },
            [&board = board_](const Doors& doors, DoorLine& line, int length) {
                if (doors.mode == DoorMode::Hybrid) {
                    line.length = length;
                } else {
                    line = placedOn(line, resizedDoor(board.shape().outline, line.tiles(), length));
                }
            }));
        form_.addChoice(
            selected<std::string>(
                "door.role", tr("Role"),
                tr("A connection leaves its first room by an exit and enters its second by an entrance."),
                [](const Doors&, const DoorLine& line) { return std::string(keywordOf(line.role)); },
                [](const Doors&, DoorLine& line, const std::string& role) { line.role = enumNamed<DoorRole>(role); }),
            [] {
                return std::vector<Choice>{
                    {"any", tr("Either way")}, {"entrance", tr("Entrance")}, {"exit", tr("Exit")}};
            });
    }

    /// Converting from simple doors covers the outline, which is seldom what is wanted of a corridor.
    void addClear(QAction* clearDoors) {
        auto* button = new QPushButton(clearDoors->text());
        button->setObjectName("door.clear");
        button->setToolTip(clearDoors->toolTip());
        QObject::connect(button, &QPushButton::clicked, clearDoors, &QAction::trigger);
        form_.addRow({}, button, [&board = board_] {
            return !summary(board).isEmpty() && !board.shown().room.doors.lines.empty() &&
                   board.selectedDoors().empty();
        });
    }

private:
    static QString lengthTip() { return tr("How many tiles wide the door is. Only doors of the same length join."); }
    static QString marginTip() { return tr("Tiles kept free of doors at the end of a wall, the corner included."); }

    static QString summary(const DrawingBoard& board) {
        const Doors& doors = board.shown().room.doors;
        if (doors.mode == DoorMode::Simple || SelectedTemplates(board.document()).ids().size() != 1) {
            return {};
        }
        const QString all = qtText(counted(doors.lines.size(), doors.mode == DoorMode::Manual ? "door" : "line"));
        return board.selectedDoors().empty() ? tr("%1. Edit with the door tool (D).").arg(all)
                                             : tr("%1 of %2 selected:").arg(board.selectedDoors().size()).arg(all);
    }

    void addCount(const Property<int>& property) { form_.addInteger(property, {1, limits::templateSide}); }

    void addSocket(const Property<std::string>& property) {
        form_.addChoice(property, [&document = board_.document()] { return doorSocketChoices(document.project()); });
    }

    template <class T>
    Property<T> simple(const QString& id, const QString& label, const QString& tooltip,
                       const std::function<std::optional<T>(const SimpleDoors&)>& get,
                       const std::function<void(SimpleDoors&, const T&)>& set) const {
        return templates_.property<T>(
            id, label, tooltip,
            [get](const RoomTemplate& room) {
                return room.doors.mode == DoorMode::Simple ? get(room.doors.simple) : std::nullopt;
            },
            [set](RoomTemplate& room, const T& value) { set(room.doors.simple, value); });
    }

    template <class T>
    Property<T> onWall(Facing facing, T WallDoors::* part, const QString& id, const QString& label,
                       const QString& tooltip) const {
        return simple<T>(
            id, label, tooltip,
            [=](const SimpleDoors& doors) {
                const WallDoors wall = doors.onWallFacing(facing);
                const bool shown = isSplit(doors) && (wall.enabled || std::is_same_v<T, bool>);
                return shown ? std::optional(wall.*part) : std::nullopt;
            },
            [=](SimpleDoors& doors, const T& value) {
                WallDoors wall = doors.onWallFacing(facing);
                wall.*part = value;
                (isHorizontalWall(facing) ? doors.horizontal : doors.vertical) = wall;
            });
    }

    void addWall(Facing facing, const QString& id, const QString& title, const QString& start, const QString& end) {
        form_.addCheck(onWall(facing, &WallDoors::enabled, id, title, tr("Allow doors on these walls, as drawn.")));
        addCount(onWall(facing, &WallDoors::length, id + ".length", tr("Length"), lengthTip()));
        addCount(onWall(facing, &WallDoors::marginStart, id + ".margin_start", start, marginTip()));
        addCount(onWall(facing, &WallDoors::marginEnd, id + ".margin_end", end, marginTip()));
    }

    template <class T>
    Property<T> selected(const QString& id, const QString& label, const QString& tooltip,
                         const std::function<T(const Doors&, const DoorLine&)>& get,
                         const std::function<void(const Doors&, DoorLine&, const T&)>& set) const {
        const auto read = [&board = board_, get] {
            const Doors& doors = board.shown().room.doors;
            std::vector<T> values;
            for (const std::size_t index : board.selectedDoors()) {
                values.push_back(get(doors, doors.lines[index]));
            }
            return values;
        };
        const auto write = [&board = board_, set](Project& project, const T& value) {
            if (const auto current = indexOf(project.templates, board.committed().room.id)) {
                Doors& doors = project.templates[*current].edit().doors;
                for (const std::size_t index : board.selectedDoors()) {
                    set(doors, doors.lines.at(index), value);
                }
            }
        };
        return {id, label, tooltip, read, write};
    }

    Form& form_;
    DrawingBoard& board_;
    SelectedTemplates templates_;
};

} // namespace

void addDoorProperties(Form& form, DrawingBoard& board, QAction* clearDoors) {
    DoorRows rows(form, board);
    rows.addMode();
    rows.addSimple();
    rows.addSelected();
    rows.addClear(clearDoors);
    QObject::connect(&board, &DrawingBoard::selectionChanged, &form, &Form::refresh);
}

} // namespace warren
