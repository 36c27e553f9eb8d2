#include "editor/map_files/map_reading.h"

#include "core/io/json_text.h"
#include "core/io/spelling.h"
#include "core/model/limits.h"
#include "editor/host/files.h"
#include "editor/map_files/tiled_xml.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

#include <fmt/format.h>

#include <cmath>

namespace warren::maps {
namespace {

std::string shown(const QString& path) {
    return QDir::toNativeSeparators(path).toStdString();
}

std::string excerptOf(const Json& value) {
    return QString::fromStdString(value.dump()).left(40).toStdString();
}

/// Refuses a pipe or a device too, which could be read for ever.
void expectFile(const QString& path, const Place& namedBy, std::string_view noun) {
    if (const QFileInfo file(path); !file.isFile()) {
        namedBy.fail(fmt::format("the {} {} {}", noun, shown(path), file.exists() ? "is not a file" : "is missing"));
    }
}

/// Tiled and LDtk have many keys that Warren does not read. Those that are like one that it does read are short, or
/// differ by a last x, y or s, or by LDtk's leading underscores.
bool isMisspeltKey(std::string_view written, std::string_view key) {
    const auto stem = [](std::string_view word) { return word.substr(0, word.find_last_not_of("xyXYs") + 1); };
    return key.size() >= 4 && written.size() >= 4 && written.starts_with('_') == key.starts_with('_') &&
           keys::isMisspelling(written, key) && stem(written) != stem(key);
}

Size sizeOfImage(QImageReader& reader, const std::string& name, const Place& namedBy) {
    const QSize size = reader.size();
    if (size.isEmpty()) {
        namedBy.fail(fmt::format("the image {} cannot be read: {}. Save it as a PNG", name,
                                 reader.errorString().toLower().toStdString()));
    }
    if (std::max(size.width(), size.height()) > limits::sheetSide) {
        namedBy.fail(fmt::format("the image {} is {} by {} pixels, and the limit is {} a side", name, size.width(),
                                 size.height(), limits::sheetSide));
    }
    return {size.width(), size.height()};
}

Json parseDocument(const QByteArray& bytes, const Place& place) {
    static const QStringList xmlEndings{"tmx", "tsx", "tx", "xml"};
    if (xmlEndings.contains(QFileInfo(place.file).suffix(), Qt::CaseInsensitive)) {
        return tiledXmlAsJson(bytes, place);
    }
    try {
        return parseJson({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    } catch (const JsonFault& fault) {
        place.fail(fault.what(), fault.line);
    }
}

std::pair<int, int> cellsAlong(double from, double to, int cell) {
    constexpr double far = limits::coordinate;
    const double first = std::clamp(from / cell, -far, far);
    const double last = std::clamp(to / cell, -far, far);
    if (std::lround(first) < std::lround(last)) {
        return {static_cast<int>(std::lround(first)), static_cast<int>(std::lround(last)) - 1};
    }
    const auto middle = static_cast<int>(std::floor((first + last) / 2));
    return {middle, middle};
}

} // namespace

Place Place::within(std::string_view kind, const std::string& name) const {
    return {file, fmt::format("{}{}{} '{}'", part, part.empty() ? "" : ", ", kind, name)};
}

void Place::fail(const std::string& cause, std::size_t line) const {
    throw MapFault({shown(file), line, part, cause});
}

QString Place::resolve(const std::string& path) const {
    return QDir::cleanPath(QFileInfo(file).dir().absoluteFilePath(QString::fromStdString(path).replace('\\', '/')));
}

Record::Record(const Json& json, Place place) : json_(&json), place_(std::move(place)) {
    if (!json.is_object()) {
        fail(fmt::format("an object was expected, not {}", excerptOf(json)));
    }
}

const Json* Record::find(const char* key) const {
    if (const auto member = json_->find(key); member != json_->end()) {
        return member->is_null() ? nullptr : &*member;
    }
    for (auto member = json_->begin(); member != json_->end(); ++member) {
        if (isMisspeltKey(member.key(), key)) {
            fail(fmt::format("unknown key \"{}\"; did you mean \"{}\"?", member.key(), key));
        }
    }
    return nullptr;
}

std::string Record::text(const char* key) const {
    const Json* value = find(key);
    return value == nullptr ? "" : value->is_string() ? value->get<std::string>() : value->dump();
}

std::string Record::keyword(const char* key) const {
    return QByteArray::fromStdString(text(key)).toLower().toStdString();
}

bool Record::flag(const char* key, bool missing) const {
    const std::string value = keyword(key);
    if (!value.empty() && value != "0" && value != "1" && value != "true" && value != "false") {
        fail(fmt::format("\"{}\" must be true or false, not {}", key, excerptOf(*find(key))));
    }
    return value.empty() ? missing : value == "1" || value == "true";
}

double Record::number(const char* key, std::optional<double> missing) const {
    const Json* value = find(key);
    if (value == nullptr) {
        if (!missing) {
            fail(fmt::format("\"{}\" is missing", key));
        }
        return *missing;
    }
    bool isNumber = value->is_number();
    const double result = isNumber ? value->get<double>() : QByteArray::fromStdString(text(key)).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(result)) {
        fail(fmt::format("\"{}\" must be a number, not {}", key, excerptOf(*value)));
    }
    return result;
}

int Record::integer(const char* key, int least, int greatest, std::optional<int> missing) const {
    const double value = number(key, missing);
    if (value != std::floor(value) || value < least || value > greatest) {
        fail(fmt::format("\"{}\" must be a whole number from {} to {}, not {}", key, least, greatest, value));
    }
    return static_cast<int>(value);
}

QPointF Record::pair(const char* key) const {
    const Json* list = find(key);
    const auto isInRange = [](const Json& entry) {
        return entry.is_number() && std::abs(entry.get<double>()) <= limits::coordinate;
    };
    if (list == nullptr || !list->is_array() || list->size() != 2 || !isInRange((*list)[0]) || !isInRange((*list)[1])) {
        fail(fmt::format("\"{}\" must be two numbers within {} of 0", key, limits::coordinate));
    }
    return {(*list)[0].get<double>(), (*list)[1].get<double>()};
}

Record Record::record(const char* key) const {
    if (find(key) == nullptr) {
        fail(fmt::format("\"{}\" is missing", key));
    }
    return {*find(key), place_};
}

std::vector<Record> Record::records(const char* key) const {
    std::vector<Record> all;
    if (const Json* list = find(key)) {
        if (!list->is_array()) {
            fail(fmt::format("\"{}\" must be a list, not {}", key, excerptOf(*list)));
        }
        all.reserve(list->size());
        for (const Json& entry : *list) {
            all.emplace_back(entry, place_);
        }
    }
    return all;
}

Record Reading::document(const QString& path, const Place* namedBy) {
    if (!documents_.contains(path)) {
        files_ << path;
        if (namedBy != nullptr) {
            expectFile(path, *namedBy, "file");
        }
        const auto bytes = readFile(path);
        if (!bytes) {
            throw MapFault(bytes.error());
        }
        documents_[path] = parseDocument(*bytes, {path});
    }
    return {documents_.at(path), {path}};
}

SourceImage Reading::image(const QString& path, const Place& namedBy) {
    files_ << path;
    expectFile(path, namedBy, "image");
    QImageReader reader(path);
    return {.path = path.toStdString(), .size = sizeOfImage(reader, shown(path), namedBy)};
}

SourceImage Reading::embeddedImage(const QByteArray& bytes, const Place& namedBy) {
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    return {.size = sizeOfImage(reader, "inside the file", namedBy)};
}

void Reading::expectCells(Size size, const Place& place) {
    const std::int64_t cells = std::int64_t{size.width} * size.height;
    if (cells > limits::mapLayerCells) {
        place.fail(fmt::format("it is {} by {} cells, and the limit is {} cells", size.width, size.height,
                               limits::mapLayerCells));
    }
    cells_ += cells;
    if (cells_ > limits::mapCells) {
        place.fail(fmt::format("the layers pass the limit of {} cells in all", limits::mapCells));
    }
}

void Reading::expectTiles(std::size_t count, const Place& place) {
    tiles_ += static_cast<std::int64_t>(count);
    if (tiles_ > limits::mapTiles) {
        place.fail(fmt::format("the layers pass the limit of {} tiles in all", limits::mapTiles));
    }
}

Box cellsUnder(const QRectF& pixels, Size cell) {
    const auto [left, right] = cellsAlong(pixels.left(), pixels.right(), cell.width);
    const auto [top, bottom] = cellsAlong(pixels.top(), pixels.bottom(), cell.height);
    return {left, top, right, bottom};
}

void addFields(const Json& object, const std::string& prefix, Fields& fields) {
    if (!object.is_object()) {
        return;
    }
    for (const auto& [key, value] : object.items()) {
        if (value.is_boolean()) {
            fields[prefix + key] = value.get<bool>();
        } else if (value.is_number_integer()) {
            fields[prefix + key] = value.get<std::int64_t>();
        } else if (value.is_number()) {
            fields[prefix + key] = value.get<double>();
        } else if (value.is_string()) {
            fields[prefix + key] = value.get<std::string>();
        } else {
            addFields(value, prefix + key + '.', fields);
        }
    }
}

void note(SourceLevel& level, const std::string& sentence) {
    if (std::ranges::find(level.notes, sentence) == level.notes.end()) {
        level.notes.push_back(sentence);
    }
}

} // namespace warren::maps
