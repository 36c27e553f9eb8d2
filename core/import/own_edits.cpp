#include "core/import/own_edits.h"

#include "core/import/source_digest.h"
#include "core/model/limits.h"
#include "core/shape/shape.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace warren {
namespace {

/// All but its tiles and its art.
RoomTemplate withMarksMoved(RoomTemplate room, Point shift) {
    for (DoorLine& line : room.doors.lines) {
        line.from = line.from + shift;
        line.to = line.to + shift;
    }
    for (std::vector<Point>* marks : {&room.spots, &room.keepClear}) {
        std::ranges::transform(*marks, marks->begin(), [&](Point at) { return at + shift; });
    }
    return room;
}

class EditCarrier {
public:
    EditCarrier(RoomTemplate& fresh, const RoomTemplate& old, Point shift)
        : fresh_(fresh), old_(withMarksMoved(old, shift)), shift_(shift), given_(recordedSumsOf(old)),
          own_(partSumsOf(old)), offered_(partSumsOf(fresh)) {}

    std::vector<std::string> run() && {
        carry("tiles", "tiles", &RoomTemplate::tiles, fresh_.tiles.size() == old_.tiles.size());
        carry("doors", "doors", &RoomTemplate::doors, doorsStillFit());
        carry("spots", "spots", &RoomTemplate::spots, areUnchanged(old_.spots));
        carry("clear", "tiles to keep clear", &RoomTemplate::keepClear, areUnchanged(old_.keepClear));
        carry("weight", "weight", &RoomTemplate::weight, true);
        carry("transforms", "transforms", &RoomTemplate::transforms, true);
        carryFields();
        carryLayers();
        fresh_.unknown = old_.unknown;
        return std::move(lost_);
    }

private:
    /// Whether the designer's version of a part stands. An edit that cannot is noted as lost.
    bool keepsOwn(const std::string& key, const std::string& words, bool fits) {
        const std::string own = sumIn(own_, key);
        if (own == sumIn(given_, key) || own == sumIn(offered_, key)) {
            return false;
        }
        const bool stands = fits && sumIn(offered_, key) == sumIn(given_, key);
        if (!stands) {
            lost_.push_back(words);
        }
        return stands;
    }

    template <class Part>
    void carry(const std::string& key, const std::string& words, Part RoomTemplate::* part, bool fits) {
        if (keepsOwn(key, words, fits)) {
            fresh_.*part = old_.*part;
        }
    }

    bool doorsStillFit() const {
        if (fresh_.tiles == old_.tiles) {
            return true;
        }
        const Shape shape = shapeOf({.tiles = fresh_.tiles, .doors = old_.doors});
        return !shape.doors.empty() && unusableLines(old_.doors, shape).empty();
    }

    bool areUnchanged(const std::vector<Point>& places) const {
        return std::ranges::all_of(places, [&](Point at) { return fresh_.tiles.at(at) == old_.tiles.at(at - shift_); });
    }

    void carryFields() {
        Fields all = old_.fields;
        all.insert(fresh_.fields.begin(), fresh_.fields.end());
        for (const auto& [name, value] : all) {
            if (!keepsOwn(fieldKeyOf(name), fmt::format("field '{}'", name), true)) {
                continue;
            }
            if (old_.fields.contains(name)) {
                fresh_.fields[name] = value;
            } else {
                fresh_.fields.erase(name);
            }
        }
    }

    /// In the room's new size, moved with its inside, and whether every painted cell is still there.
    std::pair<ArtLayer, bool> refitted(const ArtLayer& layer) const {
        ArtLayer fitted = layer;
        fitted.cells = Grid<ArtCell>(fresh_.tiles.size());
        bool isWhole = true;
        for (const Point at : layer.cells.box().points()) {
            if (fitted.cells.contains(at + shift_)) {
                fitted.cells[at + shift_] = layer.cells[at];
            } else {
                isWhole = isWhole && layer.cells[at].empty();
            }
        }
        return {std::move(fitted), isWhole};
    }

    /// Whether the designer has restacked the layers that the map gave.
    bool isRestacked(const std::vector<std::string>& oldKeys) const {
        std::vector<std::ptrdiff_t> places;
        for (const std::string& key : oldKeys) {
            if (const auto part = std::ranges::find(given_, key, &PartSum::key); part != given_.end()) {
                places.push_back(part - given_.begin());
            }
        }
        return !std::ranges::is_sorted(places);
    }

    void carryLayers() {
        using Keyed = std::pair<std::string, ArtLayer>;
        const std::vector<std::string> oldKeys = layerKeysOf(old_);
        std::vector<Keyed> stack;
        for (std::size_t index = 0; const std::string& key : layerKeysOf(fresh_)) {
            ArtLayer& layer = fresh_.art[index++];
            const bool isAbsent = std::ranges::find(oldKeys, key) == oldKeys.end();
            if (!isAbsent || !keepsOwn(key, fmt::format("layer '{}'", layer.name), true)) {
                stack.emplace_back(key, std::move(layer));
            }
        }
        std::ptrdiff_t next = 0;
        for (std::size_t index = 0; const std::string& key : oldKeys) {
            const ArtLayer& layer = old_.art[index++];
            auto [own, isWhole] = refitted(layer);
            auto same = std::ranges::find(stack, key, &Keyed::first);
            const bool hasPlace = same != stack.end() || stack.size() < static_cast<std::size_t>(limits::artLayers);
            const std::string words = fmt::format("layer '{}'", layer.name);
            if (keepsOwn(key, words, hasPlace)) {
                if (!isWhole) {
                    lost_.push_back(words + " beyond the new edge");
                }
                same = same == stack.end() ? stack.insert(stack.begin() + next, Keyed{key, {}}) : same;
                same->second = std::move(own);
            }
            if (same != stack.end()) {
                same->second.role = layer.role;
                same->second.unknown = layer.unknown;
                next = same - stack.begin() + 1;
            }
        }
        if (isRestacked(oldKeys)) {
            std::ranges::stable_sort(
                stack, {}, [&](const Keyed& each) { return std::ranges::find(oldKeys, each.first) - oldKeys.begin(); });
        }
        fresh_.art.clear();
        for (Keyed& each : stack) {
            fresh_.art.push_back(std::move(each.second));
        }
    }

    RoomTemplate& fresh_;
    RoomTemplate old_;
    Point shift_;
    /// What the map gave last time, what the template has now, and what the map gives now.
    PartSums given_;
    PartSums own_;
    PartSums offered_;
    std::vector<std::string> lost_;
};

} // namespace

std::vector<std::string> carryEdits(RoomTemplate& fresh, const RoomTemplate& old, Point shift) {
    return EditCarrier(fresh, old, shift).run();
}

} // namespace warren
