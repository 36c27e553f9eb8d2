#include "core/import/source_digest.h"

#include "core/io/project_file.h"
#include "core/model/limits.h"

#include <boost/crc.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace warren {
namespace {

std::string sumOfPart(RoomTemplate part) {
    return checksumOf(writeProject({.templates = {std::move(part)}}));
}

std::string readingOf(const TemplateSource& source) {
    return source.digest.substr(0, source.digest.find(' '));
}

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

bool isSameReading(const TemplateSource& one, const TemplateSource& other) {
    return readingOf(one) == readingOf(other);
}

} // namespace warren
