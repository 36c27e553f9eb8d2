#include "core/scenes/scene_names.h"

#include "core/export/names.h"

#include <array>

namespace warren {
namespace {

constexpr std::size_t longestStem = 32;

/// The plain letter for each character from U+00C0 to U+017F.
constexpr std::string_view plainLetters = "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
                                          "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
                                          "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/// Latin letters in lower case and without their accents, and digits. Each other byte becomes a space.
std::string plainText(std::string_view text) {
    std::string plain;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const unsigned byte = static_cast<unsigned char>(text[index]);
        const bool hasMore = index + 1 < text.size();
        if (byte >= 0xc3 && byte <= 0xc5 && hasMore) {
            plain += plainLetters[(byte - 0xc3) * 64 + (static_cast<unsigned char>(text[++index]) & 0x3fU)];
        } else if (byte == 0xcc && hasMore) {
            // An accent that follows its letter.
            ++index;
        } else if (const unsigned lower = byte | 0x20U; lower >= 'a' && lower <= 'z') {
            plain += static_cast<char>(lower);
        } else {
            plain += byte >= '0' && byte <= '9' ? text[index] : ' ';
        }
    }
    return plain;
}

std::string stemOf(std::string_view text, Digits digits, std::string_view fallback) {
    constexpr std::array spellings{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
    std::string words;
    for (const char letter : plainText(text)) {
        if (letter < '0' || letter > '9') {
            words += letter;
        } else {
            words.append(" ")
                .append(digits == Digits::Spelt ? spellings.at(static_cast<std::size_t>(letter - '0')) : "")
                .append(" ");
        }
    }
    std::string stem = safeIdentifier(words, fallback).substr(0, longestStem);
    if (stem.back() == '_') {
        stem.pop_back();
    }
    return stem;
}

} // namespace

std::string sceneName(std::string_view room, int number, Digits digits) {
    const std::string stem = stemOf(room, digits, "room");
    const std::string ending = std::to_string(number);
    return isSafePath(stem + ending) ? stem + ending : stem + '_' + ending;
}

std::string locationName(std::string_view floor) {
    const std::string stem = stemOf(floor, Digits::Spelt, "floor");
    return isSafePath(stem) ? stem : stem + "_floor";
}

std::string withLetters(std::string_view name, std::size_t index) {
    std::string letters;
    for (std::size_t rest = index + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('a' + (rest - 1) % 26));
    }
    return std::string(name) + '_' + letters;
}

} // namespace warren
