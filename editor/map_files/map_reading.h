#pragma once

#include "core/import/source_map.h"
#include "editor/map_files/record.h"

#include <QRectF>
#include <QStringList>

/// What the readers of the map formats share.
namespace warren::maps {

/// One reading of a map and of the files that it names.
class Reading {
public:
    /// Each file that was asked for, whether or not it could be read.
    const QStringList& files() const { return files_; }

    /// JSON, or Tiled's XML in the shape of its JSON. Good for as long as this is.
    Record document(const QString& path, const Place* namedBy = nullptr);
    /// Reads no more than the image's header.
    SourceImage image(const QString& path, const Place& namedBy);
    static SourceImage embeddedImage(const QByteArray& bytes, const Place& namedBy);

    /// These count towards the limits, before any memory is spent.
    void expectCells(Size size, const Place& place);
    void expectTiles(std::size_t count, const Place& place);

private:
    QStringList files_;
    std::map<QString, Json> documents_;
    std::int64_t cells_ = 0;
    std::int64_t tiles_ = 0;
};

/// The cells that a rectangle of pixels mostly covers, and at least one.
Box cellsUnder(const QRectF& pixels, Size cell);

/// Adds the plain members of a JSON object. Those of an object within it are named "outer.inner".
void addFields(const Json& object, const std::string& prefix, Fields& fields);

/// Adds a note unless the level has it.
void note(SourceLevel& level, const std::string& sentence);

} // namespace warren::maps
