#include "core/export/names.h"

#include <algorithm>

namespace warren {
namespace {

constexpr std::size_t longestName = 80;

bool isAsciiDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

char lowerAscii(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string lowerAscii(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char letter) { return lowerAscii(letter); });
    return lower;
}

bool isWordCharacter(std::string_view character) {
    const char letter = lowerAscii(character.front());
    return (letter >= 'a' && letter <= 'z') || isAsciiDigit(letter) || letter == '_';
}

bool suitsFileName(std::string_view character) {
    const auto isWithin = [&](std::string_view first, std::string_view last) {
        return character >= first && character <= last;
    };
    // Left out: controls and signs, the marks that hide or reorder text, and the non-characters.
    return isWordCharacter(character) || character == "-" ||
           (character.size() > 1 && !isWithin("\xc2\x80", "\xc2\xbf") && !isWithin("\xe2\x80\x80", "\xe2\x81\xaf") &&
            !isWithin("\xef\xbf\xb0", "\xef\xbf\xbf"));
}

/// Each run of other characters between two that are kept becomes one underscore.
std::string keeping(std::string_view name, bool (*isKept)(std::string_view), std::string_view fallback) {
    std::string kept;
    bool skipped = false;
    while (!name.empty() && kept.size() < longestName) {
        std::size_t length = 1;
        while (length < name.size() && (static_cast<unsigned char>(name[length]) & 0xc0U) == 0x80U) {
            ++length;
        }
        const std::string_view character = name.substr(0, length);
        name.remove_prefix(length);
        if (isKept(character)) {
            kept.append(skipped && !kept.empty() ? "_" : "").append(character);
        }
        skipped = !isKept(character);
    }
    return kept.empty() ? std::string(fallback) : kept;
}

/// Windows takes these for devices, whatever their ending.
bool isDeviceName(std::string_view name) {
    const std::string stem = lowerAscii(name.substr(0, name.find('.')));
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
           (stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && isAsciiDigit(stem.back()));
}

bool isSafePart(std::string_view part) {
    return !part.empty() && part.back() != '.' && part.back() != ' ' && !isDeviceName(part) &&
           part.find_first_of("\\:*?\"<>|") == std::string_view::npos &&
           std::ranges::none_of(part, [](unsigned char letter) { return letter < ' '; });
}

} // namespace

std::string safeFileName(std::string_view name, std::string_view fallback) {
    const std::string kept = keeping(name, suitsFileName, fallback);
    return isDeviceName(kept) || kept.starts_with('-') ? '_' + kept : kept;
}

std::string safeIdentifier(std::string_view name, std::string_view fallback) {
    const std::string kept = keeping(name, isWordCharacter, fallback);
    return !kept.empty() && isAsciiDigit(kept.front()) ? '_' + kept : kept;
}

bool isSafePath(std::string_view path) {
    for (std::size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/')) {
        if (!isSafePart(path.substr(0, slash))) {
            return false;
        }
        path.remove_prefix(slash + 1);
    }
    return isSafePart(path);
}

std::string UniqueNames::take(const std::string& wanted) {
    std::string name = wanted;
    while (!taken_.try_emplace(lowerAscii(name), 1).second) {
        name = wanted + '_' + std::to_string(++taken_[lowerAscii(wanted)]);
    }
    return name;
}

} // namespace warren
