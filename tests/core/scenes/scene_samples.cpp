#include "tests/core/scenes/scene_samples.h"

#include "tests/core/play/puzzles.h"
#include "tests/support/builders.h"
#include "tests/support/files.h"

#include <set>

namespace warren::test {

std::vector<NamedOutcome> outcomesOfFiles() {
    std::vector<NamedOutcome> outcomes;
    for (const char* folder : {"resources/samples", "tests/data/cases", "tests/data/puzzles"}) {
        for (const std::filesystem::path& file : std::set<std::filesystem::path>(
                 std::filesystem::directory_iterator(sourcePath(folder)), std::filesystem::directory_iterator())) {
            if (file.extension() != ".warren") {
                continue;
            }
            const Project project = loadProject(file);
            Outcome outcome = Generator(project).generate(project.seed, {.budget = Steps{3000}, .seeksProof = false});
            if (outcome.dungeon) {
                outcomes.push_back({file.stem().string(), std::move(outcome)});
            }
        }
    }
    return outcomes;
}

std::vector<NamedOutcome> outcomesOfPuzzles(std::uint64_t count) {
    const RoomTemplate bent{TemplateId("hall"), tilesOf({"###########", "#.........#", "#.#######.#", "#.#.....#.#",
                                                         "#...###...#", "###########"})};
    std::vector<NamedOutcome> outcomes;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        Project project = randomPuzzle(Seed{seed});
        if (seed % 3 == 1) {
            project.templates[1].edit().tiles = bent.tiles;
        }
        for (auto& drawn : project.templates) {
            if (seed % 4 == 2 && drawn->tiles.width() > 4) {
                drawn.edit().doors.simple.length = 3;
            }
        }
        for (auto& floor : project.floors) {
            if (seed % 5 == 0) {
                floor.edit().stocking = Stocking{1, 1, 0.5, 0.8, 0.8, 1, 0.5, 0, 1};
            }
        }
        Outcome outcome = Generator(project).generate(Seed{1}, {.budget = Steps{300}, .seeksProof = false});
        if (outcome.dungeon) {
            outcomes.push_back({"puzzle " + std::to_string(seed), std::move(outcome)});
        }
    }
    return outcomes;
}

} // namespace warren::test
