#pragma once

#include "core/extension/exporter.h"

namespace warren {

/// A value as `--option` takes it.
std::string optionText(const FieldValue& value);
/// What an option takes: "true or false", "csv or zlib".
std::string valuesOf(const ExportOption& option);

/// The value in the option's own type, or none if the option does not take it.
std::optional<FieldValue> acceptedValue(const ExportOption& option, const FieldValue& value);
/// Reads "NAME=VALUE". The error says what is on offer.
std::expected<std::pair<std::string, FieldValue>, std::string> parseOption(const ExporterInfo& info,
                                                                           const std::string& text);
/// A value for each of the exporter's options: the one given, or the default. Others that are given are left out.
std::expected<Fields, std::string> completeOptions(const ExporterInfo& info, const Fields& given);

/// Null when the project has not been exported in that format.
const ExportSettings* savedSettings(const Project& project, const std::string& format);
/// Makes these the latest settings, in place of any for the same format.
Project withExportSettings(Project project, ExportSettings settings);

} // namespace warren
