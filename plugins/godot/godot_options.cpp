#include "plugins/godot/godot_options.h"

#include "core/export/names.h"
#include "core/model/keywords.h"

#include <fmt/format.h>

namespace warren::godot {
namespace {

/// Those of runtime/fixtures.
std::vector<std::string> fixtureSceneNames() {
    std::vector<std::string> names{"door", "stairs"};
    names.insert(names.end(), keywords<FixtureKind>.begin(), keywords<FixtureKind>.end());
    return names;
}

ExportOption layerOption(const char* id, const char* label, const char* description) {
    return {
        .id = id, .label = label, .description = description, .initial = std::int64_t{1}, .least = 1, .greatest = 32};
}

bool isScenePath(std::string_view path) {
    constexpr std::string_view root = "res://";
    return path.starts_with(root) && isSafePath(path.substr(root.size())) &&
           (path.ends_with(".tscn") || path.ends_with(".scn"));
}

} // namespace

std::vector<ExportOption> offeredOptions() {
    std::vector<ExportOption> options{
        {folderOption, "Subfolder", "Holds all that Warren writes. Give each dungeon of a game its own.",
         std::string("warren")},
        layerOption("wall_layer", "Wall layer", "The physics layer of walls and shut doors."),
        layerOption("pit_layer", "Pit layer", "The physics layer of pits.")};
    for (const std::string& name : fixtureSceneNames()) {
        std::string words = name;
        std::ranges::replace(words, '_', ' ');
        std::string label = words + " scene";
        label.front() = static_cast<char>(label.front() - 'a' + 'A');
        options.push_back({name + "_scene", label,
                           fmt::format("Your own {} scene, such as res://my_{}.tscn. Empty for Warren's.", words, name),
                           std::string()});
    }
    return options;
}

std::expected<Options, std::string> optionsOf(const ExportInput& input) {
    const auto maskOf = [&](const char* id) { return std::int64_t{1} << (input.option<std::int64_t>(id) - 1); };
    Options options{input.option<std::string>(folderOption), maskOf("wall_layer"), maskOf("pit_layer")};
    if (!isSafePath(options.folder)) {
        return std::unexpected(
            fmt::format("The option 'folder' must name a folder inside the target, such as levels/crypt, not '{}'.",
                        options.folder));
    }
    for (const std::string& name : fixtureSceneNames()) {
        const auto& path = input.option<std::string>(name + "_scene");
        if (isScenePath(path)) {
            options.scenes.emplace(name, path);
        } else if (!path.empty()) {
            return std::unexpected(fmt::format(
                "The option '{0}_scene' must be a scene's path, such as res://my_{0}.tscn, not '{1}'.", name, path));
        }
    }
    return options;
}

} // namespace warren::godot
