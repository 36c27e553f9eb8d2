#pragma once

#include "core/import/source_map.h"
#include "core/io/project_file.h"

#include <QRectF>
#include <QStringList>

#include <nlohmann/json.hpp>

/// What the readers of the map formats share. They throw `MapFault`, which `readMap` turns into its error.
namespace warren::maps {

using Json = nlohmann::json;

struct MapFault : std::runtime_error {
    explicit MapFault(FileError fault) : std::runtime_error(fault.message()), error(std::move(fault)) {}
    FileError error;
};

/// A part of a file, such as "layer 'Walls'".
struct Place {
    QString file;
    std::string part;

    Place within(std::string_view kind, const std::string& name) const;
    [[noreturn]] void fail(const std::string& cause, std::size_t line = 0) const;
    /// A path that this file names, made absolute.
    QString resolve(const std::string& path) const;
};

/// An object of a document. XML has only text, so a number or a flag may be written as text. Null counts as missing.
class Record {
public:
    Record(const Json& json, Place place);

    const Json& json() const { return *json_; }
    const Place& place() const { return place_; }
    Record named(std::string_view kind, const std::string& name) const { return {*json_, place_.within(kind, name)}; }
    [[noreturn]] void fail(const std::string& cause) const { place_.fail(cause); }

    /// Fails if the key is missing and another looks like a misspelling of it, which would silently give the default.
    const Json* find(const char* key) const;
    std::string text(const char* key) const;
    /// In lower case.
    std::string keyword(const char* key) const;
    bool flag(const char* key, bool missing) const;
    /// With no `missing`, these fail unless the key is there.
    double number(const char* key, std::optional<double> missing = {}) const;
    int integer(const char* key, int least, int greatest, std::optional<int> missing = {}) const;
    QPointF pair(const char* key) const;
    Record record(const char* key) const;
    /// Empty when missing.
    std::vector<Record> records(const char* key) const;

private:
    const Json* json_;
    Place place_;
};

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
