#include "plugins/egoventure/game_folder.h"

#include "core/export/godot_text.h"
#include "core/export/names.h"

#include <QRegularExpression>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace warren::egoventure {
namespace {

constexpr auto projectFile = "project.godot";
constexpr auto configurationFile = "configuration.tres";
constexpr auto cacheMapPath = "cache_map.tres";
constexpr auto cacheMapScript = "addons/egoventure/resources/cache_map.gd";
constexpr auto stateScript = "game_state.gd";
constexpr auto coreScript = "core.gd";

constexpr Size templateWindow{2560, 1440};
constexpr Size godotsWindow{1024, 600};
constexpr int leastSide = 32;
constexpr int greatestSide = 8192;

QRegularExpressionMatch firstMatch(const std::string& text, const std::string& pattern) {
    return QRegularExpression(QString::fromStdString(pattern), QRegularExpression::MultilineOption)
        .match(QString::fromStdString(text));
}

/// Godot leaves out a setting that has its default.
int numberSetting(const std::string& text, std::string_view key, int initial) {
    const auto match = firstMatch(text, fmt::format(R"(^{} ?= ?(\d+))", key));
    return match.hasMatch() ? match.captured(1).toInt() : initial;
}

std::expected<std::string, std::string> textOrNothing(const TargetFolder& game, const std::string& path) {
    return game.contains(path) ? game.read(path) : std::string();
}

Size windowOf(const ExportInput& input, const std::string& settings) {
    const Size usual = input.target.contains(projectFile) ? godotsWindow : templateWindow;
    const auto sideOf = [&](const std::string& name, int initial) {
        const auto chosen = static_cast<int>(input.option<std::int64_t>(name));
        return chosen != 0 ? chosen : numberSetting(settings, "window/size/" + name, initial);
    };
    return {sideOf("width", usual.width), sideOf("height", usual.height)};
}

/// Ends the lines as the file that they join does.
std::string linesLike(const std::string& file, const std::string& lines) {
    const char* ending = file.contains("\r\n") ? "\r\n" : "\n";
    return QString::fromStdString(lines).replace('\n', ending).toStdString();
}

std::string withNewGame(std::string core, const GameSetup& setup) {
    // The template marks the place with this line. A game that goes anywhere by itself is left alone.
    const std::size_t mark = core.find("\t#EgoVenture.change_scene(\"res://scenes/intro.tscn\")");
    if (mark != std::string::npos && !firstMatch(core, "^[^#\n]*change_scene").hasMatch()) {
        const std::string path = resourcePath(setup.inFolder("start.tscn"));
        core.insert(mark, linesLike(core, fmt::format("\tEgoVenture.change_scene(\"{}\")\n", path)));
    }
    return core;
}

} // namespace

std::vector<ExportOption> offeredOptions() {
    const auto sideOption = [](const std::string& id, const char* label, int usual) {
        return ExportOption{.id = id,
                            .label = label,
                            .description =
                                fmt::format("In pixels. 0 takes the game's window {}, or {} with no game.", id, usual),
                            .initial = std::int64_t{0},
                            .greatest = greatestSide};
    };
    return {{folderOption, "Subfolder", "Names Warren's two folders in the game. Give each dungeon its own.",
             std::string("warren")},
            {"pictures",
             "Pictures",
             "JPEG is much faster and smaller. PNG is exact, for painting over.",
             std::string("jpg"),
             {"jpg", "png"}},
            sideOption("width", "Width", templateWindow.width),
            sideOption("height", "Height", templateWindow.height),
            {"new_game", "New Game starts here", "Adds one line to the template's core.gd, if it opens no scene yet.",
             true},
            {"spell_digits", "Spell out digits",
             "Names scene 3 of room_4 room_four3, not room3. Choose before you paint: it renames pictures.", false}};
}

std::expected<GameSetup, std::string> setupOf(const ExportInput& input) {
    const auto& folder = input.option<std::string>(folderOption);
    if (!firstMatch(folder, R"(\A[a-z][a-z0-9_]*\z)").hasMatch() || !isSafePath(folder)) {
        return std::unexpected(fmt::format("The option 'folder' must be lower-case letters, digits and underscores, "
                                           "such as old_crypt, not '{}'.",
                                           folder));
    }
    const auto settings = textOrNothing(input.target, projectFile);
    const auto configuration = textOrNothing(input.target, configurationFile);
    if (!settings || !configuration) {
        return std::unexpected(settings ? configuration.error() : settings.error());
    }
    if (numberSetting(*settings, "config_version", 4) > 4) {
        return std::unexpected("The folder holds a Godot 4 project, but EgoVenture runs on Godot 3.");
    }
    const Size window = windowOf(input, *settings);
    if (std::min(window.width, window.height) < leastSide || std::max(window.width, window.height) > greatestSide) {
        return std::unexpected(fmt::format("The pictures would be {} x {} pixels, but each side must be from {} to {}.",
                                           window.width, window.height, leastSide, greatestSide));
    }
    const auto root = firstMatch(*configuration, R"x(^cache_scene_path = "res://([^"]+)")x");
    return GameSetup{folder,
                     root.hasMatch() ? root.captured(1).toStdString() : "scenes",
                     window,
                     input.option<std::string>("pictures"),
                     input.option<bool>("new_game"),
                     input.option<bool>("spell_digits") ? Digits::Spelt : Digits::Dropped};
}

std::string resourcePath(std::string_view path) {
    return "res://" + std::string(path);
}

std::expected<CacheMap, std::string> ownCacheMap(const TargetFolder& game, const GameSetup& setup) {
    if (!game.contains(cacheMapPath)) {
        return CacheMap();
    }
    return game.read(cacheMapPath).and_then([&](const std::string& text) -> std::expected<CacheMap, std::string> {
        // Godot spells a dictionary of strings, numbers and arrays as JSON does.
        constexpr std::string_view key = "\nmap = ";
        const std::size_t start = text.find(key);
        std::istringstream stream(start == std::string::npos ? "" : text.substr(start + key.size()));
        const std::string ours = resourcePath(setup.scenesRoot + '/' + setup.folder + '/');
        try {
            nlohmann::json entries;
            stream >> entries;
            CacheMap map;
            for (const auto& [path, entry] : entries.get<std::map<std::string, nlohmann::json>>()) {
                if (!path.starts_with(ours) || !game.wasExported(path.substr(resourcePath("").size()))) {
                    map[path] = {entry.at(0).get<std::size_t>(), entry.at(1).get<std::vector<std::string>>()};
                }
            }
            return map;
        } catch (const nlohmann::json::exception&) {
            return std::unexpected("The game's cache_map.tres has no map that can be read. Delete it, or rebuild it "
                                   "with Update Cache Map in Godot, and export again.");
        }
    });
}

ExportedFile cacheMapFile(const CacheMap& map) {
    std::vector<std::string> lines;
    for (const auto& [path, entry] : map) {
        lines.push_back(fmt::format("{}: [ {}, {} ]", godot::literalOf(path).spelling, entry.kilobytes,
                                    godot::arrayOf(entry.neighbours).spelling));
    }
    godot::SceneText text(godot::Version::Three);
    text.beginResource();
    text.set("script", text.external("Script", resourcePath(cacheMapScript)));
    text.set("map", godot::Value{fmt::format("{{\n{}\n}}", fmt::join(lines, ",\n"))});
    return {cacheMapPath, text.asResource("Resource"), FilePolicy::Merged};
}

std::optional<std::string> cacheWarning(const TargetFolder& game, const CacheMap& scenes) {
    std::size_t kilobytes = 0;
    for (const auto& [path, entry] : scenes) {
        std::size_t around = entry.kilobytes;
        for (const std::string& neighbour : entry.neighbours) {
            around += scenes.at(neighbour).kilobytes;
        }
        kilobytes = std::max(kilobytes, around);
    }
    const auto budget = static_cast<std::size_t>(
        numberSetting(game.read(configurationFile).value_or(""), "cache_maximum_size_megabyte", 50));
    if (!game.contains(cacheMapScript) || kilobytes <= budget * 1024) {
        return std::nullopt;
    }
    return fmt::format("The game's cache holds {} MB, but a scene and its neighbours take up to {} MB. Raise Maximum "
                       "Size Megabyte in configuration.tres, or moves will wait for loading.",
                       budget, kilobytes / 1024 + 1);
}

std::expected<Exported, std::string> scriptAdditions(const TargetFolder& game, const GameSetup& setup) {
    auto state = textOrNothing(game, stateScript);
    const auto core = textOrNothing(game, coreScript);
    if (!state || !core) {
        return std::unexpected(state ? core.error() : state.error());
    }
    Exported added;
    const std::string declaration = fmt::format("export(Dictionary) var {} = {{}}", setup.stateVariable());
    if (!game.contains(projectFile)) {
        added.warnings.emplace_back("The folder holds no Godot project. To play, export into a copy of the "
                                    "EgoVenture game template.");
    }
    if (state->empty() && game.contains(projectFile)) {
        added.warnings.push_back(
            fmt::format("The game has no game_state.gd. Its state class needs this line: {}", declaration));
    } else {
        if (state->empty()) {
            *state = "class_name GameState\nextends BaseState\n";
        }
        if (!firstMatch(*state, fmt::format(R"(^[^#\n]*\bvar\s+{}\b)", setup.stateVariable())).hasMatch()) {
            *state += linesLike(*state, fmt::format("\n\n# The doors, fixtures and items of the dungeon in {}\n{}\n",
                                                    resourcePath(setup.folder), declaration));
        }
        added.files.push_back({stateScript, *state, FilePolicy::Merged});
    }
    if (std::string changed = withNewGame(*core, setup); setup.startsNewGame && changed != *core) {
        added.files.push_back({coreScript, std::move(changed), FilePolicy::Merged});
    }
    return added;
}

} // namespace warren::egoventure
