#include "core/import/own_edits.h"

#include "core/io/project_file.h"
#include "core/model/limits.h"
#include "core/shape/shape.h"

#include <boost/crc.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <utility>

namespace warren {
namespace {

struct PartSum {
    std::string key;
    std::string sum;
};
using PartSums = std::vector<PartSum>;

std::string sumOfPart(RoomTemplate part) {
    return checksumOf(writeProject({.templates = {std::move(part)}}));
}

/// Layers may share a name.
std::vector<std::string> layerKeysOf(const RoomTemplate& room) {
    std::map<std::string, int> seen;
    std::vector<std::string> names;
    names.reserve(room.art.size());
    for (const ArtLayer& layer : room.art) {
        names.push_back(checksumOf(fmt::format("layer {} {}", seen[layer.name]++, layer.name)));
    }
    return names;
}

std::string fieldKeyOf(const std::string& name) {
    return checksumOf("field " + name);
}

/// The layers come in their order.
PartSums partSumsOf(const RoomTemplate& room) {
    PartSums sums{
        {"tiles", sumOfPart({.tiles = room.tiles})},    {"doors", sumOfPart({.doors = room.doors})},
        {"spots", sumOfPart({.spots = room.spots})},    {"clear", sumOfPart({.keepClear = room.keepClear})},
        {"weight", sumOfPart({.weight = room.weight})}, {"transforms", sumOfPart({.transforms = room.transforms})}};
    for (const auto& field : room.fields) {
        sums.push_back({fieldKeyOf(field.first), sumOfPart({.fields = {field}})});
    }
    for (std::size_t index = 0; const std::string& key : layerKeysOf(room)) {
        const ArtLayer& layer = room.art[index++];
        sums.push_back({key, sumOfPart({.art = {{.opacity = layer.opacity, .cells = layer.cells}}})});
    }
    return sums;
}

/// With no record, everything in the template counts as the designer's.
PartSums recordedSumsOf(const RoomTemplate& room) {
    std::istringstream words(room.source ? room.source->digest : std::string());
    PartSums sums;
    PartSum part;
    words >> part.sum;
    while (words >> part.key >> part.sum) {
        sums.push_back(part);
    }
    return sums.empty() ? partSumsOf({}) : sums;
}

std::string sumIn(const PartSums& sums, const std::string& key) {
    const auto part = std::ranges::find(sums, key, &PartSum::key);
    return part == sums.end() ? std::string() : part->sum;
}

std::string readingOf(const TemplateSource& source) {
    return source.digest.substr(0, source.digest.find(' '));
}

std::optional<Point> recordedOriginOf(const RoomTemplate& room) {
    std::istringstream text(sumIn(recordedSumsOf(room), "origin"));
    Point origin;
    char comma = 0;
    const bool isRead = !(text >> origin.x >> comma >> origin.y).fail();
    return isRead && std::max(std::abs(std::int64_t{origin.x}), std::abs(std::int64_t{origin.y})) <=
                         std::int64_t{2} * limits::coordinate
               ? std::optional(origin)
               : std::nullopt;
}

/// What a map gave in a cell, as one number: its kind, and the tiles of the layers with these names.
Grid<std::uint32_t> signsOf(const RoomTemplate& room, const std::set<std::string>& layers) {
    Grid<std::uint32_t> signs(room.tiles.size());
    for (const Point at : signs.box().points()) {
        signs[at] = static_cast<std::uint32_t>(room.tiles[at]);
        for (const ArtLayer& layer : room.art) {
            if (layer.cells.contains(at) && !layer.cells[at].empty() && layers.contains(layer.name)) {
                const Point tile = layer.cells[at].tile;
                signs[at] += 4 * (1 + static_cast<std::uint32_t>(tile.x) + 1'021 * static_cast<std::uint32_t>(tile.y));
            }
        }
    }
    return signs;
}

std::set<std::string> layersInBoth(const RoomTemplate& one, const RoomTemplate& other) {
    std::set<std::string> names;
    for (const ArtLayer& layer : one.art) {
        if (std::ranges::count(other.art, layer.name, &ArtLayer::name) > 0) {
            names.insert(layer.name);
        }
    }
    return names;
}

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

std::string checksumOf(const std::string& text) {
    boost::crc_32_type sum;
    sum.process_bytes(text.data(), text.size());
    return fmt::format("{:08x}", sum.checksum());
}

void recordParts(RoomTemplate& room, Point origin) {
    std::string digest = readingOf(*room.source);
    for (const auto& [key, sum] : partSumsOf(room)) {
        digest += fmt::format(" {} {}", key, sum);
    }
    room.source->digest = digest + fmt::format(" origin {},{}", origin.x, origin.y);
}

bool hadSimpleDoors(const RoomTemplate& room) {
    return sumIn(recordedSumsOf(room), "doors") == sumOfPart({});
}

Point shiftBetween(const RoomTemplate& old, const RoomTemplate& fresh) {
    const Box shifts = Box::spanning({}, fresh.tiles.box().bottomRight() - old.tiles.box().bottomRight());
    // Painting further out moves the origin. Resizing the map moves its cells instead, which only their content shows.
    const std::optional<Point> before = recordedOriginOf(old);
    const Point moved = before ? *before - recordedOriginOf(fresh).value_or(*before) : Point{};
    const Point likely{std::clamp(moved.x, shifts.left, shifts.right), std::clamp(moved.y, shifts.top, shifts.bottom)};

    const std::set<std::string> layers = layersInBoth(old, fresh);
    const Grid<std::uint32_t> was = signsOf(old, layers);
    const Grid<std::uint32_t> is = signsOf(fresh, layers);
    // The outline is left out, since it is what has moved.
    std::vector<Point> inside = was.box().points();
    std::erase_if(inside, [&](Point at) {
        return std::ranges::any_of(stepsAround, [&](Point step) { return old.tiles.at(at + step) == Tile::Nothing; });
    });
    constexpr std::size_t mostComparisons = 20'000'000;
    const std::vector<Point> tried = shifts.points();
    const std::size_t stride = 1 + inside.size() * tried.size() / mostComparisons;
    const auto rankOf = [&](Point shift) {
        int differences = 0;
        for (std::size_t index = 0; index < inside.size(); index += stride) {
            const Point at = inside[index];
            // What a shrinking room has lost tells nothing either way.
            differences += is.box().grown(-1).contains(at + shift) && is[at + shift] != was[at] ? 1 : 0;
        }
        return std::pair(differences, std::abs(shift.x - likely.x) + std::abs(shift.y - likely.y));
    };
    std::vector<std::pair<int, int>> ranks(tried.size());
    std::ranges::transform(tried, ranks.begin(), rankOf);
    return tried[static_cast<std::size_t>(std::ranges::min_element(ranks) - ranks.begin())];
}

bool isSameReading(const TemplateSource& one, const TemplateSource& other) {
    return readingOf(one) == readingOf(other);
}

std::vector<std::string> carryEdits(RoomTemplate& fresh, const RoomTemplate& old, Point shift) {
    return EditCarrier(fresh, old, shift).run();
}

} // namespace warren
