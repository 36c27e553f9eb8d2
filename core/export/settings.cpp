#include "core/export/settings.h"

#include "core/problems/wording.h"

#include <nlohmann/json.hpp>

namespace warren {
namespace {

std::string wrongValue(const ExportOption& option, const std::string& given) {
    return fmt::format("The option '{}' must be {}, not '{}'.", option.id, valuesOf(option), given);
}

FieldValue valueIn(const std::string& text) {
    const auto json = nlohmann::json::parse(text, nullptr, false);
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    if (json.is_number_integer()) {
        return json.get<std::int64_t>();
    }
    return json.is_number() ? FieldValue(json.get<double>()) : FieldValue(text);
}

} // namespace

std::string optionText(const FieldValue& value) {
    return std::visit([](const auto& typed) { return fmt::format("{}", typed); }, value);
}

std::string valuesOf(const ExportOption& option) {
    if (std::holds_alternative<bool>(option.initial)) {
        return "true or false";
    }
    if (std::holds_alternative<std::string>(option.initial)) {
        return option.choices.empty() ? "text" : listed(option.choices, "or");
    }
    return fmt::format("a {}number from {} to {}", std::holds_alternative<double>(option.initial) ? "" : "whole ",
                       option.least, option.greatest);
}

std::optional<FieldValue> acceptedValue(const ExportOption& option, const FieldValue& value) {
    const auto isInRange = [&](double number) { return number >= option.least && number <= option.greatest; };
    const auto* whole = std::get_if<std::int64_t>(&value);
    if (whole != nullptr && std::holds_alternative<double>(option.initial)) {
        return acceptedValue(option, static_cast<double>(*whole));
    }
    bool fits = value.index() == option.initial.index();
    if (whole != nullptr) {
        fits = fits && isInRange(static_cast<double>(*whole));
    } else if (const auto* number = std::get_if<double>(&value)) {
        fits = fits && isInRange(*number);
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        fits = fits && (option.choices.empty() || std::ranges::count(option.choices, *text) > 0);
    }
    return fits ? std::optional(value) : std::nullopt;
}

std::expected<std::pair<std::string, FieldValue>, std::string> parseOption(const ExporterInfo& info,
                                                                           const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) {
        return std::unexpected(fmt::format("An option is given as NAME=VALUE, not '{}'.", text));
    }
    const std::string id = text.substr(0, equals);
    const auto option = std::ranges::find(info.options, id, &ExportOption::id);
    if (option == info.options.end()) {
        std::vector<std::string> ids;
        std::ranges::transform(info.options, std::back_inserter(ids), &ExportOption::id);
        return std::unexpected(fmt::format("The format {} has no option '{}'; it has {}.", info.id, id,
                                           ids.empty() ? "none" : listed(ids, "and", ids.size())));
    }
    const std::string given = text.substr(equals + 1);
    const auto value =
        acceptedValue(*option, std::holds_alternative<std::string>(option->initial) ? given : valueIn(given));
    if (!value) {
        return std::unexpected(wrongValue(*option, given));
    }
    return std::pair(id, *value);
}

std::expected<Fields, std::string> completeOptions(const ExporterInfo& info, const Fields& given) {
    Fields options;
    for (const ExportOption& option : info.options) {
        const auto found = given.find(option.id);
        const auto value = found == given.end() ? std::optional(option.initial) : acceptedValue(option, found->second);
        if (!value) {
            return std::unexpected(wrongValue(option, optionText(found->second)));
        }
        options.emplace(option.id, *value);
    }
    return options;
}

const ExportSettings* savedSettings(const Project& project, const std::string& format) {
    const auto found = std::ranges::find(project.exports, format, &ExportSettings::format);
    return found == project.exports.end() ? nullptr : &*found;
}

Project withExportSettings(Project project, ExportSettings settings) {
    if (const ExportSettings* earlier = savedSettings(project, settings.format)) {
        settings.unknown = earlier->unknown;
    }
    std::erase_if(project.exports, [&](const ExportSettings& other) { return other.format == settings.format; });
    project.exports.insert(project.exports.begin(), std::move(settings));
    return project;
}

} // namespace warren
