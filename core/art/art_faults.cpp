#include "core/art/art_faults.h"

#include "core/art/built_in.h"
#include "core/problems/wording.h"

namespace warren {

std::map<TilesetId, std::vector<TilesetUse>> tilesetUses(const Project& project) {
    std::map<TilesetId, std::vector<TilesetUse>> uses;
    const auto note = [&](const auto& entries, const Subject& user) {
        for (const auto& entry : entries) {
            if (!entry.tileset.empty()) {
                std::vector<TilesetUse>& users = uses[entry.tileset];
                if (users.empty() || users.back().user != user) {
                    users.push_back({user});
                }
                users.back().tiles = united(users.back().tiles, Box::at(entry.tile));
            }
        }
    };
    for (const auto& drawn : project.templates) {
        for (const ArtLayer& layer : drawn->art) {
            note(layer.cells.cells(), Subject::of(drawn->id));
        }
    }
    for (const auto& theme : project.themes) {
        note(theme->tiles, Subject::of(theme->id));
    }
    return uses;
}

Problems artFaults(const Project& project) {
    Problems faults;
    for (const auto& [tileset, uses] : tilesetUses(project)) {
        if (findTileset(project, tileset) != nullptr) {
            continue;
        }
        for (const TilesetUse& use : uses) {
            faults.push_back(
                {"unknown_tileset",
                 Severity::Warning,
                 fmt::format("{} '{}' has tiles from the tileset {}, which does not exist.",
                             use.user.kind == SubjectKind::Theme ? "Theme" : "Template", use.user.id, tileset),
                 {use.user}});
        }
    }
    const auto checkTheme = [&](const std::optional<ThemeId>& theme, const char* noun, const Subject& user) {
        const bool isBase = user.kind == SubjectKind::Theme;
        if (theme && (isBase ? !isBuiltIn(Subject::of(*theme)) : findTheme(project, *theme) == nullptr)) {
            faults.push_back({"unknown_theme",
                              Severity::Warning,
                              fmt::format("{} '{}' names the theme {}, which {}.", noun, user.id, *theme,
                                          isBase ? "is not built in" : "does not exist"),
                              {user}});
        }
    };
    for (const TemplateSet& set : project.sets) {
        checkTheme(set.theme, "Set", Subject::of(set.id));
    }
    for (const auto& floor : project.floors) {
        checkTheme(floor->theme, "Floor", Subject::of(floor->id));
    }
    for (const auto& theme : project.themes) {
        checkTheme(theme->base, "Theme", Subject::of(theme->id));
    }
    return faults;
}

} // namespace warren
