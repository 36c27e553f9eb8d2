#include "core/playtest/saved_game.h"

#include "core/io/json_parsing.h"
#include "core/io/json_values.h"
#include "core/io/layout_file.h"
#include "core/model/random.h"

namespace warren {
namespace {

using SavedPosition = std::tuple<std::uint32_t, int, int>;

std::string savedGameHash(const std::string& text) {
    return std::to_string(static_cast<std::uint64_t>(derivedSeed(Seed{}, text)));
}

SavedPosition saved(Position position) {
    return {position.floor, position.at.x, position.at.y};
}

Position restored(const SavedPosition& position) {
    return {std::get<0>(position), {std::get<1>(position), std::get<2>(position)}};
}

Game gameIn(const nlohmann::json& json) {
    Game game{restored(json.at("party").get<SavedPosition>()), json.at("facing").get<Facing>()};
    json.at("state").get_to(game.state.cells);
    json.at("luring").get_to(game.isLuring);
    for (const nlohmann::json& monster : json.at("monsters")) {
        game.monsters.push_back(restored(monster.get<SavedPosition>()));
    }
    json.at("found_switches").get_to(game.foundSwitches);
    json.at("found_secrets").get_to(game.foundSecrets);
    json.at("seen_rooms").get_to(game.seenRooms);
    return game;
}

} // namespace

/// A layout only names its templates, and a redrawn one could put the party in a wall.
std::string signatureOf(const Dungeon& dungeon) {
    std::set<std::uint32_t> used;
    for (const FloorLayout& floor : dungeon.layout.floors) {
        for (const PlacedRoom& room : floor.rooms) {
            used.insert(room.templateIndex);
        }
    }
    std::string text = writeLayout(dungeon, {});
    for (const std::uint32_t index : used) {
        text += keys::toJson(dungeon.layout.project().templates[index]->tiles).dump();
    }
    return savedGameHash(text);
}

std::string saveGame(const Playtest& playtest) {
    const Game& game = playtest.game();
    std::vector<SavedPosition> monsters;
    std::ranges::transform(game.monsters, std::back_inserter(monsters), saved);
    const nlohmann::json body{{"party", saved(game.party)},
                              {"facing", game.facing},
                              {"state", game.state.cells},
                              {"luring", game.isLuring},
                              {"monsters", monsters},
                              {"found_switches", game.foundSwitches},
                              {"found_secrets", game.foundSecrets},
                              {"seen_rooms", game.seenRooms}};
    return nlohmann::json{{"format", "warren-game"},
                          {"dungeon", signatureOf(playtest.dungeon())},
                          {"checksum", savedGameHash(body.dump())},
                          {"game", body}}
               .dump() +
           '\n';
}

std::expected<Game, std::string> loadGame(const Playtest& playtest, std::string_view text) {
    const std::string notAGame = "This is not a saved game, or it is damaged.";
    try {
        const nlohmann::json file = parseJson(text);
        if (file.at("format") != "warren-game" || file.at("checksum") != savedGameHash(file.at("game").dump())) {
            return std::unexpected(notAGame);
        }
        if (file.at("dungeon") != signatureOf(playtest.dungeon())) {
            return std::unexpected<std::string>(
                "This game was saved in another dungeon: the seed or the project has changed since.");
        }
        return gameIn(file.at("game"));
    } catch (const JsonFault&) {
        return std::unexpected(notAGame);
    } catch (const nlohmann::json::exception&) {
        return std::unexpected(notAGame);
    }
}

} // namespace warren
