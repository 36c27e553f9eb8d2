#pragma once

#include "core/io/project_file.h"

#include <QPointF>
#include <QString>

#include <nlohmann/json.hpp>

/// The readers of the map formats throw `MapFault`, which `readMap` turns into its error.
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

} // namespace warren::maps
