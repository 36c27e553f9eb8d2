#include "editor/map_files/map_reading.h"

#include "core/io/json_parsing.h"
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

/// Refuses a pipe or a device too, which could be read for ever.
void expectFile(const QString& path, const Place& namedBy, std::string_view noun) {
    if (const QFileInfo file(path); !file.isFile()) {
        namedBy.fail(fmt::format("the {} {} {}", noun, shown(path), file.exists() ? "is not a file" : "is missing"));
    }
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
    if (!std::ranges::contains(level.notes, sentence)) {
        level.notes.push_back(sentence);
    }
}

} // namespace warren::maps
