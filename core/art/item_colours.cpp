#include "core/art/item_colours.h"

#include <array>
#include <string_view>

namespace warren {

std::uint32_t itemColour(const std::vector<Item>& items, std::size_t index) {
    constexpr std::array<std::pair<std::string_view, std::uint32_t>, 8> named{{{"red", 0xffe0453f},
                                                                               {"blue", 0xff58a8f8},
                                                                               {"green", 0xff58c868},
                                                                               {"yellow", 0xfff8f020},
                                                                               {"gold", 0xffe0a010},
                                                                               {"iron", 0xff8890a0},
                                                                               {"silver", 0xffc8ced8},
                                                                               {"bronze", 0xffcc8c4c}}};
    for (const auto& [word, colour] : named) {
        if (items[index].id.text().starts_with(word)) {
            return colour;
        }
    }
    constexpr std::array<std::uint32_t, 8> colours{0xfff8e27c, 0xff3cc8d8, 0xfff078b4, 0xffa0d850,
                                                   0xfff08c50, 0xffb8a4f8, 0xffe4e0d4, 0xff50d0a0};
    return colours.at(index % colours.size());
}

} // namespace warren
