#pragma once

#include "core/model/project.h"

#include <expected>
#include <string_view>

namespace warren {

inline constexpr int projectFormatVersion = 1;

struct FileError {
    std::string file;
    /// 0 when the fault is not on one line.
    std::size_t line = 0;
    /// Such as `templates[2].doors.length`; may be empty.
    std::string place;
    std::string cause;

    /// "crypt.warren:12: templates[2].doors.length: must be ..."
    std::string message() const;
};

/// For a file over `limits::fileBytes`.
FileError oversizeError(const std::string& fileName);

/// Checks the form of the file only. Whether its parts fit together is for `Generator` to say.
std::expected<Project, FileError> readProject(std::string_view text, const std::string& fileName);

/// The same project always gives the same text, and reading that text gives the project back.
std::string writeProject(const Project& project);

} // namespace warren
