#include "core/c_api/include/warren.h"

#include "core/c_api/errors.h"
#include "core/c_api/plain_floor.h"
#include "core/diagnose/condensing.h"
#include "core/io/layout_file.h"
#include "core/io/project_file.h"
#include "core/pipeline/generator.h"
#include "core/problems/wording.h"
#include "plugins/tiers/tiers_rule.h"

#include <mutex>
#include <thread>

namespace warren {
namespace {

static_assert(WARREN_VERDICT_NONE == keywords<Verdict>.size());

std::string linesOf(const Problems& problems) {
    std::string lines;
    for (const Problem& problem : condensed(problems)) {
        lines += (lines.empty() ? "" : "\n") + problem.message;
    }
    return lines;
}

std::optional<std::string> pluginFault(const Project& project, const Registry& registry) {
    for (const Socket& socket : project.sockets) {
        if (lacksItsPlugin(socket, registry)) {
            return fmt::format("Socket {} needs the rule '{}' from a plugin, and a game loads no plugins. In the "
                               "editor, take the rule off and tick the same pairs under \"What fits what\".",
                               socket.id, socket.rule->plugin);
        }
    }
    return std::nullopt;
}

} // namespace
} // namespace warren

using namespace warren;

struct WarrenProject {
    Generator generator;
};

struct WarrenCancel {
    std::atomic<bool> isSet = false;
};

struct WarrenDungeon {
    explicit WarrenDungeon(Outcome found)
        : outcome(std::move(found)), remarks(linesOf(outcome.allProblems())), items(plainItemsOf(*outcome.dungeon)) {
        for (FloorPlan& plan : floorPlansOf(*outcome.dungeon)) {
            floors.emplace_back(*outcome.dungeon, static_cast<std::uint32_t>(floors.size()), std::move(plan), items);
        }
    }

    Outcome outcome;
    std::string remarks;
    std::vector<WarrenItem> items;
    std::deque<PlainFloor> floors;
    /// Written when first asked for, since most games never ask.
    mutable std::string layoutFile;
    mutable std::mutex layoutFileMutex;
};

const char* warren_version() {
    return WARREN_VERSION;
}

WarrenProject* warren_project_load(const void* bytes, size_t size, WarrenError* error) {
    return guarded(error, [&]() -> WarrenProject* {
        if (bytes == nullptr) {
            return report(error, WARREN_BAD_ARGUMENT, "The project's bytes are null.");
        }
        auto project = readProject({static_cast<const char*>(bytes), size}, "project");
        if (!project) {
            return report(error, WARREN_BAD_FILE, project.error().message());
        }
        Registry registry;
        registry.add(tiersRule());
        if (const auto fault = pluginFault(*project, registry)) {
            return report(error, WARREN_NEEDS_PLUGIN, *fault);
        }
        return new WarrenProject{Generator(std::move(*project), registry)};
    });
}

uint64_t warren_project_seed(const WarrenProject* project) {
    return project == nullptr ? 0 : static_cast<std::uint64_t>(project->generator.project().seed);
}

void warren_project_free(WarrenProject* project) {
    delete project;
}

WarrenDungeon* warren_generate(const WarrenProject* project, uint64_t seed, const WarrenOptions* options,
                               WarrenError* error) {
    return guarded(error, [&]() -> WarrenDungeon* {
        if (project == nullptr) {
            return report(error, WARREN_BAD_ARGUMENT, "The project is null.");
        }
        const WarrenOptions given = options == nullptr ? WarrenOptions{} : *options;
        const Control control{
            .cancelled = given.cancel == nullptr ? nullptr : &given.cancel->isSet,
            .budget = given.budget == 0 ? std::nullopt : std::optional(Steps{given.budget}),
            .threads = given.threads <= 1 ? 1U : std::clamp(std::thread::hardware_concurrency(), 1U, given.threads)};
        Outcome outcome = project->generator.generate(Seed{seed}, control);
        if (control.isCancelled()) {
            return report(error, WARREN_CANCELLED, "Generation was cancelled.");
        }
        if (outcome.status != LayoutStatus::Found) {
            return report(error, outcome.status == LayoutStatus::NotFound ? WARREN_NOT_FOUND : WARREN_IMPOSSIBLE,
                          linesOf(outcome.problems));
        }
        return new WarrenDungeon(std::move(outcome));
    });
}

void warren_dungeon_free(WarrenDungeon* dungeon) {
    delete dungeon;
}

const char* warren_verdict_name(WarrenVerdict verdict) {
    const auto index = static_cast<std::size_t>(verdict);
    // Keywords are string literals, so each ends in a null.
    return index < keywords<Verdict>.size() ? keywords<Verdict>[index].data() : "";
}

WarrenVerdict warren_verdict(const WarrenDungeon* dungeon) {
    return dungeon != nullptr && dungeon->outcome.reach ? static_cast<WarrenVerdict>(dungeon->outcome.reach->verdict)
                                                        : WARREN_VERDICT_NONE;
}

const char* warren_remarks(const WarrenDungeon* dungeon) {
    return dungeon == nullptr ? "" : dungeon->remarks.c_str();
}

uint32_t warren_floor_count(const WarrenDungeon* dungeon) {
    return dungeon == nullptr ? 0 : static_cast<std::uint32_t>(dungeon->floors.size());
}

const WarrenFloor* warren_floor(const WarrenDungeon* dungeon, uint32_t floor) {
    return floor < warren_floor_count(dungeon) ? &dungeon->floors[floor].floor() : nullptr;
}

WarrenCell warren_cell(const WarrenDungeon* dungeon, uint32_t floor, int32_t x, int32_t y) {
    return floor < warren_floor_count(dungeon) ? dungeon->floors[floor].cellAt({x, y})
                                               : WarrenCell{WARREN_TILE_NOTHING, WARREN_NONE, WARREN_NONE};
}

const char* warren_layout_json(const WarrenDungeon* dungeon, WarrenError* error) {
    return guarded(error, [&]() -> const char* {
        if (dungeon == nullptr) {
            return report(error, WARREN_BAD_ARGUMENT, "The dungeon is null.");
        }
        const std::scoped_lock lock(dungeon->layoutFileMutex);
        if (dungeon->layoutFile.empty()) {
            dungeon->layoutFile = writeLayout(*dungeon->outcome.dungeon, dungeon->outcome.reach);
        }
        return dungeon->layoutFile.c_str();
    });
}

WarrenCancel* warren_cancel_new() {
    return new (std::nothrow) WarrenCancel;
}

void warren_cancel(WarrenCancel* cancel) {
    if (cancel != nullptr) {
        cancel->isSet = true;
    }
}

void warren_cancel_free(WarrenCancel* cancel) {
    delete cancel;
}
