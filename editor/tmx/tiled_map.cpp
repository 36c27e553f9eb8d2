#include "editor/tmx/tiled_map.h"

#include <QByteArray>
#include <QtEndian>

namespace warren::tiled {

Property plainProperty(const std::string& name, const FieldValue& value) {
    constexpr std::array types{"bool", "int", "float", "string"};
    return {name, types[value.index()], value};
}

std::string compressedGids(const std::vector<std::uint32_t>& gids) {
    QByteArray words(static_cast<qsizetype>(gids.size() * sizeof(std::uint32_t)), 0);
    qToLittleEndian<std::uint32_t>(gids.data(), std::ssize(gids), words.data());
    // Qt puts the length in four bytes of its own before the zlib stream.
    return qCompress(words, 3).mid(4).toBase64().toStdString();
}

} // namespace warren::tiled
