#include "core/import/add_rooms.h"
#include "core/import/first_floor.h"
#include "core/problems/wording.h"
#include "editor/cli/command.h"
#include "editor/cli/terminal.h"
#include "editor/host/files.h"
#include "editor/map_files/read_map.h"
#include "editor/map_files/template_tmx.h"

#include <QFileInfo>

namespace warren::cli {
namespace {

class ImportCommand {
public:
    explicit ImportCommand(CLI::App& command) {
        command.add_option("MAP", maps_, "Tiled maps (.tmx, .tmj, .json) or LDtk projects (.ldtk)")->required();
        command.add_option("--into", into_, "The project, which is made if it does not exist")
            ->type_name("FILE")
            ->required();
        auto* walls = command.add_option("--walls", wallLayer_, "The layer that holds the walls; guessed by default")
                          ->type_name("LAYER");
        command.add_option("--wall-values", wallValues_, "Which of its IntGrid values or tile ids are walls")
            ->type_name("N,N")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(CLI::Range(1, limits::coordinate).description(""))
            ->needs(walls);
        command.add_flag("--also-solid", alsoSolid_, "The solid tiles of other layers are walls too")->needs(walls);
        command.add_option("--walls-from", wallsFrom_, "In place of a layer")
            ->check(CLI::IsMember({"guess", "outline", "solid_tiles"}))
            ->excludes(walls);
        command.add_option("--level", levels_, "Import only this LDtk level; may be repeated")
            ->type_name("NAME")
            ->allow_extra_args(false);
        command.add_option("--set", set_, "The set that new templates join")->type_name("ID");
        auto* link = command.add_flag_callback(
            "--link", [this] { link_ = true; }, "Have the editor import the map again when it changes");
        command.add_flag_callback("--no-link", [this] { link_ = false; }, "End such a link")->excludes(link);
        command.add_flag("--force", force_, "Let the map replace edits made in Warren that clash with it");
    }

    ExitStatus run() const {
        const QString path = QString::fromStdString(into_);
        const bool isNew = !QFileInfo::exists(path);
        const Project project =
            isNew ? Project{.name = QFileInfo(path).completeBaseName().toStdString()} : orRefuse(loadProject(path));
        const std::vector<ImportedRoom> rooms = readRooms(project);
        const auto added = addRooms(project, rooms, {set_.empty() ? std::nullopt : std::optional(SetId(set_)), link_});
        if (!added) {
            throw Refusal(added.error());
        }
        if (const std::string losses = added->losses(); !losses.empty() && !force_) {
            throw Refusal(losses + " Add --force to let it.");
        }
        if (isNew || added->project != project) {
            orRefuse(saveProject(isNew ? withFirstFloor(added->project) : added->project, path));
        }
        for (std::size_t index = 0; index < rooms.size(); ++index) {
            const Size size = rooms[index].room.tiles.size();
            printResult(fmt::format("{} template {}, {} by {}.\n  {}\n",
                                    added->rooms[index].isNew ? "Added" : "Updated", added->rooms[index].id, size.width,
                                    size.height, fmt::join(rooms[index].report, "\n  ")));
        }
        return ExitStatus::Done;
    }

private:
    /// With no option, a level keeps the choice that it was imported with.
    std::optional<WallChoice> wallsFor(const RoomTemplate* earlier) const {
        if (!wallLayer_.empty()) {
            return WallChoice{WallsFrom::Layer, wallLayer_, wallValues_, alsoSolid_};
        }
        if (wallsFrom_.empty() || wallsFrom_ == "guess") {
            return wallsFrom_.empty() && earlier != nullptr ? earlier->source->walls : std::nullopt;
        }
        return WallChoice{wallsFrom_ == "outline" ? WallsFrom::Outline : WallsFrom::SolidTiles};
    }

    /// Skips a level that is no room, unless it was asked for by name or its file has no other.
    std::vector<ImportedRoom> readRooms(const Project& project) const {
        std::vector<ImportedRoom> rooms;
        std::vector<std::string> names;
        for (const std::string& file : maps_) {
            const SourceMap map = orRefuse(readMap(QString::fromStdString(file)));
            const std::size_t before = rooms.size();
            std::vector<std::string> refusals;
            for (const SourceLevel& level : map.levels) {
                names.push_back(level.name);
                if (!levels_.empty() && !std::ranges::contains(levels_, level.name)) {
                    continue;
                }
                if (RoomResult room = roomOf(map, level, wallsFor(earlierImport(project, map, level)))) {
                    rooms.push_back(std::move(*room));
                } else {
                    refusals.push_back(fmt::format("{}: '{}' is no room: {}", file, level.name, room.error()));
                }
            }
            if (!refusals.empty() && (rooms.size() == before || !levels_.empty())) {
                throw Refusal(fmt::format("{}", fmt::join(refusals, "\n")));
            }
            std::ranges::for_each(refusals, printMessage);
        }
        for (const std::string& wanted : levels_) {
            if (!std::ranges::contains(names, wanted)) {
                throw Refusal(fmt::format("there is no level '{}', only {}", wanted, listed(names)));
            }
        }
        return rooms;
    }

    std::vector<std::string> maps_;
    std::string into_;
    std::string wallLayer_;
    std::vector<int> wallValues_;
    bool alsoSolid_ = false;
    std::string wallsFrom_;
    std::vector<std::string> levels_;
    std::string set_;
    std::optional<bool> link_;
    bool force_ = false;
};

class ExportTemplateCommand {
public:
    explicit ExportTemplateCommand(CLI::App& command) {
        command.add_option("FILE", file_, "The project")->required();
        command.add_option("--template", id_, "The template to write")->type_name("ID")->required();
        command.add_option("-o,--output", output_, "The map to write, ending in .tmx")->type_name("OUT")->required();
        command.add_flag("--force", force_, "Replace OUT if it exists");
    }

    ExitStatus run() const {
        const Project project = orRefuse(loadProject(QString::fromStdString(file_)));
        const RoomTemplate* room = findById(project.templates, TemplateId(id_));
        const QString path = QString::fromStdString(output_);
        if (room == nullptr) {
            throw Refusal(fmt::format("{} has no template '{}'", file_, id_));
        }
        if (!path.endsWith(".tmx", Qt::CaseInsensitive)) {
            throw Refusal(fmt::format("{} must end in .tmx", output_));
        }
        if (!force_ && QFileInfo::exists(path)) {
            throw Refusal(fmt::format("{} exists; add --force to replace it", output_));
        }
        orRefuse(saveTemplateTmx(project, *room, path));
        return ExitStatus::Done;
    }

private:
    std::string file_;
    std::string id_;
    std::string output_;
    bool force_ = false;
};

} // namespace

Command addImport(CLI::App& app) {
    return commandOf<ImportCommand>(*app.add_subcommand("import", "Add the rooms of Tiled or LDtk files as templates"));
}

Command addExportTemplate(CLI::App& app) {
    return commandOf<ExportTemplateCommand>(
        *app.add_subcommand("export-template", "Write one template as a Tiled map, to edit there and import again"));
}

} // namespace warren::cli
