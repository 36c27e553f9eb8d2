#include "plugins/tiled/tiled_map.h"

#include <QByteArray>
#include <QtEndian>

namespace warren::tiled {

std::string compressedGids(const std::vector<std::uint32_t>& gids) {
    QByteArray words(static_cast<qsizetype>(gids.size() * sizeof(std::uint32_t)), 0);
    qToLittleEndian<std::uint32_t>(gids.data(), std::ssize(gids), words.data());
    // Qt puts the length in four bytes of its own before the zlib stream.
    return qCompress(words, 3).mid(4).toBase64().toStdString();
}

} // namespace warren::tiled
