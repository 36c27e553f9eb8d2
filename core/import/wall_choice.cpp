#include "core/import/wall_choice.h"

#include "core/import/words.h"
#include "core/io/spelling.h"
#include "core/problems/wording.h"
#include "core/shape/outline.h"

#include <set>

namespace warren {
namespace {

std::vector<int> valuesWhere(const SourceLayer& layer, auto holds) {
    std::vector<int> values;
    for (const auto& [value, info] : layer.legend) {
        if (holds(info)) {
            values.push_back(value);
        }
    }
    return values;
}

bool isNamedWall(const ValueInfo& info) {
    return namesWall(info.name);
}

bool isMarkedSolid(const ValueInfo& info) {
    return info.isSolid || namesWall(info.name);
}

/// `values` is sorted.
void markValues(const SourceLayer& layer, const std::vector<int>& values, Box area, CellMask& mask) {
    for (const SourceValue& cell : layer.values) {
        if (area.contains(cell.at) && std::ranges::binary_search(values, cell.value)) {
            mask[cell.at - area.topLeft()] = 1;
        }
    }
}

std::string_view ownNameOf(const SourceLayer& layer) {
    return std::string_view(layer.name).substr(layer.name.rfind('/') + 1);
}

/// A shut door, deep water and a treetop all collide in a game, but none is a wall.
std::vector<int> propValuesOf(const SourceLayer& layer) {
    const std::string_view name = ownNameOf(layer);
    if (layer.isIntGrid || !layer.isVisible || namesDoor(name) || namesPit(name) || namesOverhead(layer.name)) {
        return {};
    }
    return valuesWhere(layer, [](const ValueInfo& info) {
        return isMarkedSolid(info) && !namesDoor(info.name) && !namesPit(info.name) && !namesFloor(info.name);
    });
}

/// How strongly its names say that it holds the walls; 0 for not at all.
int rankByName(const SourceLayer& layer) {
    const bool isTrim = hasWord(ownNameOf(layer), {"top", "shadow", "decor", "decoration", "deco", "detail"});
    if (layer.isIntGrid && !valuesWhere(layer, isNamedWall).empty()) {
        return 4;
    }
    if (namesCollision(ownNameOf(layer))) {
        return 3;
    }
    return !namesWall(ownNameOf(layer)) ? 0 : isTrim ? 1 : 2;
}

/// A layer, or some of its tiles, that runs round the painted area and mostly keeps out of its middle.
std::optional<WallGuess> guessByShape(const SourceLayer& layer, Box area, const CellMask& rim, int middleCells) {
    std::map<int, int> leanings;
    std::map<int, int> usesOnRim;
    int onRim = 0;
    for (const SourceValue& cell : layer.values) {
        const int isOnRim = rim.at(cell.at - area.topLeft());
        leanings[cell.value] += isOnRim != 0 ? 1 : -1;
        usesOnRim[cell.value] += isOnRim;
        onRim += isOnRim;
    }
    const auto ringsIt = [wanted = 3 * cellsIn(rim)](int cells) { return 4 * cells >= wanted; };
    if (ringsIt(onRim) && 3 * (std::ssize(layer.values) - onRim) <= 2 * std::int64_t{middleCells}) {
        return WallGuess{choiceOf(layer), "it runs round the room"};
    }
    WallChoice edge = choiceOf(layer);
    onRim = 0;
    for (const auto& [value, leaning] : leanings) {
        if (leaning >= 0) {
            edge.values.push_back(value);
            onRim += usesOnRim[value];
        }
    }
    return ringsIt(onRim) ? std::optional(WallGuess{edge, "those tiles run round the room"}) : std::nullopt;
}

} // namespace

const SourceLayer* findLayer(const SourceLevel& level, const std::string& name) {
    auto layer = std::ranges::find(level.layers, name, &SourceLayer::name);
    if (layer == level.layers.end()) {
        layer = std::ranges::find_if(level.layers, [wanted = keys::folded(name)](const SourceLayer& each) {
            return keys::folded(each.name) == wanted || keys::folded(ownNameOf(each)) == wanted;
        });
    }
    return layer == level.layers.end() ? nullptr : &*layer;
}

std::vector<int> wallValuesOf(const SourceLayer& layer, const std::vector<int>& chosen) {
    if (!chosen.empty()) {
        const std::set<int> sorted(chosen.begin(), chosen.end());
        return {sorted.begin(), sorted.end()};
    }
    if (std::vector<int> named = valuesWhere(layer, isNamedWall); layer.isIntGrid && !named.empty()) {
        return named;
    }
    return valuesWhere(layer, [](const ValueInfo& info) {
        return isNamedWall(info) || !(namesFloor(info.name) || namesPit(info.name) || namesDoor(info.name));
    });
}

WallChoice choiceOf(const SourceLayer& layer, std::vector<int> values) {
    return {WallsFrom::Layer, layer.name, std::move(values), !layer.isIntGrid && !namesCollision(ownNameOf(layer))};
}

bool hasProps(const SourceLevel& level, const SourceLayer& walls) {
    return std::ranges::any_of(
        level.layers, [&](const SourceLayer& layer) { return &layer != &walls && !propValuesOf(layer).empty(); });
}

LevelCells cellsOf(const SourceLevel& level, Box area, const WallChoice& choice) {
    const CellMask blank(area.size());
    LevelCells cells{blank, blank, blank, blank};
    const SourceLayer* chosen = choice.from == WallsFrom::Layer ? findLayer(level, choice.layer) : nullptr;
    const bool allAreHidden = std::ranges::none_of(level.layers, &SourceLayer::isVisible);
    for (const SourceLayer& layer : level.layers) {
        if (&layer == chosen) {
            markValues(layer, wallValuesOf(layer, choice.values), area, cells.walls);
        } else if (choice.from == WallsFrom::SolidTiles) {
            markValues(layer, valuesWhere(layer, isMarkedSolid), area, cells.walls);
        } else if (chosen != nullptr) {
            markValues(layer, propValuesOf(layer), area, cells.props);
        }
        const bool isPits = namesPit(ownNameOf(layer));
        markValues(layer, valuesWhere(layer, [&](const ValueInfo& info) { return isPits || namesPit(info.name); }),
                   area, cells.pits);
        if (layer.isVisible || allAreHidden || &layer == chosen) {
            markValues(layer, valuesWhere(layer, [](const ValueInfo&) { return true; }), area, cells.painted);
        }
    }
    cells.painted = either(either(std::move(cells.painted), cells.walls), cells.pits);
    return cells;
}

std::vector<WallGuess> guessWalls(const SourceLevel& level, Box area) {
    std::vector<std::pair<int, const SourceLayer*>> ranked;
    for (const SourceLayer& layer : level.layers) {
        if (!layer.values.empty()) {
            ranked.emplace_back(rankByName(layer), &layer);
        }
    }
    std::ranges::stable_sort(ranked, std::greater{},
                             [](const auto& entry) { return std::pair(entry.first, entry.second->values.size()); });
    std::vector<WallGuess> guesses;
    for (const auto& [rank, layer] : ranked) {
        if (rank > 0) {
            guesses.push_back({choiceOf(*layer), rank == 4 ? "of the names of its values" : "of its name"});
        }
    }
    if (std::ranges::any_of(ranked,
                            [](const auto& each) { return !valuesWhere(*each.second, isMarkedSolid).empty(); })) {
        guesses.push_back({{WallsFrom::SolidTiles}, "the tileset marks some"});
    }

    const CellMask painted = cellsOf(level, area, {}).painted;
    const CellMask body = either(enclosedBy(painted), painted);
    CellMask rim(area.size());
    for (const Point cell : rim.box().points()) {
        const bool isInMiddle = std::ranges::all_of(stepsAround, [&](Point step) { return body.at(cell + step) != 0; });
        rim[cell] = body[cell] != 0 && !isInMiddle ? 1 : 0;
    }
    const int middleCells = cellsIn(body) - cellsIn(rim);
    for (const auto& [rank, layer] : ranked) {
        if (auto guess = guessByShape(*layer, area, rim, middleCells)) {
            guesses.push_back(std::move(*guess));
        }
    }
    for (const auto& [rank, layer] : ranked) {
        if (layer->isIntGrid && rank == 0) {
            guesses.push_back({choiceOf(*layer), "it is an IntGrid"});
        }
    }
    // Each guess that is tried costs a pass over the map.
    constexpr std::size_t mostGuesses = 8;
    guesses.resize(std::min(guesses.size(), mostGuesses));
    guesses.push_back({{}, "no layer looks like walls"});
    return guesses;
}

std::string wordsFor(const WallChoice& choice) {
    if (choice.from != WallsFrom::Layer) {
        return choice.from == WallsFrom::Outline ? "the outline only" : "the solid tiles";
    }
    if (choice.values == std::vector{noValue}) {
        return fmt::format("none of layer '{}' yet", choice.layer);
    }
    const char* noun = choice.values.size() == 1 ? "value" : "values";
    return fmt::format("layer '{}'{}", choice.layer,
                       choice.values.empty() ? "" : fmt::format(", {} {}", noun, listed(choice.values)));
}

} // namespace warren
