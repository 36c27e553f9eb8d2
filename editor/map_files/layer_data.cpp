#include "editor/map_files/layer_data.h"

#include <QtEndian>

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>
#include <cmath>

namespace warren::maps {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::size_t cellCount(Size size) {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

[[noreturn]] void failLength(const std::string& found, Size size, const Place& place) {
    place.fail(
        fmt::format("its data has {}, but {} by {} needs {} cells", found, size.width, size.height, cellCount(size)));
}

std::uint32_t cellIn(std::string_view text, const Place& place) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    std::uint32_t cell = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), cell);
    if (error != std::errc() || end != text.data() + text.size()) {
        place.fail(fmt::format("its data has \"{}\", which is no tile id",
                               QString::fromStdString(std::string(text)).left(20).simplified().toStdString()));
    }
    return cell;
}

std::vector<std::uint32_t> csvCells(std::string_view text, Size size, const Place& place) {
    std::vector<std::uint32_t> cells;
    while (text.find_first_not_of(blanks) != std::string_view::npos) {
        const std::size_t comma = std::min(text.find(','), text.size());
        cells.push_back(cellIn(text.substr(0, comma), place));
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    if (cells.size() != cellCount(size)) {
        failLength(fmt::format("{} cells", cells.size()), size, place);
    }
    return cells;
}

/// Gives `most` bytes where there would be more, so that a small file cannot fill the memory.
QByteArray unpacked(QByteArray packed, const std::string& compression, qsizetype most, const Place& place) {
    QByteArray bytes(most, '\0');
    if (compression == "zstd") {
        const std::size_t size = ZSTD_decompress(bytes.data(), static_cast<std::size_t>(most), packed.constData(),
                                                 static_cast<std::size_t>(packed.size()));
        if (ZSTD_isError(size) == 0) {
            return bytes.left(static_cast<qsizetype>(size));
        }
        if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
            return bytes;
        }
    } else if (compression == "zlib" || compression == "gzip") {
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                        .avail_in = static_cast<uInt>(packed.size()),
                        .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                        .avail_out = static_cast<uInt>(most)};
        constexpr int eitherHeader = MAX_WBITS + 32;
        const bool isWhole = inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
        inflateEnd(&stream);
        if (isWhole || stream.avail_out == 0) {
            return bytes.left(static_cast<qsizetype>(stream.total_out));
        }
    } else {
        place.fail(fmt::format("its compression is \"{}\", which is not zlib, gzip or zstd", compression));
    }
    place.fail(fmt::format("its {} data is damaged or cut short", compression));
}

std::vector<std::uint32_t> binaryCells(const Record& layer, const std::string& text, Size size) {
    const auto wanted = static_cast<qsizetype>(cellCount(size)) * qsizetype{sizeof(std::uint32_t)};
    QByteArray bytes = fromBase64(text, layer.place());
    if (const std::string compression = layer.keyword("compression"); !compression.empty()) {
        bytes = unpacked(bytes, compression, wanted + 1, layer.place());
    }
    if (bytes.size() != wanted) {
        failLength(bytes.size() > wanted ? "too many cells" : fmt::format("{} cells", bytes.size() / 4), size,
                   layer.place());
    }
    std::vector<std::uint32_t> cells(cellCount(size));
    qFromLittleEndian<std::uint32_t>(bytes.constData(), std::ssize(cells), cells.data());
    return cells;
}

} // namespace

QByteArray fromBase64(const std::string& text, const Place& place) {
    const auto bytes = QByteArray::fromBase64Encoding(QByteArray::fromStdString(text).simplified().replace(' ', ""),
                                                      QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes) {
        place.fail("its data is not base64");
    }
    return *bytes;
}

std::vector<std::uint32_t> listedCells(const Json& list, Size size, const Place& place) {
    if (!list.is_array() || list.size() != cellCount(size)) {
        failLength(fmt::format("{} cells", list.is_array() ? list.size() : 0), size, place);
    }
    std::vector<std::uint32_t> cells;
    cells.reserve(list.size());
    for (const Json& entry : list) {
        const double number = entry.is_number() ? entry.get<double>() : -1;
        const bool isPlain = number >= 0 && number <= UINT32_MAX && number == std::floor(number);
        cells.push_back(isPlain ? entry.get<std::uint32_t>()
                                : cellIn(entry.is_string() ? entry.get<std::string>() : entry.dump(), place));
    }
    return cells;
}

std::vector<std::uint32_t> layerCells(const Record& layer, const Json& data, Size size) {
    const std::string encoding = layer.keyword("encoding");
    if (!data.is_string() || encoding.empty()) {
        return listedCells(data, size, layer.place());
    }
    if (encoding != "csv" && encoding != "base64") {
        layer.fail(fmt::format("its encoding is \"{}\", which is not csv or base64", encoding));
    }
    const auto& text = data.get_ref<const std::string&>();
    return encoding == "csv" ? csvCells(text, size, layer.place()) : binaryCells(layer, text, size);
}

} // namespace warren::maps
