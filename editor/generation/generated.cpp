#include "editor/generation/generated.h"

#include "core/diagnose/condensing.h"
#include "core/diagnose/never_used.h"
#include "core/sweep/stopwatch.h"

namespace warren {

Problems Generated::problems() const {
    Problems all = outcome.allProblems();
    if (prepared) {
        all.insert(all.end(), prepared->warnings.begin(), prepared->warnings.end());
    }
    if (outcome.status == LayoutStatus::Impossible) {
        dropNeverUsedWarnings(all);
    }
    return condensed(all);
}

const FloorScene* Generated::sceneOf(const FloorId& floor) const {
    const auto scene = std::ranges::find(scenes, floor, [](const FloorScene& each) { return each.floor().graph->id; });
    return scene == scenes.end() ? nullptr : &*scene;
}

Generated GenerationJob::run(const Control& control) const {
    Generated result{.prepared = prepared, .seed = project.seed};
    try {
        const Stopwatch stopwatch;
        const Generator generator = prepared ? prepared->generator : Generator(project, registry);
        result.outcome = layOut(generator, project.seed, control);
        result.milliseconds = stopwatch.milliseconds();
        if (control.isCancelled()) {
            return {};
        }
        if (!prepared) {
            result.prepared = std::make_shared<PreparedProject>(PreparedProject{generator, generator.warnings()});
        }
        for (std::size_t floor = 0; floor < result.outcome.layout.floors.size(); ++floor) {
            result.scenes.emplace_back(result.outcome.layout, floor, result.outcome.dungeon.get());
        }
        if (result.outcome.dungeon) {
            result.overlays = std::make_shared<OverlayScene>(result.outcome, result.problems());
        }
    } catch (const std::exception& error) {
        const Problem problem{.code = "generation_stopped",
                              .message = std::string("Generation stopped unexpectedly: ") + error.what() + "."};
        return {.seed = project.seed, .outcome = {.status = LayoutStatus::NotFound, .problems = {problem}}};
    }
    return result;
}

} // namespace warren
