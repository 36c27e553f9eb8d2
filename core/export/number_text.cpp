#include "core/export/number_text.h"

#include <array>
#include <charconv>
#include <limits>

namespace warren {

void appendNumbers(std::string& text, std::span<const std::uint32_t> numbers, std::string_view separator) {
    constexpr std::ptrdiff_t mostDigits = std::numeric_limits<std::uint32_t>::digits10 + 1;
    std::array<char, 128> batch{};
    char* const last = batch.data() + batch.size();
    char* end = batch.data();
    for (const std::uint32_t& number : numbers) {
        if (last - end < mostDigits + std::ssize(separator)) {
            text.append(batch.data(), static_cast<std::size_t>(end - batch.data()));
            end = batch.data();
        }
        if (&number != numbers.data()) {
            for (const char letter : separator) {
                *end++ = letter;
            }
        }
        end = std::to_chars(end, last, number).ptr;
    }
    text.append(batch.data(), static_cast<std::size_t>(end - batch.data()));
}

std::string numberList(std::span<const std::uint32_t> numbers) {
    std::string text = "[";
    text.reserve(4 * numbers.size());
    appendNumbers(text, numbers, ", ");
    text += ']';
    return text;
}

} // namespace warren
