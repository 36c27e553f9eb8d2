#include "editor/templates/door_properties.h"
#include "core/edit/door_modes.h"
#include "core/edit/door_placing.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "editor/forms/button_row.h"
#include "editor/forms/edited.h"
#include "editor/forms/qt_text.h"
#include "editor/templates/socket_choices.h"
#include <QCoreApplication>

namespace warren {
namespace {

bool isSplit(const SimpleDoors& doors) {
    return doors.horizontal || doors.vertical;
}

/// The doors or lines that are selected on the board.
Edited<DoorLine> selectedLines(const DrawingBoard& board) {
    return {[&board](const auto& visit) {
                for (const std::size_t index : board.selectedDoors()) {
                    visit(board.shown().room.doors.lines[index]);
                }
            },
            [&board](Project& project, const auto& change) {
                if (const auto current = indexOf(project.templates, board.committed().room.id)) {
                    Doors& doors = project.templates[*current].edit().doors;
                    for (const std::size_t index : board.selectedDoors()) {
                        change(doors.lines.at(index));
                    }
                }
            }};
}

/// Its rows outlive it, so they capture copies and never `this`.
class DoorRows {
    Q_DECLARE_TR_FUNCTIONS(DoorRows)

public:
    DoorRows(Form& form, DrawingBoard& board)
        : form_(form), board_(board), templates_(partsInHand(board.document(), &Project::templates)),
          simple_(templates_.within(&RoomTemplate::doors)
                      .where([](const Doors& doors) { return doors.mode == DoorMode::Simple; })
                      .within(&Doors::simple)) {}

    void addMode() {
        form_.addHeading(tr("Doors"));
        form_.addChoice(templates_.property<std::string>(
                            {"template.door_mode", tr("Mode"),
                             tr("Simple: anywhere on the outline. Manual: just where you draw them. Hybrid: anywhere "
                                "along the lines that you draw. Changing the mode converts the doors.")},
                            [](const RoomTemplate& room) { return std::string(keywordOf(room.doors.mode)); },
                            [](RoomTemplate& room, const std::string& mode) {
                                room = withDoorMode(room, enumOfKeyword<DoorMode>(mode).value());
                            }),
                        [] { return keywordChoices<DoorMode>({tr("Simple"), tr("Manual"), tr("Hybrid")}); });
    }

    void addSimple() {
        addSocket(simple_.optionalId(
            {"template.door_socket", tr("Socket"), tr("Doors join only doors with a socket that fits.")},
            &SimpleDoors::socket));
        const Edited<SimpleDoors> unsplit = simple_.where(std::not_fn(isSplit));
        addCount(unsplit.plain({"template.door_length", tr("Length"), lengthTip()}, &SimpleDoors::length));
        addCount(unsplit.plain({"template.door_margin", tr("Margin"), marginTip()}, &SimpleDoors::margin));
        form_.addCheck(simple_.property<bool>(
            {"template.door_split", tr("Split by direction"), tr("Set horizontal and vertical walls separately.")},
            isSplit, [](SimpleDoors& doors, bool split) {
                doors.horizontal = split ? std::optional(doors.onWallFacing(Facing::North)) : std::nullopt;
                doors.vertical = split ? std::optional(doors.onWallFacing(Facing::West)) : std::nullopt;
            }));
        addWall(Facing::North, "template.horizontal", tr("On horizontal walls"), tr("Left margin"), tr("Right margin"));
        addWall(Facing::West, "template.vertical", tr("On vertical walls"), tr("Top margin"), tr("Bottom margin"));
    }

    void addSelected() {
        const Edited<DoorLine> lines = selectedLines(board_);
        form_.addNote([&board = board_] { return summary(board); });
        addSocket(
            lines.optionalId({"door.socket", tr("Socket"), tr("This door joins only doors with a socket that fits.")},
                             &DoorLine::socket));
        addCount(lines.property<int>(
            {"door.length", tr("Length"), lengthTip()},
            [&board = board_](const DoorLine& line) { return board.shown().room.doors.lengthOn(line); },
            [&board = board_](DoorLine& line, int length) {
                if (board.committed().room.doors.mode == DoorMode::Hybrid) {
                    line.length = length;
                } else {
                    line = placedOn(line, resizedDoor(board.shape().outline, line.tiles(), length));
                }
            }));
        lines
            .keyword({"door.role", tr("Role"),
                      tr("A connection leaves its first room by an exit and enters its second by an entrance.")},
                     &DoorLine::role, {tr("Either way"), tr("Entrance"), tr("Exit")})
            .addTo(form_);
    }

    /// Converting from simple doors covers the outline, which is seldom what is wanted of a corridor.
    void addClear(QAction* clearDoors) {
        form_.addRow({}, pushButton(clearDoors, "door.clear"), [&board = board_] {
            return !summary(board).isEmpty() && !board.shown().room.doors.lines.empty() &&
                   board.selectedDoors().empty();
        });
    }

private:
    static QString lengthTip() { return tr("How many tiles wide the door is. Only doors of the same length join."); }
    static QString marginTip() { return tr("Tiles kept free of doors at the end of a wall, the corner included."); }

    static QString summary(const DrawingBoard& board) {
        const Doors& doors = board.shown().room.doors;
        if (doors.mode == DoorMode::Simple || !lonePartInHand<TemplateId>(board.document())) {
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

    void addWall(Facing facing, const QString& id, const QString& title, const QString& start, const QString& end) {
        const Edited<SimpleDoors> split = simple_.where(isSplit);
        const Edited<WallDoors> walls{[=](const auto& visit) {
                                          split.visit(
                                              [&](const SimpleDoors& doors) { visit(doors.onWallFacing(facing)); });
                                      },
                                      [=](Project& project, const auto& change) {
                                          split.change(project, [&](SimpleDoors& doors) {
                                              WallDoors wall = doors.onWallFacing(facing);
                                              change(wall);
                                              (isHorizontalWall(facing) ? doors.horizontal : doors.vertical) = wall;
                                          });
                                      }};
        const Edited<WallDoors> enabled = walls.where(&WallDoors::enabled);
        form_.addCheck(walls.plain({id, title, tr("Allow doors on these walls, as drawn.")}, &WallDoors::enabled));
        addCount(enabled.plain({id + ".length", tr("Length"), lengthTip()}, &WallDoors::length));
        addCount(enabled.plain({id + ".margin_start", start, marginTip()}, &WallDoors::marginStart));
        addCount(enabled.plain({id + ".margin_end", end, marginTip()}, &WallDoors::marginEnd));
    }

    Form& form_;
    DrawingBoard& board_;
    Edited<RoomTemplate> templates_;
    Edited<SimpleDoors> simple_;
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
