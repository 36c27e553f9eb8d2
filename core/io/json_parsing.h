#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace warren {

/// Keys and array indexes from the root of a document to one value.
using JsonPath = std::vector<std::string>;

/// Thrown inside the readers, which turn it into a `FileError`.
struct JsonFault : std::runtime_error {
    JsonFault(JsonPath where, const std::string& cause, std::size_t lineNumber = 0)
        : std::runtime_error(cause), path(std::move(where)), line(lineNumber) {}

    JsonPath path;
    /// 0 when only the path is known.
    std::size_t line;
};

/// Accepts comments and a byte-order mark; throws `JsonFault` for bad syntax, a repeated key or a passed limit.
nlohmann::json parseJson(std::string_view text);

/// The cause to give if a line that starts like `rest` is the mark of a merge conflict, or else nothing.
std::string_view mergeConflictAt(std::string_view rest);

/// The line on which the value at `path` starts, or 0.
std::size_t lineOf(std::string_view text, const JsonPath& path);

} // namespace warren
